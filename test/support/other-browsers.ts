// Firefox and WebKit, behind the few commands that a pass in them needs. Elements are named by XPath.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { Builder, By, Key, until } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

export async function firefox(profile) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    userDataDir: profile,
    defaultViewport: { width: 1280, height: 900 },
  });
  const page = await browser.newPage();
  const click = (path) => page.locator(`::-p-xpath(${path})`).click();
  return {
    goto: (address) => page.goto(address),
    run: (work, ...values) => page.evaluate(work, ...values),
    click,
    async type(path, text) {
      await click(path);
      await page.keyboard.type(text);
    },
    async control(key) {
      await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await page.keyboard.up('Control');
    },
    close: () => browser.close(),
  };
}

/** Runs a program on a screen of its own, with all that it stores in `home`. Gives a function that ends both. */
export function onVirtualScreen(home, ...command) {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const child = spawn('xvfb-run', ['-a', '-s', '-screen 0 1400x1000x24', ...command], {
    env,
    detached: true,
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');
  return async () => {
    process.kill(-child.pid!);
    await ended;
  };
}

/** WebKit's own small browser, wherever Debian has put it. */
export const miniBrowser = () =>
  /^.*\/MiniBrowser$/m
    .exec(execFileSync('dpkg', ['-S', 'MiniBrowser'], { encoding: 'utf8' }))![0]
    .split(': ')[1];

export async function webkit(profile) {
  const port = await findFreePort();
  const stop = onVirtualScreen(profile, 'WebKitWebDriver', `--port=${port}`);
  await waitForServer(`http://127.0.0.1:${port}`, 20_000);
  const driver = await new Builder()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  const find = (path) => driver.wait(until.elementLocated(By.xpath(path)), 15_000);
  return {
    goto: (address) => driver.get(address),
    run: (work, ...values) => driver.executeScript(`return (${work})(...arguments)`, ...values),
    click: (path) => find(path).click(),
    type: (path, text) => find(path).sendKeys(text),
    control: (key) => driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform(),
    async close() {
      await driver.quit();
      await stop();
    },
  };
}
