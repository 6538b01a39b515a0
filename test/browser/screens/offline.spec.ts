import { once } from 'node:events';
import { createServer } from 'node:http';
import { CHROMIUM_ARGS, findChromium } from '../../../scripts/find-chromium.js';
import { linkOf } from '../../support/levels.js';
import { anotherBuild } from '../../support/offline/builds.js';
import { quicker } from '../../support/offline/doctoring.js';
import {
  buildOnScreen,
  cached,
  errorsOf,
  followWorker,
  returningOffline,
  withServerBack,
} from '../../support/offline/pages.js';
import { freePort, startBuiltServer } from '../../support/server/process.js';
import { buildOf, post } from '../../support/server/server.js';
import { expect, test } from '../fixtures.js';
import { roomWith } from '../guests.js';
import { Player, SCREENS } from '../player.js';
import { faultsAtEverySize } from './every-size.js';

const isLocal = ({ page }) => page.url().includes('/r/LOCAL');

async function storedTour({ page }, { url }) {
  const profile = JSON.parse(await page.evaluate(() => localStorage['mazerush.profile']));
  return post(url, 'api/tour', JSON.stringify({ profile, ladderWins: 0 }));
}

test('with no server the editor, the search, bots and replays work, and rooms and the daily say that they need it', async ({
  visit,
  server,
}) => {
  const player = await returningOffline({ visit, server }, { reducedMotion: 'reduce' });
  const { page } = player;
  await page.getByRole('textbox', { name: 'Room code' }).fill('BCFGHJ');
  await player.button('Join').click();
  await expect(page.getByRole('alert')).toContainText('This needs the server');
  await player.link('Daily race').click();
  await expect(page.getByRole('alert')).toContainText('This needs the server');
  await page.goto(`${server.url}r/BCFGHJ`);
  await expect(page.getByRole('alert')).toContainText('This needs the server');
  await page.goto(`${server.url}tour`);
  await expect(player.text('This browser keeps new ones')).toBeVisible();
  const faults = await faultsAtEverySize(player, 'tour-offline');

  await page.goto(`${server.url}editor#${linkOf(`S${'.'.repeat(19)}E`)}`);
  await player.button('Watch the search').click();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('region', { name: 'BFS' })).toContainText('path of 20 steps');
  await player.button('Close').click();
  await page.locator('.actions .primary').click();
  await expect(player.text('Friends need the server')).toBeVisible();
  await expect(player.button('Try the server again')).toHaveCount(0);
  faults.push(...(await faultsAtEverySize(player, 'lobby-offline')));
  await player.button('Fill with bots').click();
  await player.button('Start race').click();
  await player.drive();
  await expect(player.results).toBeVisible();
  expect(player.session.results.rows.length).toBeGreaterThan(1);
  expect(player.session.room.group).toBeNull();

  await player.link('Watch replay').click();
  const [download] = await Promise.all([page.waitForEvent('download'), player.button('Download').click()]);
  await expect(player.button('Copy link')).toHaveCount(0);
  await page.goto(`${server.url}replay`);
  await expect(page.locator('.runs li')).toHaveCount(1);
  faults.push(...(await faultsAtEverySize(player, 'replays-offline')));
  await page.locator('input[type=file]').setInputFiles(await download.path());
  await player.button('Race this ghost').click();
  await expect(player.ghosts).toBeVisible();

  await page.goto(server.url);
  await expect(page.locator('.backdrop canvas')).toBeVisible();
  await player.button('Create room').click();
  await expect(page.locator('.world-sample svg')).toBeVisible();
  await player.button('Fill with bots').click();
  await player.button('Try the server again').click();
  await expect(player.toast).toContainText('This needs the server');
  const { rivals } = player.session.room;
  await withServerBack(server, {}, async () => {
    await player.button('Try the server again').click();
    await expect(player.button('Copy link')).toBeVisible();
    expect([isLocal(player), player.session.room.rivals.length]).toEqual([false, rivals.length]);
  });
  expect([faults, errorsOf(player)]).toEqual([[], []]);
});

