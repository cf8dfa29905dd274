import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { toFragment } from '../../src/analysis/link.ts';
import { executablePath } from './chromium.js';
import { CLI } from './cli.ts';

export async function serveApp(cli = CLI) {
  const server = spawn(process.execPath, [cli, 'app', '--port', '0']);
  const [line] = await once(server.stdout, 'data');
  return { address: /http:\S+/.exec(String(line))![0], stop: () => server.kill() };
}

/** A suite that drives the built page. Any error in the page, or request to another host, fails the test. */
export function describeInBrowser(
  name,
  suite,
  serve: () => Promise<{ address: string; stop: () => unknown }> = serveApp,
) {
  if (!executablePath) {
    if (process.env.CI)
      throw new Error('No Chrome or Chromium was found, and CI must run the browser tests.');
    console.warn(`Skipped "${name}": no Chrome or Chromium was found. Set CHROME_PATH to one.`);
  }
  describe.skipIf(!executablePath)(name, () => {
    let browser, site;
    const faults: string[] = [];
    beforeAll(async () => {
      [browser, site] = await Promise.all([chromium.launch({ executablePath }), serve()]);
    });
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await browser?.close();
      site?.stop();
    });

    /** Opens a study, given in part, or a link, in a browser with no history. */
    suite(async (start: object | string = '', options = {}) => {
      const context = await browser.newContext({
        viewport: { width: 1400, height: 900 },
        serviceWorkers: 'block',
        ...options,
      });
      context.setDefaultTimeout(15_000);
      context.on('request', (request) => {
        if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(site.address))
          faults.push(request.url());
      });
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      const place = typeof start === 'string' ? start : toFragment({ version: 1, ...start } as never);
      await page.goto(new URL(place, site.address).href);
      return page;
    });
  });
}

export const card = (page, title) =>
  page.locator('.card', { has: page.getByRole('heading', { name: title }) });

export const textOf = (locator) => expect.poll(() => locator.innerText());

export const choose = (scope, label, option) =>
  scope.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });

export const type = (scope, label, text) =>
  scope.getByRole('textbox', { name: label, exact: true }).fill(text);

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** The first line of each cell of a table, by row. */
export const rowsOf = (scope) =>
  scope
    .locator('tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.split('\n')[0])));
