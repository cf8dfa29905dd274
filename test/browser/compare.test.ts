import { expect, test } from 'vitest';
import { choose, describeInBrowser, press, rowsOf } from '../support/browser.ts';

describeInBrowser('the Compare view', (open) => {
  test('the page opens on the five games, worked out in a worker and labelled on their lines', async () => {
    const page = await open();
    for (const game of ['FFRPG', 'Mythras', 'BFRP', 'Spycraft 2.0', 'Forgotten Futures']) {
      await page.locator('.figure svg text', { hasText: game }).waitFor();
    }
    expect(page.workers()).toHaveLength(1);
    await choose(page, 'Difficulty', 'Hard');
    await press(page, 'Table');
    // 60 − 10; two thirds of 60; 50 − 10; 13 or more on d20; 6 or less on 2d6.
    await expect
      .poll(() => rowsOf(page))
      .toContainEqual(['Proficient', '50.0%', '40.0%', '40.0%', '40.0%', '41.7%']);
  });
});
