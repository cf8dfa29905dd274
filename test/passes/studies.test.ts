import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toFragment } from '../../src/study/link.ts';
import { choose, describeInBrowser, press, textOf, type } from '../support/browser.ts';

/** Something to do in each view, and words that then show. */
const VISITS = {
  Odds: [(page) => type(page, 'Seed', '77').then(() => type(page, 'Skill', '71')), 'Skill 71, hard'],
  Compare: [
    (page) => type(page, 'Mythras Skill: Novice', '33').then(() => choose(page, 'Difficulty', 'Easy')),
    'Easy difficulty',
  ],
  Difficulty: [
    (page) => press(page, 'The party').then(() => choose(page, 'Skill', 'Athletics')),
    'The sample party’s Athletics',
  ],
  Tables: [
    (page) => type(page, 'Title', 'Ünder & <over>').then(() => choose(page, 'Numbers', 'Fraction')),
    '19/20',
  ],
  Characters: [(page) => press(page, 'Party').then(() => type(page, 'Scout: Stealth', '81')), 'The party'],
  Mechanic: [(page) => type(page, 'Name', 'Mine').then(() => type(page, 'SKILL', '9')), '6.50'],
} as const;

const controls = (page) =>
  page
    .locator('main :is(input, select)')
    .evaluateAll((inputs) =>
      inputs.map((input) =>
        input.type === 'checkbox' ? input.checked : (input.selectedOptions?.[0].text ?? input.value),
      ),
    );

describeInBrowser('studies', (open) => {
  test.each(Object.entries(VISITS))('a link from the %s view restores it', async (view, [act, words]) => {
    const page = await open();
    await press(page, view);
    await act(page);
    await page.getByRole('heading', { level: 1 }).click();
    await textOf(page.locator('main')).toContain(words);
    const copy = await open(page.url());
    await textOf(copy.locator('main')).toContain(words);
    await expect.poll(() => controls(copy)).toEqual(await controls(page));
  });

  test('a kept study outlives a link of the same name, a broken link and a newer one', async () => {
    const page = await open({ name: 'Heist', view: 'odds' });
    const keep = async () => {
      await press(page, 'Save and share');
      await press(page, 'Keep in this browser');
      await press(page, 'Close');
    };
    const follow = (fragment) => page.goto(new URL(fragment, page.url()).href);
    await keep();
    await follow(toFragment({ version: 1, name: 'Heist', view: 'tables' } as never));
    await keep();
    await follow(toFragment({ version: 1, name: 'Cut short' } as never).slice(0, -12));
    await follow(toFragment({ version: 99 } as never));
    await textOf(page.locator('.notices')).toMatch(/link is damaged[^]*newer Oddsmith/);
    await textOf(page.locator('h1')).toBe('Tables for your book');

    await press(page, 'Save and share');
    await page.getByRole('button', { name: 'Heist', exact: true }).nth(1).click();
    await textOf(page.locator('h1')).toBe('Mythras: Skill check');
  });

  test('a study saves as a file, opens again, and shows its command', async () => {
    const page = await open({ name: 'Duel', view: 'odds', odds: { method: 'ffrpg/opposed' } });
    await press(page, 'Save and share');
    await textOf(page.locator('.command code')).toBe(
      'oddsmith odds ffrpg/opposed skill=60 opponent=40 --trials 1000000',
    );
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as a file')]);
    expect(download.suggestedFilename()).toBe('duel.json');

    const other = await open();
    await press(other, 'Save and share');
    await other.locator('dialog input[type=file]').setInputFiles({
      name: 'duel.json',
      mimeType: 'application/json',
      buffer: readFileSync(await download.path()),
    });
    await textOf(other.locator('h1')).toBe('FFRPG: Opposed check');
  });

  test('full storage is reported, not passed over', async () => {
    const page = await open();
    await page.evaluate(() => {
      for (let size = 1 << 22, i = 0; size >= 1; i++) {
        try {
          localStorage.setItem(`filler ${i}`, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await press(page, 'Save and share');
    await press(page, 'Keep in this browser');
    await textOf(page.locator('dialog .complaint')).toContain('was not kept');
  });
});
