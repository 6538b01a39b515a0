import { chromium, expect } from '@playwright/test';
import { test } from 'vitest';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/find-chromium.js';
import { Player, SCREENS } from '../browser/player.js';
import { freePort, startBuiltServer } from '../support/server/process.js';
import { startNginx } from './services.js';

const patiently = expect.configure({ timeout: 30_000 });

/** One process behind nginx with TLS, on an outside port of its own. */
async function hostBehindNginx(onTestFinished, { path = '', edit } = {}) {
  const tlsPort = await freePort();
  const url = `https://localhost:${tlsPort}/${path}`;
  const server = await startBuiltServer({
    env: { PROCESS_ID: 'a', TRUST_PROXY: '1', PUBLIC_URL: path && url },
  });
  onTestFinished(() => server.stop());
  const nginx = await startNginx({
    port: await freePort(),
    tlsPort,
    upstreams: { a: server.port, b: server.port },
    edit,
  });
  onTestFinished(() => nginx.stop());
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  onTestFinished(() => browser.close());
  return {
    url,
    open: async (to) =>
      Player.open(await browser.newContext({ ...SCREENS.window, ignoreHTTPSErrors: true }), to),
  };
}

test('with TLS, under /maze/ and on another port, assets, sockets, invites and replays work', async ({
  onTestFinished,
}) => {
  const onlyUnderMaze = (site) =>
    site.replace('location / {', 'location / { return 404; }\nlocation /maze/ {');
  const { url, open } = await hostBehindNginx(onTestFinished, { path: 'maze/', edit: onlyUnderMaze });
  const host = await open(url);
  const link = await host.createRoom({ Size: 'small', Keys: 0, Chasers: 0 });
  expect(link).toMatch(new RegExp(`^${url}r/[A-Z]{6}$`));
  await patiently(host.text(link)).toBeVisible();
  const guest = await open(link);
  await guest.button('Ready').click();
  await host.button('Start race').click();
  await Promise.all([host.drive(), guest.drive()]);
  await guest.page.goto(await guest.page.getByRole('link', { name: 'Watch replay' }).getAttribute('href'));
  await patiently(guest.page.locator('canvas')).toBeVisible();
  expect([...host.errors, ...guest.errors]).toEqual([]);
});

test('without the WebSocket upgrade, the game falls back to polling and says so', async ({
  onTestFinished,
}) => {
  const { url, open } = await hostBehindNginx(onTestFinished, {
    edit: (site) => site.replace(/proxy_set_header (Upgrade|Connection) .*/g, ''),
  });
  const host = await open(url);
  await host.button('Create room').click();
  await patiently(host.page.getByText('using slower polling')).toBeVisible();
  await host.button('Just watch').click();
  await host.chooseRace({ Size: 'small', Keys: 0 });
  await host.button('Add rival').click();
  await host.button('Start race').click();
  await expect(host.results).toContainText('bot', { timeout: 90_000 });
});
