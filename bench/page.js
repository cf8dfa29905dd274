import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { executablePath } from '../test/support/chromium.js';
import { median, report } from './measure.js';
import { usualScene } from './usual-scene.js';

/** In the page: moves a slider, and waits for the frame after the chart has changed. */
function slide({ label, value, chart }) {
  const slider = document.querySelector(`input[type=range][aria-label="${label}"]`);
  return new Promise((done) => {
    const started = performance.now();
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - started)));
    });
    watcher.observe(document.querySelector(`.figure.${chart} > div`), { childList: true });
    slider.value = value;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

async function measure(page, address) {
  // The page and its workers share files, and fetch each once.
  const scripts = new Map();
  page.on(
    'response',
    (response) =>
      response.url().endsWith('.js') &&
      !scripts.has(response.url()) &&
      scripts.set(response.url(), response.body()),
  );
  await page.goto(address);
  await page.locator('.figure svg').waitFor();
  const bytes = (await Promise.all(scripts.values())).reduce((sum, body) => sum + gzipSync(body).length, 0);

  const choose = (name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  async function slides(label, chart) {
    const times = [];
    for (let value = 5; value <= 55; value += 5) {
      await page.waitForTimeout(150);
      times.push(await page.evaluate(slide, { label, value, chart }));
    }
    return [median(times), Math.max(...times)];
  }
  await page.getByRole('button', { name: 'Odds', exact: true }).click();
  await choose('Method', 'Opposed roll');
  await page.locator('.verdict').waitFor();
  const curve = await slides('Opponent', 'stack');
  await page.getByRole('checkbox', { name: 'Every value' }).check();
  await page.waitForTimeout(1000);
  const mythras = await slides('Augment', 'heatmap');
  await choose('Game', 'FFRPG');
  await choose('Method', 'Opposed check');
  await page.getByRole('checkbox', { name: 'Every value' }).check();
  await page.waitForTimeout(1000);
  const ffrpg = await slides('Modifier', 'heatmap');

  await choose('Length of the run', '1,000,000,000 trials');
  await page.waitForTimeout(1000);
  await page.evaluate(() => {
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  const started = performance.now();
  await page.getByRole('button', { name: 'Run' }).click();
  await page.locator('.verdict').waitFor({ timeout: 120_000 });
  const seconds = (performance.now() - started) / 1000;

  const longTasks = (await page.evaluate(() => window.longTasks)).length;

  await page.getByRole('button', { name: 'Scene', exact: true }).click();
  await page.getByRole('button', { name: 'New', exact: true }).click();
  const file = {
    name: 'usual.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(usualScene)),
  };
  const opened = performance.now();
  await page.locator('dialog input[type=file]').setInputFiles(file);
  await page
    .locator('.flow .step')
    .nth(usualScene.steps.length - 1)
    .waitFor();
  const sceneSeconds = (performance.now() - opened) / 1000;

  report(
    'The page, from slider to repaint',
    ['Chart', 'Median, ms', 'Worst, ms'],
    [
      ['A curve: Mythras opposed', ...curve],
      ['A 101×101 heatmap: FFRPG opposed', ...ffrpg],
      ['A 131×131 heatmap: Mythras opposed', ...mythras],
    ],
  );
  report(
    'The page',
    ['Measure', 'Figure'],
    [
      ['Gzipped script before the first chart, workers included, kB', bytes / 1000],
      ['A billion trials, seconds', seconds],
      ['Tasks over 50 ms on the main thread meanwhile', longTasks],
      ['A usual scene, from its file to its answer, seconds', sceneSeconds],
    ],
  );
}

if (executablePath) {
  const server = spawn(process.execPath, ['dist/cli.js', 'app', '--port', '0']);
  const [line] = await once(server.stdout, 'data');
  const browser = await chromium.launch({ executablePath });
  try {
    await measure(
      await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' }),
      /http:\S+/.exec(String(line))[0],
    );
  } finally {
    await browser.close();
    server.kill();
  }
} else {
  console.log('\nNo Chrome or Chromium was found, so the page is not measured.');
}
