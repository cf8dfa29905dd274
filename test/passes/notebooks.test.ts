import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NOTEBOOKS } from '../../src/app/gallery/examples.ts';
import { describeInBrowser, textOf } from '../support/browser.ts';

/** How many charts each has, a figure that it works out, and an input to change with what follows from that. */
const EXPECTED = {
  'novice-and-master': [
    2,
    'from 14% to 67%',
    (page) => page.getByLabel('The task is').selectOption('standard'),
    'Standard difficulty',
  ],
  help: [
    3,
    '50% falls to 48.8%',
    (page) => page.getByLabel('The leader’s skill').fill('60'),
    '60% falls to 58.8%',
  ],
  underdog: [
    2,
    '13.8% in Spycraft',
    (page) => page.getByLabel('The opponent is').selectOption('novice'),
    '50% in Spycraft',
  ],
  luck: [1, 'from 65% to 94.1%', (page) => page.getByLabel('Skill').fill('50'), 'from 50% to'],
  trials: [1, '966,656 trials agree', (page) => page.getByLabel('±0.2%').check(), '245,760 trials agree'],
} as const;

test('the page links every notebook', () => {
  expect(
    Object.keys(NOTEBOOKS)
      .map((name) => `${name}.html`)
      .sort(),
  ).toEqual(
    readdirSync('notebooks')
      .filter((name) => name.endsWith('.html'))
      .sort(),
  );
});

describeInBrowser('the notebooks', (open) => {
  test.each(Object.entries(NOTEBOOKS))('%s is live, illustrated and free of errors', async (name, title) => {
    const [charts, before, act, after] = EXPECTED[name];
    const page = await open();
    await page.getByRole('link', { name: title }).click();
    await textOf(page.locator('main')).toContain(before);
    await act(page);
    await textOf(page.locator('main')).toContain(after);
    await expect.poll(() => page.locator('svg[role=img]').count()).toBe(charts);
    expect(page.workers().map((worker) => worker.url())).toContainEqual(
      expect.stringMatching(/\/worker-(?!web)/),
    );
    expect(await page.locator('.observablehq--error').allInnerTexts()).toEqual([]);
  });
});
