import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  act,
  anotherTab,
  boxText,
  card,
  choose,
  describeInBrowser,
  downloaded,
  goTo,
  openFile,
  paste,
  press,
  startNew,
  textOf,
  type,
  undo,
} from '../support/browser.ts';
import { output } from '../support/cli.ts';

const parties = {
  mythras: { characters: [{ name: 'Ash', luck: 0, skills: { Perception: 60, Stealth: 50 } }] },
};
const chance = (page) => textOf(page.getByLabel('Chance of getting through'));

describeInBrowser('the Scene view', (open) => {
  test('a scene is built, made fair, kept, and saved as the file that the command runs', async () => {
    const page = await open();
    await goTo(page, 'Parties');
    await paste(page, 'Name,Perception,Stealth\nAsh,60,50');
    await goTo(page, 'Scenes');
    await startNew(page, 'One step');
    await chance(page).toBe('60%');
    await press(page, 'Add a step');
    await type(page, 'Step', 'Sneak');
    await choose(page, 'Skill', 'Stealth');
    await chance(page).toBe('30%');
    await press(page, 'Add a track');
    await type(page, 'Name of track 1', 'Alarm');
    await choose(page, 'Failure at Sneak leads to', 'Sneak');
    await type(page, 'Failure at Sneak adds to Alarm', '1');
    await chance(page).toBe('52.5%');
    await textOf(card(page, 'The flow').locator('.scroller')).toContain('Alarm at 3');

    await press(page, 'Make it fair');
    await type(page, 'Chance wanted (%)', '35');
    await page.getByRole('button', { name: '35.0% First step: standard → hard' }).click();
    await chance(page).toBe('35%');
    await type(page, 'Luck Points of Ash', '1');
    await textOf(page.locator('.aside')).toContain('Spend a point on any failure.');

    const shown = await page.getByLabel('Chance of getting through').innerText();
    const file = await downloaded(page, () => act(page.locator('.thing'), 'Save as a file'));
    expect(output('scene -', { input: file.bytes })).toContain(`${shown} chance of getting through`);
    const sheet = await downloaded(page, () => act(card(page, 'My scene'), 'Download the sheet'));
    expect(String(sheet.bytes)).toContain('<h1>My scene</h1>');
    const later = await anotherTab(page);
    await goTo(later, 'Scenes');
    await chance(later).toBe(shown);
  });

  test('a file opens with its own party, a deleted scene comes back, and a fault names its step', async () => {
    const page = await open({ view: 'scene', parties });
    await openFile(
      page,
      'vault.yaml',
      readFileSync('test/fixtures/vault.yaml', 'utf8').replace('Hard', 'Hrad'),
    );
    await textOf(page.locator('.problem')).toContain('Step “Lock”: “Grade” must be');
    await page.getByRole('button', { name: /^Lock/ }).click();
    await choose(page, 'Grade', 'Hard');
    await textOf(page.locator('.aside')).toContain('On a failure at “Yard”, keep the point.');
    await act(page.locator('.thing'), 'Delete');
    await undo(page);
    await boxText(page, 'Name').toBe('The <vault>');
  });

  test('a game with no party gets one, and a step follows its roller through a change of name', async () => {
    const page = await open({ view: 'scene' });
    await choose(page, 'Game', 'PbtA');
    await startNew(page, 'One step');
    await page.locator('.flow .step').click();
    await choose(page, 'Who rolls', 'First hero');
    await press(page, 'Edit the party');
    await page.locator('table input').first().fill('Cora');
    await goTo(page, 'Scenes');
    await textOf(card(page, 'The flow').locator('.scroller')).toContain('Cora');
  });

  test('it fits a phone, and so does the navigation', async () => {
    const page = await open({ view: 'scene' });
    await page.setViewportSize({ width: 390, height: 800 });
    await page.locator('.flow .step').first().click();
    await page.getByRole('combobox', { name: 'Who rolls' }).waitFor();
    const overflows = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('nav')].map(
        (one) => one.scrollWidth - one.clientWidth,
      ),
    );
    expect(overflows).toEqual([0, 0, 0]);
  });
});
