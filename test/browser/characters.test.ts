import { expect, test } from 'vitest';
import { card, choose, describeInBrowser, press, rowsOf, textOf, type } from '../support/browser.ts';

const BUILDER = { view: 'characters', characters: { tab: 'build' } };

describeInBrowser('building a character', (open) => {
  test('characteristics, training and a formula make a rating, and one click shows its odds', async () => {
    const page = await open(BUILDER);
    await type(page, 'DEX', '16');
    await type(page, 'New skill', 'Haggle');
    await press(page, 'Add skill');
    await type(page, 'Haggle: Base', 'DEX + CHA');
    await type(page, 'Haggle: Training', '20');
    await page.getByRole('button', { name: /^Haggle 47%/ }).click();
    await textOf(page.locator('.headline output')).toBe('47.0%');
  });

  test('an illegal build is told why, and growth is charted', async () => {
    const page = await open(BUILDER);
    await choose(page, 'Game', 'FFRPG');
    await type(page, 'Stealth: Trained to', '60');
    await textOf(page.locator('.problem')).toContain('at most 50 at level 1');
    const growth = card(page, 'Perception by level');
    await press(growth, 'Table');
    await expect.poll(() => rowsOf(growth)).toContainEqual(['3', '52.0%']);
  });

  test('a list of helpers has an editor', async () => {
    const page = await open({ view: 'odds', odds: { method: 'ffrpg/groupwork' } });
    await press(page, 'Remove untrained helper 1');
    await press(page, 'Add helper');
    await type(page, 'Helper 4', '55');
    await textOf(page.locator('.headline output')).toBe('70.0%');
  });
});
