import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  boxText,
  card,
  choose,
  describeInBrowser,
  goTo,
  headline,
  press,
  rowsOf,
  settled,
  textOf,
  type,
} from '../support/browser.ts';
import { json } from '../support/cli.ts';

describeInBrowser('the Odds view', (open) => {
  test('a slider changes the figure, the working and the chart', async () => {
    const page = await open({ view: 'odds', odds: { method: 'mythras/opposed' } });
    await headline(page).toBe('51.8%');
    const area = card(page, 'Outcomes by skill').locator('svg path').first();
    const before = await area.getAttribute('d');
    await page.getByRole('slider', { name: 'Opponent', exact: true }).fill('60');
    // Of 10,000 pairs, 1,600 are standoffs and 60 are ties; the rest split evenly.
    await headline(page).toBe('41.7%');
    await textOf(page.locator('.aside')).toContain('Opponent 60');
    await expect.poll(() => area.getAttribute('d')).not.toBe(before);
  });

  test('the first chart waits for neither mathjs nor CodeMirror', async () => {
    const page = await open();
    const fetched = new Set<string>();
    page.context().on('request', (request) => fetched.add(new URL(request.url()).pathname));
    await page.reload();
    await page.locator('.figure svg').waitFor();
    const scripts = readdirSync('dist/app/assets').map((name) => `/assets/${name}`);
    for (const mark of ['Unexpected type of argument', 'cm-content']) {
      const holders = scripts.filter(
        (path) => path.endsWith('.js') && readFileSync(`dist/app${path}`).includes(mark),
      );
      expect(holders.map((path) => fetched.has(path))).toEqual([false]);
    }
    expect(scripts.some((path) => fetched.has(path))).toBe(true);
  });

  test('a simulation in Web Workers gives the command line’s counts', async () => {
    const page = await open({ view: 'odds', odds: { method: 'mythras/opposed' } });
    await type(page, 'Seed', '42');
    const { outcomes } = json('odds mythras/opposed skill=60 opponent=40 --trials 1e6 --seed 42 --workers 3');
    await expect
      .poll(async () => (await rowsOf(page.locator('.estimates'))).slice(1).map((row) => row[4]))
      .toEqual(outcomes.map(({ count }) => count.toLocaleString('en')));
    await textOf(page.locator('.verdict')).toBe('1,000,000 trials agree with the exact odds.');
    expect(page.workers().length).toBeGreaterThan(1);
  });

  test('a long run shows progress, gives no verdict until it ends, and can be stopped', async () => {
    const page = await open({ view: 'odds', simulation: { trials: 1e10 } });
    await press(card(page, 'Simulation'), 'Run');
    await textOf(page.locator('.running')).toMatch(/,\d{3},\d{3} trials/);
    expect(await page.locator('.verdict').count()).toBe(0);
    await press(page, 'Stop');
    await textOf(page.locator('.verdict')).toMatch(/^Stopped early/);
  });

  test('hovering a heatmap reads a cell, and clicking sets it', async () => {
    const page = await open({ view: 'odds', odds: { method: 'forgotten-futures/matrix' } });
    const heatmap = page.locator('.figure.heatmap');
    await heatmap.locator('svg').waitFor();
    await heatmap.hover({ position: { x: 40, y: 60 } });
    await textOf(heatmap.locator('.readout')).toMatch(
      /Skill: 1 · Difficulty: 2\s+Chance of success\s+41\.7%/,
    );
    await heatmap.click({ position: { x: 40, y: 60 } });
    await headline(page).toBe('41.7%');
    expect(await page.getByRole('textbox', { name: 'Difficulty' }).inputValue()).toBe('2');
  });

  test('a number out of range is named, and the last good one stands', async () => {
    const page = await open({ view: 'odds' });
    await type(page, 'Skill', '900');
    await textOf(page.locator('.complaint')).toContain('from 0 to 500');
    await headline(page).toBe('44%');
  });

  test('a refused number leaves none of its first digits behind', async () => {
    const page = await open({ view: 'odds' });
    const skill = page.getByRole('textbox', { name: 'Skill', exact: true });
    await skill.selectText();
    await page.keyboard.type('900');
    expect(await skill.inputValue()).toBe('900');
    await settled(page);
    await headline(page).toBe('44%');
    await page.keyboard.press('Tab');
    await boxText(page, 'Skill').toBe('65');
    await headline(page).toBe('44%');
  });

  test('reload, Back and a pasted link restore the study', async () => {
    const page = await open();
    await goTo(page, 'Odds');
    await choose(page, 'Game', 'FFRPG');
    await type(page, 'Modifier', '−20');
    await headline(page).toBe('30%');
    await page.reload();
    await headline(page).toBe('30%');
    await headline(await open(page.url())).toBe('30%');
    await page.goBack();
    await headline(page).toBe('50%');
  });
});
