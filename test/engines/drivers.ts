import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'puppeteer-core';
import { Builder, By, Key } from 'selenium-webdriver';
import { freePort } from '../support/server/process.js';
import { until } from '../support/server/server.js';

// Playwright drives only its own builds of these two, so Debian's are driven by WebDriver.

async function firefox() {
  const executablePath = execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 720, height: 440 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

async function webkit() {
  const port = await freePort();
  // In a group of its own, so that the display ends with it.
  const child = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(child, 'spawn');
  const stop = () => process.kill(-Number(child.pid));
  try {
    const url = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${url}/status`).catch(() => null));
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    return {
      open: (address) => driver.get(address),
      run: (script, ...values) => driver.executeScript(script, ...values),
      click: (selector) => driver.findElement(By.css(selector)).click(),
      press: (key) => driver.actions().sendKeys(Key[key.replace('Arrow', 'Arrow_').toUpperCase()]).perform(),
      screenshot: () => driver.takeScreenshot(),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };
