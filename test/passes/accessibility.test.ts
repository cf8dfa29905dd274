import axe from 'axe-core';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/app/gallery/examples.ts';
import { readStudy } from '../../src/study/study.ts';
import { VIEW_IDS } from '../../src/study/views.ts';
import {
  act,
  choose,
  describeInBrowser,
  expectInView,
  goTo,
  openFile,
  press,
  settled,
  textOf,
  type,
  workRow,
} from '../support/browser.ts';
import { PLACES, WORK_OF_EVERY_KIND, workshopWith } from '../support/places.ts';

const SCREENS = {
  'wide and light': {},
  'narrow and dark': { viewport: { width: 375, height: 740 }, colorScheme: 'dark' },
};

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => (window as any).axe.run());
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Each dialog by its title, and the way to it from My work. */
const DIALOGS = {
  Examples: (page) => press(page, 'Examples'),
  Export: (page) =>
    goTo(page, 'Compare')
      .then(() => settled(page))
      .then(() => act(page, 'Export')),
  'Share this view': (page) => goTo(page, 'Scenes').then(() => press(page, 'Share')),
  'Keep from the link': (page) => press(page, 'Keep…'),
  'Delete “The crew”?': (page) => act(workRow(page, 'The crew'), 'Delete'),
  'Delete this copy of “Untitled”?': (page) =>
    act(page, 'Set a copy aside').then(() => press(page, 'Delete Untitled')),
  'The party, as it was read': (page) => openFile(page, 'party.csv', 'Name,Stealth\nAsh,70\nBo,30'),
  'What is in “notes.txt”?': (page) => openFile(page, 'notes.txt', 'Some notes.'),
  '“bad.json” was not opened': (page) => openFile(page, 'bad.json', '{ "version": '),
};

test('the pass takes in every view', () => {
  const views = PLACES.map((study) => readStudy({ version: 1, ...study }).view);
  expect(new Set(views)).toEqual(new Set(VIEW_IDS));
});

describeInBrowser('accessibility', (open) => {
  for (const [screen, options] of Object.entries(SCREENS)) {
    test.each(PLACES)(`${screen}, %j has no axe violation and fits the screen`, async (study) => {
      const page = await open(study, options);
      await settled(page);
      expect(await violations(page)).toEqual([]);
      expect(await overflowOf(page)).toBeLessThanOrEqual(0);
    });

    test.each(Object.entries(DIALOGS))(`${screen}, the dialog %s has none`, async (name, show) => {
      const page = await open(WORK_OF_EVERY_KIND, options);
      await settled(page);
      await show(page);
      const dialog = page.getByRole('dialog', { name });
      await dialog.waitFor();
      await dialog.locator('progress').waitFor({ state: 'detached' });
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await dialog.waitFor({ state: 'detached' });
    });

    test(`${screen}, nor has an open menu, which fits the screen, a toast or an empty My work`, async () => {
      const page = await open(WORK_OF_EVERY_KIND, options);
      await act(workRow(page, 'Zed'), 'Make a copy');
      await page.locator('.toast').waitFor();
      await press(page, 'Actions for Notes');
      await expectInView(page.locator('.action-menu:popover-open'));
      expect(await violations(page)).toEqual([]);

      const empty = await open('', options);
      await goTo(empty, 'My work');
      expect(await violations(empty)).toEqual([]);
    });

    test(`${screen}, nor has a game’s file, whole or half typed, and it fits the screen`, async () => {
      const page = await open(workshopWith(), options);
      await press(page, 'A file');
      await settled(page);
      expect(await violations(page)).toEqual([]);
      expect(await overflowOf(page)).toBeLessThanOrEqual(0);
      await type(page, 'The file', 'rolls: { check: [');
      await page.getByText('Until that is mended').waitFor();
      expect(await violations(page)).toEqual([]);
      expect(await overflowOf(page)).toBeLessThanOrEqual(0);
    });

    test(`${screen}, nor has a step that is being edited, or a view that the game lacks`, async () => {
      const page = await open({ view: 'scene' }, options);
      await page.locator('.flow .step').first().click();
      await page.getByText('Other values').click();
      await settled(page);
      expect(await violations(page)).toEqual([]);
      await choose(page, 'Game', 'PbtA');
      await goTo(page, 'Characters');
      await textOf(page.locator('main')).toContain('This view can show these games');
      expect(await violations(page)).toEqual([]);
    });
  }

  test('a view can be opened, and a chart read and set, by keyboard alone', async () => {
    const page = await open();
    await settled(page);
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    const tabTo = async (target) => {
      for (let tabs = 0; tabs < 60 && !(await target.and(page.locator(':focus')).count()); tabs++)
        await keys('Tab');
    };
    await tabTo(page.getByRole('button', { name: 'Odds', exact: true }));
    await keys('Enter');
    await page.locator('.figure.stack svg').waitFor();
    await tabTo(page.locator('.figure.stack'));
    await keys('ArrowRight', 'ArrowRight', 'ArrowRight');
    await textOf(page.locator('.readout')).toContain('Skill: 67');
    await keys('Enter');
    await textOf(page.locator('.headline output')).toBe('45%');

    await settled(page);
    await tabTo(page.getByRole('button', { name: /^Actions for / }));
    await keys('Enter', 'Tab', 'Enter');
    await page.getByRole('dialog', { name: 'Export' }).waitFor();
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
