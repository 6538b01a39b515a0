import { anotherBuild } from '../support/offline/builds.js';
import {
  buildOnScreen,
  cached,
  errorsOf,
  returningOffline,
  withServerBack,
} from '../support/offline/pages.js';
import { keptRunsInWorker, ROOM_TO_CHECK } from '../support/offline/worker-stages.js';
import { buildOf } from '../support/server/server.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { roomWith } from './guests.js';

test('win a stage and beat its ghost with no server, find the medal on a second device, and join a room after a deploy', async ({
  visit,
  server,
}) => {
  const player = await returningOffline({ visit, server });
  const { page } = player;
  await player.button('Play vs bots').click();
  await player.racing();
  // A slow start leaves a time to beat.
  await expect.poll(() => player.session.race.tick).toBeGreaterThan(200);
  await player.drive();
  await expect(player.text('Stage cleared!')).toBeVisible();
  await page.keyboard.press('KeyR');
  await expect(player.ghosts).toContainText('Your best');
  await player.drive();
  await expect(player.text(/New best by/)).toBeVisible();
  await expect(player.link('Watch replay')).toBeVisible();
  await expect(player.button('Copy replay link')).toHaveCount(0);
  await expectAccessible(player);
  const best = await page.locator('.award-name span').textContent();
  await page.goto(`${server.url}tour`);
  await expect(player.text('1 of 40 medals. This browser keeps new ones')).toBeVisible();
  const oldBuild = await buildOnScreen(player);

  await withServerBack(server, {}, async () => {
    await page.reload();
    await expect(player.text('1 of 40 medals. Next is Stage 2')).toBeVisible();
    await expect(player.text('This browser keeps')).toHaveCount(0);
    const profile = JSON.parse(await page.evaluate(() => localStorage['mazerush.profile']));
    await expect
      .poll(() =>
        page.request.post(`${server.url}api/runs`, { data: { profile } }).then((answer) => answer.json()),
      )
      .toHaveLength(1);
    const phone = await visit(`${server.url}profile#name=Me&key=${profile}`, { screen: 'phone' });
    await phone.button('Use this profile').tap();
    await phone.page.getByRole('button', { name: /^Stage 1: .*, (bronze|silver|gold|platinum)$/ }).tap();
    await phone.button('Play').tap();
    await expect(phone.ghosts).toContainText(`Your bestghost ${best}`);
    expect(phone.errors).toEqual([]);
  });

  await page.goto(server.url);
  expect(await buildOnScreen(player)).toBe(oldBuild);
  let loads = 0;
  page.on('load', () => loads++);
  await withServerBack(server, { via: anotherBuild() }, async () => {
    const { code } = await roomWith(server, {});
    await page.getByRole('textbox', { name: 'Room code' }).fill(code);
    await player.button('Join').click();
    await expect(player.button('Start race')).toBeVisible();
    const newBuild = await buildOf(server.url);
    expect([await buildOnScreen(player), loads]).toEqual([newBuild, 1]);
    expect(newBuild).not.toBe(oldBuild);
    const keptUrls = () =>
      page.evaluate(async () => {
        const lists = await Promise.all(
          (await caches.keys()).map((name) => caches.open(name).then((cache) => cache.keys())),
        );
        return lists.flat().map(({ url }) => new URL(url).pathname);
      });
    // The old build has gone by then, and nothing was kept but the new one's files and its bare page.
    const isOfNewBuild = (path) =>
      /^\/assets\/(page-\w+|.*(-next\.(js|css)|\.(png|woff2|webmanifest)))$/.test(path);
    await expect.poll(async () => (await keptUrls()).filter((path) => !isOfNewBuild(path))).toEqual([]);
    await cached(player);
    expect((await keptUrls()).filter((path) => path.includes('page-') && !path.includes('.'))).toHaveLength(
      1,
    );
  });
  await page.goto(server.url);
  await expect(player.link('Stage 2, in Neon')).toBeVisible();
  expect(await buildOnScreen(player)).not.toBe(oldBuild);
  expect(errorsOf(player)).toEqual([]);
});

test.describe(() => {
  test.use({ serverArgs: [ROOM_TO_CHECK, { scope: 'test' }] });

  test("each stage's kept presses give the same race in the worker as on the server, which takes its replay", async ({
    page,
    server,
  }) => {
    const { inWorker, onServer, stored } = await keptRunsInWorker(server, {
      open: (url) => page.goto(url),
      run: (script, ...values) => page.evaluate(`(${script})(...${JSON.stringify(values)})`),
    });
    expect(inWorker).toHaveLength(40);
    expect(inWorker).toEqual(onServer);
    expect(stored).toEqual(onServer.map(({ stageRun }) => stageRun));
  });
});
