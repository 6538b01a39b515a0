import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CHASER_PATHS, FLAG_PATH, KEY_PATH, racerPath } from '../../client/art/shapes.js';
import { SHAPES } from '../../shared/protocol/people.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { Player } from './player.js';

const ASSETS = 'dist/client/assets';

test('a guest joins by code and chats, and the host mutes, kicks, locks out and bans them', async ({
  visit,
}) => {
  const host = await visit(undefined, { screen: 'desktop', reducedMotion: 'reduce' });
  const code = (await host.createRoom()).split('/').at(-1);
  const guest = await visit();
  await guest.setName('<i>עדי</i>');
  await guest.page.getByRole('textbox', { name: 'Room code' }).fill('ZZZZZZ');
  await guest.button('Join').click();
  await expect(guest.page.getByRole('alert')).toContainText('no room with that code');
  await expectAccessible(guest);
  await guest.page.getByRole('textbox', { name: 'Room code' }).fill(code.toLowerCase());
  await guest.button('Join').click();

  await host.button('Classic').click();
  await expect(guest.page.getByLabel('Keys', { exact: true })).toHaveValue('0');
  await guest.page.getByLabel('Message').fill('<img src=x> こんにちは');
  await guest.button('Send').click();
  await expect(host.page.getByRole('log')).toHaveText('<i>עדי</i> <img src=x> こんにちは');
  await Promise.all([expectAccessible(host), expectAccessible(guest)]);

  const options = host.button('Options for <i>עדי</i>');
  await options.click();
  await host.button('Mute for me').click();
  await expect(host.page.getByRole('log')).not.toContainText('こんにちは');
  await host.button('Kick').click();
  await expect(guest.text('The host removed you')).toBeVisible();
  await expectAccessible(guest);

  await host.page.getByLabel('Lock room').click();
  await expect(host.text('locked')).toBeVisible();
  await guest.button('Join again').click();
  await expect(guest.text('The room is locked')).toBeVisible();
  await host.page.getByLabel('Lock room').click();
  await expect(host.text('locked')).toBeHidden();
  await guest.button('Try again').click();
  await options.click();
  await host.button('Ban').click();
  await guest.page.reload();
  await expect(guest.text('banned you')).toBeVisible();
  await guest.page.getByRole('link', { name: 'Back to the menu' }).click();
  await guest.createRoom();
});

