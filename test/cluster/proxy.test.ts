import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { chromium, expect } from '@playwright/test';
import { test } from 'vitest';
import { CHROMIUM_ARGS, findChromium } from '../../scripts/find-chromium.js';
import { Player, SCREENS } from '../browser/player.js';
import { cached } from '../support/offline/pages.js';
import { freePort, startBuiltServer } from '../support/server/process.js';
import { startCaddy, startNginx } from './services.js';

const patiently = expect.configure({ timeout: 30_000 });

/** Resolves with a function that opens a page as a new player. */
async function startBrowser(onTestFinished) {
  // The proxies sign their own certificates, and a service worker needs one that is accepted.
  const args = [...CHROMIUM_ARGS, '--ignore-certificate-errors'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  onTestFinished(() => browser.close());
  return async (to) => Player.open(await browser.newContext(SCREENS.window), to);
}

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
  return { url, server, open: await startBrowser(onTestFinished) };
}

/** One process behind Caddy, with the flags that the manual gives. */
async function hostBehindCaddy(onTestFinished, env = {}) {
  const tlsPort = await freePort();
  const url = `https://localhost:${tlsPort}/`;
  const [, flags] = /^mazerush (.*example\.org.*)$/m.exec(readFileSync('docs/hosting.md', 'utf8'));
  const server = await startBuiltServer({ args: flags.replace('https://example.org/', url).split(' '), env });
  onTestFinished(() => server.stop());
  const caddy = await startCaddy({ tlsPort, upstream: server.port });
  onTestFinished(() => caddy.stop());
  return { url, server, caddy };
}

/** A request through Caddy, whose certificate is checked. With a body, it is a POST. */
async function ask({ tls }, path, { from = '127.0.0.2', headers = {}, body } = {}) {
  const sent = request({
    ...tls,
    path,
    method: body ? 'POST' : 'GET',
    headers: { Host: `localhost:${tls.port}`, 'Content-Type': 'application/json', ...headers },
    localAddress: from,
    agent: false,
  });
  const [response] = await once(sent.end(body), 'response');
  return { status: response.statusCode, body: await text(response) };
}

/** A player's copy of the race is made only from WebSocket messages, so this fails on polling. */
async function raceAndWatchReplay(url, open) {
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
  return guest;
}

/** The proxy is still there, and answers with its own error. */
async function playWithServerOff(player, url, server) {
  await cached(player);
  await server.stop();
  await player.page.goto(url);
  await player.button('Play vs bots').click();
  await patiently(player.page.getByRole('timer')).toBeVisible();
}

test('with TLS, under /maze/ and on another port, assets, sockets, invites and replays work, and so does the tour with the server off', async ({
  onTestFinished,
}) => {
  const onlyUnderMaze = (site) =>
    site.replace('location / {', 'location / { return 404; }\nlocation /maze/ {');
  const { url, server, open } = await hostBehindNginx(onTestFinished, { path: 'maze/', edit: onlyUnderMaze });
  await playWithServerOff(await raceAndWatchReplay(url, open), url, server);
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

test('behind Caddy, two browsers race over TLS and WebSockets, and one plays on with the server off', async ({
  onTestFinished,
}) => {
  const { url, server } = await hostBehindCaddy(onTestFinished);
  await playWithServerOff(await raceAndWatchReplay(url, await startBrowser(onTestFinished)), url, server);
});

test('behind Caddy, metrics can be read only on the machine itself', async ({ onTestFinished }) => {
  const { server, caddy } = await hostBehindCaddy(onTestFinished);
  const statuses = await Promise.all(
    [
      ask(caddy, '/metrics'),
      ask(caddy, '/Metrics/'),
      ask(caddy, '/metrics', { headers: { 'X-Forwarded-For': '127.0.0.1' } }),
      // This asks a proxy to drop the header.
      ask(caddy, '/metrics', { headers: { Connection: 'X-Forwarded-For' } }),
      fetch(`${server.url}metrics`),
    ].map(async (answer) => (await answer).status),
  );
  expect(statuses).toEqual([403, 403, 403, 403, 200]);
});

test('behind Caddy, each visitor has their own limits, whatever address they claim', async ({
  onTestFinished,
}) => {
  const { caddy } = await hostBehindCaddy(onTestFinished, { ROOMS_PER_MINUTE: '1' });
  async function openRoom(from, claimed) {
    const { body } = await ask(caddy, '/api/rooms', {
      from,
      headers: { 'X-Forwarded-For': claimed },
      body: '{}',
    });
    return JSON.parse(body).error ?? 'ok';
  }
  expect([
    await openRoom('127.0.0.2', '203.0.113.1'),
    await openRoom('127.0.0.2', '203.0.113.2'),
    await openRoom('127.0.0.3', '127.0.0.2'),
  ]).toEqual(['ok', 'too-many-rooms', 'ok']);
});

test('Caddy replaces the X-Forwarded headers that a visitor sends', async ({ onTestFinished }) => {
  const echo = createServer(({ headers }, response) => response.end(JSON.stringify(headers)));
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void echo.close());
  const caddy = await startCaddy({ tlsPort: await freePort(), upstream: echo.address().port });
  onTestFinished(() => caddy.stop());
  const headers = {
    'X-Forwarded-For': '203.0.113.1',
    'X-Forwarded-Host': 'other.example',
    'X-Forwarded-Proto': 'http',
  };
  expect(JSON.parse((await ask(caddy, '/', { headers })).body)).toMatchObject({
    'x-forwarded-for': '127.0.0.2',
    'x-forwarded-host': `localhost:${caddy.port}`,
    'x-forwarded-proto': 'https',
  });
});
