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

  test('a choice, a condition, dice and a rest are built with no file, and simulated', async () => {
    const page = await open({ view: 'scene', parties });
    await startNew(page, 'One step');
    await press(page, 'Add a track');
    await type(page, 'Name of track 1', 'Noise');
    await page.getByRole('button', { name: /^First step/ }).click();
    await choose(page, 'Failure at First step leads to', 'First step');
    await type(page, 'Failure at First step adds to Noise', 'd3');
    // It is lost at 3: 0.6 + 0.4 × (0.68 + 0.6) / 3, with 0.68 from a noise of 1.
    await chance(page).toBe('77.1%');
    await choose(page, 'Let a value of First step go by a track', 'Modifier');
    await type(page, 'Modifier', '-10 * Noise');
    await chance(page).toBe('72.9%');

    await press(page, 'Add a step');
    await type(page, 'Step', 'Wait');
    await press(page, 'An effect');
    await type(page, 'Only if', 'Noise > 0');
    await choose(page, 'How Wait moves Noise', 'becomes');
    await choose(page, 'Wait leads to', 'First step');
    await press(page, 'Add a step');
    await type(page, 'Step', 'Pause');
    await press(page, 'A choice');
    await choose(page, 'Offer another choice at Pause', 'Wait');
    await type(page, 'Name of track 1', 'Din of war');
    await textOf(card(page, 'The steps')).toMatch(/modifier -10 \* Din_of_war[^]*only if Din_of_war > 0/);
    await textOf(card(page, 'The flow').locator('.scroller')).toMatch(/Din of war becomes\s?0/);
    expect(await page.locator('.flow .is-choice, .flow .is-effect').count()).toBe(2);

    await choose(page, 'Length of the run', '100,000 trials');
    await press(card(page, 'Simulation'), 'Run');
    await textOf(card(page, 'Simulation')).toContain('100,000 trials agree');
  });

  test('a fight is filled in, made fair, kept, and turned into the same scene as steps', async () => {
    const page = await open({ view: 'scene', parties });
    const wins = () => textOf(page.getByLabel('Chance of winning'));
    await startNew(page, 'A fight');
    for (const name of ['Ash', 'Bandit']) {
      await type(page, `Hit points of ${name}`, '1');
      await type(page, `Armour of ${name}`, '0');
    }
    await choose(page, 'Ash attacks with', 'Stealth');
    // Ash strikes first at 50, against 60: 0.5 / (1 − 0.5 × 0.4).
    await wins().toBe('62.5%');
    await press(page, 'Make it fair');
    await type(page, 'Chance wanted (%)', '72');
    await page.getByRole('button', { name: '71.4% Bandit: attack 60 → 40' }).click();
    await wins().toBe('71.4%');
    await page.reload();
    await wins().toBe('71.4%');
    await press(page, 'Turn it into steps');
    await chance(page).toBe('71.4%');
    await undo(page);
    await boxText(page, 'Attack of Bandit').toBe('40');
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