test('on this device too a stage waits through a reload and counts after Back, and its run outlives a new private link', async ({
  visit,
  server,
}) => {
  const player = await returningOffline({ visit, server });
  const { page } = player;
  await player.button('Play vs bots').dblclick();
  await player.drive({ until: () => player.racer.steps > 3 });
  await page.keyboard.press('KeyP');
  await expect(player.button('Resume')).toBeVisible();
  await expect.poll(() => player.session.room.phase.pausedAt).toBeGreaterThan(0);
  const time = await page.getByRole('timer').textContent();
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(time);
  await player.button('Resume').click();
  await expect.poll(() => player.session.race.isPaused).toBe(false);
  await player.drive();
  await page.goBack();
  await expect(player.link('Stage 2, in Neon')).toBeVisible();

  await page.route('**/api/tour/run', (route) => route.abort());
  await withServerBack(server, {}, async () => {
    await page.goto(`${server.url}profile`);
    await expect(player.text('Your best on 1 stage is not on the server')).toBeVisible();
    await player.button('Replace link').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Replace link' }).click();
    await expect(player.toast).toContainText('You have a new link');
    await page.unroute('**/api/tour/run');
    await expect
      .poll(() => storedTour(player, server), { timeout: 40_000 })
      .toMatchObject({ 0: { replayId: expect.any(String) } });
    await expect(player.text('is not on the server')).toHaveCount(0);
  });
});

test('the tour moves to this device when the server goes, and back to a new build only between races', async ({
  visit,
  server,
}) => {
  const player = await visit();
  const { page } = player;
  await followWorker(player);
  await cached(player);
  await page.reload();
  await player.button('Play vs bots').click();
  await player.drive();
  await expect(player.link('Watch replay')).toBeVisible();
  expect(isLocal(player)).toBe(false);
  await server.stop();
  await expect(page.getByRole('alert')).toContainText('Reconnecting');
  await player.button('Retry').click();
  await expect(player.ghosts).toContainText('Your best');
  expect(isLocal(player)).toBe(true);
  await page.keyboard.press('KeyP');

  let loads = 0;
  page.on('load', () => loads++);
  await withServerBack(server, { via: anotherBuild() }, async () => {
    const heard = page.waitForResponse('**/api/tour');
    await player.button('Restart').click();
    await heard;
    await player.drive();
    await expect(player.text('Stage cleared!')).toBeVisible();
    expect([isLocal(player), loads]).toEqual([true, 0]);
    await player.button('Next stage').click();
    await expect(page.getByRole('heading', { name: 'Stage 2: The key' })).toBeVisible();
    expect([isLocal(player), loads, await buildOnScreen(player)]).toEqual([
      false,
      1,
      await buildOf(server.url),
    ]);
  });
});

test('a page that comes too slowly gives way to the kept one, but not when the tab knows of a new build', async ({
  visit,
  server,
}) => {
  const player = await visit();
  const { page } = player;
  await cached(player);
  const oldBuild = await buildOnScreen(player);
  await server.stop();
  await withServerBack(server, { via: anotherBuild() }, async () => {
    const { link: invite } = await roomWith(server, {});
    // Each time, the service worker's patience runs out before the page comes.
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate(() => {
      [self.timers, self.messages] = [[], 0];
      self.setTimeout = (run) => self.timers.push(run);
      self.addEventListener('message', () => self.messages++);
    });
    let asked = 0;
    await page.context().route(invite, async (route) => {
      const reloads = asked++;
      await expect.poll(() => worker.evaluate(() => self.messages)).toBe(reloads);
      await worker.evaluate(() => self.timers.splice(0).forEach((run) => run()));
      await route.continue();
    });
    // The new build's files are slow too, so the old service worker still has the say.
    await page
      .context()
      .route('**/*-next.css', (route) => (route.request().serviceWorker() ? undefined : route.continue()));
    const builds = [];
    page.on('domcontentloaded', () => builds.push(buildOnScreen(player)));
    await page.goto(invite);
    await expect(player.button('Start race')).toBeVisible();
    expect(await Promise.all(builds)).toEqual([oldBuild, await buildOf(server.url)]);
  });
});

