import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { executablePath } from '../test/support/chromium.js';

/** Serves the page that is built in a checkout, and lends a fresh browser to measure it in. */
export async function inBrowser(checkout, measure) {
  if (!executablePath) throw new Error('No Chrome or Chromium was found. Set CHROME_PATH to one.');
  const server = spawn(process.execPath, [join(checkout, 'dist/cli.js'), 'app', '--port', '0']);
  const [line] = await once(server.stdout, 'data');
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    return await measure(page, /http:\S+/.exec(String(line))[0]);
  } finally {
    await browser.close();
    server.kill();
  }
}

export const choose = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

export async function showOpposed(page) {
  await page.getByRole('button', { name: 'Odds', exact: true }).click();
  await choose(page, 'Method', 'Opposed roll');
  await page.locator('.verdict').waitFor();
}
