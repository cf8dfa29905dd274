import { expect, test } from 'vitest';
import { describeInBrowser, press, textOf } from '../support/browser.ts';
import { serveFolder } from '../support/site.ts';

let site;

describeInBrowser(
  'the page on a static host, under a sub-path',
  (open) => {
    test('after one visit, every part works with the host gone', async () => {
      const page = await open('', { serviceWorkers: 'allow' });
      await page.locator('.figure svg').waitFor();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      site.stop();
      await expect(fetch(site.address)).rejects.toThrow();

      await page.reload();
      await page.getByRole('link', { name: 'How many trials are enough?' }).click();
      await textOf(page.locator('main')).toContain('trials agree with the exact odds');
      await page.getByRole('link', { name: 'The Oddsmith workbench' }).click();
      for (const [view, words] of [
        ['Odds', 'trials agree'],
        ['Characters', '41%'],
        ['Tables', 'Herculean'],
        ['Mechanic', 'Triumph 9.3%'],
      ]) {
        await press(page, view);
        await textOf(page.locator('main')).toContain(words);
      }
    });
  },
  async () => (site = await serveFolder('dist/app', '/games/odds/')),
);