test('a hidden code is neither on screen nor in the address bar, also after a reload', async ({ visit }) => {
  const host = await visit(undefined, { permissions: ['clipboard-read'] });
  const link = await host.createRoom();
  await host.button('QR code').click();
  await expect(host.page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await host.button('Close').click();
  await host.button('Hide code').click();
  for (const _ of ['at once', 'after a reload']) {
    await expect(host.button('Show code')).toBeVisible();
    expect(host.page.url() + (await host.page.content())).not.toContain(link.split('/').at(-1));
    await host.page.reload();
  }
  await host.button('Copy link').click();
  expect(await host.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test('a reopened tab and a tab from an older build keep their seat, and a lost server is explained', async ({
  visit,
  server,
}) => {
  const first = await visit();
  const link = await first.createRoom();
  const context = first.page.context();
  const second = await Player.open(context, link);
  await expect(second.button('Ready')).toBeVisible();
  await second.page.close();
  await expect(first.text('away')).toBeVisible();

  const serveOldPage = async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace(/name="build" content="\w+"/, 'name="build" content="old"'),
    });
  };
  await context.route(link, serveOldPage, { times: 1 });
  const reopened = await Player.open(context, link);
  await expect(reopened.button('Ready')).toBeVisible();
  expect(await reopened.page.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe(
    'reload',
  );
  expect(reopened.session.id).toBe(second.session.id);

  await server.stop();
  await expect(first.page.getByRole('alert')).toContainText('Reconnecting');
  await expectAccessible(first);
});

/** The board's script and all that it imports, less the menu's own. They load behind the menu, which must work without them. */
function boardFiles() {
  const named = (start) => readdirSync(ASSETS).find((file) => file.startsWith(start) && file.endsWith('.js'));
  const files = new Set([named('renderer-')]);
  for (const file of files)
    for (const [, imported] of readFileSync(join(ASSETS, file), 'utf8').matchAll(
      /(?:from|import)"\.\/(.+?)"/g,
    ))
      if (imported !== named('index-')) files.add(imported);
  return files;
}

for (const [encoding, locale] of [
  ['br', 'es'],
  ['gzip', 'zh-CN'],
]) {
  test(`with ${encoding}, the menu takes under 120 KB and the game under 600 KB, all from one host`, async ({
    browser,
    server,
  }) => {
    // Spanish has the longest words, and Chinese the most bytes.
    const page = await browser.newPage({ locale });
    const urls = [];
    let letPhaserLoad;
    const phaserMayLoad = new Promise((resolve) => (letPhaserLoad = resolve));
    const board = boardFiles();
    await page.route(
      ({ pathname }) => board.has(basename(pathname)),
      (route) => phaserMayLoad.then(() => route.continue()),
    );
    page.on('response', (response) => response.request().method() === 'GET' && urls.push(response.url()));
    const transferred = async () => {
      const sizes = urls
        .filter((url) => !url.startsWith('data:'))
        .map(async (url) => {
          expect(url.startsWith(server.url)).toBe(true);
          const { headers } = await fetch(url, { method: 'HEAD', headers: { 'Accept-Encoding': encoding } });
          return Number(headers.get('content-length') ?? Infinity) + JSON.stringify([...headers]).length;
        });
      return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    };
    await page.goto(server.url);
    await page.locator('.friends > button').click();
    await expect(page.locator('.lobby .primary')).toBeVisible();
    const menu = await transferred();
    letPhaserLoad();
    await page.locator('.lobby .primary').click();
    await expect(page.locator('canvas')).toBeVisible();
    await expect(page.locator('.countdown')).toBeVisible();
    const game = await transferred();
    test.info().annotations.push({ type: 'bytes', description: `menu ${menu}, game ${game}` });

    expect(menu).toBeLessThan(120_000);
    expect(game).toBeGreaterThan(menu + 100_000);
    expect(game).toBeLessThan(600_000);
    await page.close();
  });
}

test('the editor opens without the code of a race', async ({ page, server }) => {
  await page.route('**/later-screens-*', (route) => route.abort());
  await page.goto(new URL('editor', server.url).href);
  await expect(page.locator('.sheet')).toBeVisible();
});

test('racers, chasers, keys and the exit all differ in outline, not only in colour', async ({ page }) => {
  const paths = [
    ...SHAPES.map((_, shape) => racerPath({ shape })),
    ...Object.values(CHASER_PATHS),
    KEY_PATH,
    FLAG_PATH,
  ];
  const masks = await page.evaluate((all) => {
    const pen = new OffscreenCanvas(20, 20).getContext('2d');
    return all.map((path) =>
      Array.from({ length: 400 }, (_, at) =>
        pen.isPointInPath(new Path2D(path), (at % 20) / 10 - 0.95, Math.floor(at / 20) / 10 - 0.95),
      ),
    );
  }, paths);
  const differences = masks.flatMap((mask, index) =>
    masks
      .slice(Math.max(index + 1, SHAPES.length))
      .map((other) => mask.filter((inside, at) => inside !== other[at]).length),
  );
  expect(Math.min(...differences)).toBeGreaterThan(20);
});

test('a host with two networks chooses which one the invite names', async ({ visit }) => {
  const lanLinks = [
    { adapter: 'Wi-Fi', url: 'http://10.0.0.23:3000/' },
    { adapter: 'Ethernet 2', url: 'http://192.168.56.1:3000/' },
  ];
  // The test's server listens on loopback alone, so it has no networks of its own to tell of.
  const addNetworks = async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), lanLinks } });
  const host = await visit(undefined, {
    prepare: (context) => context.route('**/api/rooms/find', addNetworks),
  });
  const code = (await host.createRoom()).split('/').at(-1);
  await expect(host.text(`http://10.0.0.23:3000/r/${code}`)).toBeVisible();
  await host.page.getByLabel('Network').selectOption({ label: 'Ethernet 2 (192.168.56.1)' });
  await host.page.reload();
  await expect(host.text(`http://192.168.56.1:3000/r/${code}`)).toBeVisible();
});
