import axe from 'axe-core';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/app/gallery/examples.ts';
import { describeInBrowser, press, textOf } from '../support/browser.ts';
import { PLACES } from '../support/places.ts';

const SCREENS = {
  'wide and light': {},
  'narrow and dark': { viewport: { width: 375, height: 740 }, colorScheme: 'dark' },
};

async function settled(page) {
  await page.locator('h1').waitFor();
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
}

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => (window as any).axe.run());
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

describeInBrowser('accessibility', (open) => {
  for (const [screen, options] of Object.entries(SCREENS)) {
    test.each(PLACES)(`${screen}, %j has no axe violation and fits the screen`, async (study) => {
      const page = await open(study, options);
      await settled(page);
      expect(await violations(page)).toEqual([]);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      ).toBeLessThanOrEqual(0);
    });

    test(`${screen}, the dialogs have none either`, async () => {
      const page = await open('', options);
      await settled(page);
      for (const name of ['Examples', 'Save and share', 'Export']) {
        await press(page, name);
        await page.getByRole('dialog').waitFor();
        expect(await violations(page)).toEqual([]);
        await page.keyboard.press('Escape');
      }
    });
  }

  test('a view can be opened, and a chart read and set, by keyboard alone', async () => {
    const page = await open();
    await settled(page);
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await keys('Tab', 'Tab', 'Enter');
    await page.locator('.figure.stack svg').waitFor();
    for (let tabs = 0; tabs < 40 && !(await page.locator('.figure.stack:focus').count()); tabs++)
      await keys('Tab');
    await keys('ArrowRight', 'ArrowRight', 'ArrowRight');
    await textOf(page.locator('.readout')).toContain('Skill: 67');
    await keys('Enter');
    await textOf(page.locator('.headline output')).toBe('45%');
  });

  test('the theme can be chosen, and is remembered', async () => {
    const page = await open();
    await press(page, 'Dark');
    await page.reload();
    await expect
      .poll(() => page.evaluate(() => getComputedStyle(document.body).backgroundColor))
      .toBe('rgb(18, 21, 28)');
  });

  test('every example opens without a complaint, and leaves the rest of the study alone', async () => {
    const page = await open({ name: 'Mine' });
    for (const { question } of EXAMPLES) {
      await press(page, 'Examples');
      await page.getByRole('dialog').getByRole('button', { name: question }).click();
      await settled(page);
      expect([await page.locator('.problem').allInnerTexts(), await page.title()]).toEqual([
        [],
        'Mine · Oddsmith',
      ]);
    }
  });
});