test("under a sub-path it opens in place of a proxy's error page or a silence, and leaves other paths alone", async ({
  visit,
}) => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/games/maze/`;
  const server = await startBuiltServer({ port, args: ['--public-url', url] });
  const player = await visit(url.slice(0, -1));
  const { page } = player;
  try {
    const state = () =>
      page.evaluate(async (at) => (await navigator.serviceWorker.getRegistration(at))?.active?.state, url);
    await expect.poll(state).toBe('activated');
    await page.reload();
    await cached(player);
  } finally {
    await server.stop();
  }
  let status = 502;
  const proxy = createServer((_, response) => status && response.writeHead(status).end('From the proxy'));
  await once(proxy.listen(port, '127.0.0.1'), 'listening');
  try {
    await page.reload();
    await expect(player.button('Play vs bots')).toBeVisible();
    for (const other of [`${url}healthz`, `${url}api/site`, new URL('../other', url).href]) {
      await page.goto(other);
      await expect(page.getByText('From the proxy')).toBeVisible();
    }
    status = 401;
    await page.goto(url);
    await expect(page.getByText('From the proxy')).toBeVisible();
    status = 0;
    await page.goto(`${url}tour`);
    await player.button('Play stage 1').click();
    await expect(player.toast).toHaveText('Waiting for the server…');
    await expect(page.getByRole('timer')).toBeVisible();
    expect(page.url()).toContain(`${url}r/LOCAL`);
  } finally {
    proxy.closeAllConnections();
    proxy.close();
  }
});

test("on a LAN's plain HTTP the server runs every race, and says when it has gone", async ({
  playwright,
  server,
}) => {
  const browser = await playwright.chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_ARGS, '--host-resolver-rules=MAP laptop.test 127.0.0.1'],
  });
  try {
    const player = await Player.open(
      await browser.newContext(SCREENS.window),
      `http://laptop.test:${server.port}/`,
    );
    expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
    await player.button('Play vs bots').click();
    await player.drive();
    await expect(player.button('Copy replay link')).toBeVisible();
    await player.page.goBack();
    await expect(player.link('Stage 2, in Neon')).toBeVisible();
    expect(player.errors).toEqual([]);
    await server.stop();
    await player.button('Play vs bots').click();
    await expect(player.toast).toContainText('This needs the server');
  } finally {
    await browser.close();
  }
});

test('a run that is doctored on its way is refused and marked, and a full server leaves the tour on this device', async ({
  visit,
  server,
}) => {
  const player = await returningOffline({ visit, server });
  const { page } = player;
  await player.button('Play vs bots').click();
  await player.racing();
  await page.keyboard.press('KeyP');
  await expect(player.button('Resume')).toBeVisible();
  const otherTab = await Player.open(page.context(), server.url);
  await expect(otherTab.button('Play vs bots')).toBeVisible();
  await otherTab.link('Tour map').click();
  expect(otherTab.page.workers()).toEqual([]);
  await otherTab.page.close();

  let sent = 0;
  await page.route('**/api/tour/run', (route) => {
    sent++;
    const body = route.request().postDataJSON();
    return route.continue({ postData: { ...body, file: quicker(body.file, 60) } });
  });
  await withServerBack(server, { args: ['--max-rooms', '1'] }, async () => {
    await roomWith(server, {});
    const refusal = page.waitForResponse('**/api/tour/run', { timeout: 60_000 });
    await player.button('Restart').click();
    await expect.poll(() => player.session.race.snapshot.serial).toBe(2);
    await player.drive();
    expect(await (await refusal).json()).toEqual({ error: 'bad-replay' });
    const full = page.waitForResponse('**/api/rooms');
    await player.button('Next stage').click();
    expect(await (await full).json()).toEqual({ error: 'server-full' });
    await expect(page.getByRole('heading', { name: 'Stage 2: The key' })).toBeVisible();
    await page.goto(`${server.url}tour`);
    await expect(page.getByRole('button', { name: /^Stage 1: .*, not saved$/ })).toBeVisible();
    expect([await storedTour(player, server), sent]).toEqual([{ status: 200 }, 1]);
  });
});

test('a stage whose server goes can be started again by touch, after a reload too', async ({
  visit,
  server,
}) => {
  const player = await visit(undefined, { screen: 'phone' });
  const { page } = player;
  await cached(player);
  await player.button('Play vs bots').tap();
  await player.racing();
  await server.stop();
  await expect(player.button('Restart here')).toBeVisible();
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(player.button('Restart here')).toBeInViewport({ ratio: 1 });
  await page.reload();
  await player.button('Restart here').tap();
  await expect(page.getByRole('heading', { name: /^Stage 1: / })).toBeVisible();
  expect(isLocal(player)).toBe(true);
  await page.goBack();
  await expect(player.button('Play vs bots')).toBeVisible();
});
