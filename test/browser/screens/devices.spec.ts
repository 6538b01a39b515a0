import { RIGHT } from '../../../shared/maze/grid.js';
import { linkOf } from '../../support/levels.js';
import { buildOf, openSocket, post } from '../../support/server/server.js';
import { expect, test } from '../fixtures.js';

const withScript = (script) => ({ prepare: (context) => context.addInitScript(script) });
const openRoom = (server, settings) => post(server.url, 'api/rooms', JSON.stringify({ settings }));
const setHidden = (value) =>
  Object.defineProperty(document, 'hidden', { value, configurable: true }).dispatchEvent(
    new Event('visibilitychange'),
  );

/** Runs in the page. How far across the canvas the pixels of the player's own pink reach. */
function ownWidth() {
  const canvas = document.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const columns = [];
  for (let at = 0; at < data.length; at += 4)
    if (data[at] === 0xff && data[at + 1] === 0x86 && data[at + 2] === 0xd4 && data[at + 3] === 0xff)
      columns.push((at / 4) % canvas.width);
  return columns.length === 0 ? 0 : Math.max(...columns) - Math.min(...columns) + 1;
}

test('a phone shows a big maze whole, zooms in, zooms out at a tap, and buzzes, and its board never moves', async ({
  visit,
  server,
}) => {
  const prepare = () => {
    localStorage['mazerush.shape'] = 1;
    localStorage['mazerush.colour'] = 2;
    window.buzzes = [];
    navigator.vibrate = (pattern) => window.buzzes.push(pattern);
  };
  const customMaze = linkOf(
    `S..K${'.'.repeat(30)}`,
    ...Array(28).fill(`${'#'.repeat(33)}.`),
    `E${'.'.repeat(33)}`,
  );
  const { code } = await openRoom(server, { customMaze });
  const phone = await visit(`${server.url}r/${code}`, {
    screen: 'phone',
    reducedMotion: 'reduce',
    ...withScript(prepare),
  });
  const { page } = phone;
  await phone.button('Start race').tap();
  const size = async () =>
    ((width) => (width >= 20 ? 'close' : width > 0 ? 'whole' : 'unseen'))(await page.evaluate(ownWidth));
  await expect(page.locator('canvas')).toBeVisible();
  await expect.poll(size, { intervals: [50] }).toBe('whole');
  const board = await page.locator('.board-view').boundingBox();
  const countdown = await page.locator('.countdown').boundingBox();
  expect([countdown.y, countdown.height]).toEqual([board.y, board.height]);
  expect(await page.locator('canvas').boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
  await phone.racing();
  await expect.poll(size).toBe('close');
  for (const wanted of ['whole', 'close']) {
    await Promise.all([phone.touch('touchStart', { x: 200, y: 400 }), phone.touch('touchEnd')]);
    await expect.poll(size).toBe(wanted);
  }

  // Safari goes Back on a swipe from the edge, unless the page cancels the touch.
  await page.evaluate(() =>
    addEventListener('touchstart', (event) => (window.wasCancelled = event.defaultPrevented)),
  );
  await Promise.all([
    phone.touch('touchStart', { x: 2, y: 400 }),
    phone.touch('touchMove', { x: 60, y: 400 }),
    phone.touch('touchEnd'),
  ]);
  await expect.poll(() => phone.racer.heading === RIGHT && phone.racer.keys).toBe(1);
  await expect(phone.text('The exit is open')).toBeVisible();
  await expect.poll(() => page.evaluate(() => [window.wasCancelled, window.buzzes])).toEqual([true, [[25]]]);

  await phone.button('Race menu').tap();
  await phone.button('Options').tap();
  await page.getByLabel('Buttons on the left').tap();
  expect((await phone.button('Dash').boundingBox()).x).toBeLessThan(20);
  expect(await page.locator('.board-view').boundingBox()).toEqual(board);
  expect(phone.errors).toEqual([]);
});

test('a guest is welcomed in their own language, stays awake, and is called back to the race', async ({
  visit,
}) => {
  const watchLocks = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  };
  const host = await visit(undefined, { isNew: true });
  const link = await host.createRoom();
  const guest = await visit(link, {
    screen: 'phone',
    locale: 'es-MX',
    isNew: true,
    ...withScript(watchLocks),
  });
  const { page } = guest;
  await expect(
    page.getByRole('dialog', { name: '¿Quién corre?' }).getByRole('img', { name: 'Ve a por la llave' }),
  ).toBeVisible();
  await expect(page.locator('.how-to')).toHaveText('');
  await page.getByRole('textbox', { name: 'Nombre' }).fill('Rayo');
  await guest.button('¡Vamos!').tap();
  await expect(host.page.getByRole('list', { name: 'Players' })).toContainText('Rayo');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');

  await guest.button('Opciones').tap();
  await page.getByLabel('Idioma').selectOption('简体中文');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await page.reload();
  await expect(guest.button('准备')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);

  await page.evaluate(setHidden, true);
  await host.button('Start race').click();
  await expect(page).toHaveTitle(/比赛开始了/);
  await page.evaluate(setHidden, false);
  await expect(page).toHaveTitle('Mazerush');
  await host.button('Race menu').click();
  await host.button('Abort race').click();
  await host.button('Abort the race').click();
  await expect(guest.toast).toHaveText('房主中止了比赛，本场不计分。');
  expect([host.errors, guest.errors]).toEqual([[], []]);
});

test('a gamepad alone opens a room, changes it, starts a race, and leaves', async ({ visit }) => {
  const player = await visit();
  const { page } = player;
  const [A, B, START, UP, DOWN, LEFT, EAST] = [0, 1, 9, 12, 13, 14, 15];
  const hold = (button) =>
    page.evaluate(async (down) => {
      const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === down }));
      // It is let go as soon as the menus have seen it, so a slow frame never makes it repeat.
      navigator.getGamepads = () => [{ mapping: 'standard', axes: [0, 0], buttons }];
      await new Promise(requestAnimationFrame);
      navigator.getGamepads = () => [];
      await new Promise(requestAnimationFrame);
    }, button);
  /** Moves the focus, by the D-pad, until it is on the control. */
  const reach = async (control) => {
    await expect(control).toBeVisible();
    await expect
      .poll(
        async () => {
          const way = await control.evaluate(
            (target, [up, down, left, right]) => {
              if (target === document.activeElement) return null;
              const [to, from] = [target, document.activeElement].map((each) => each.getBoundingClientRect());
              const isBelow =
                to.top >= from.bottom ||
                (target.closest('footer') && !document.activeElement.closest('footer'));
              return isBelow ? down : to.bottom <= from.top ? up : to.left < from.left ? left : right;
            },
            [UP, DOWN, LEFT, EAST],
          );
          if (way !== null) await hold(way);
          return way;
        },
        { intervals: [0] },
      )
      .toBe(null);
  };
  const choose = async (control) => {
    await reach(control);
    await hold(A);
  };
  await expect(player.button('Create room')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await page.setViewportSize({ width: 1280, height: 720 });
  await choose(player.button('Create room'));
  await choose(player.button('Race'));
  await expect(player.button('Classic')).toBeVisible();
  await choose(player.button('Classic'));
  await choose(page.getByLabel('World', { exact: true }));
  await expect
    .poll(() => player.session.room.settings)
    .toMatchObject({ mode: 'race', keys: 0, world: 'neon' });
  await hold(START);
  await player.racing();
  await hold(START);
  await expect(page.getByRole('dialog')).toBeVisible();
  await hold(B);
  await expect(page.getByRole('dialog')).toBeHidden();
  await hold(START);
  await choose(player.button('Abort race'));
  await choose(player.button('Abort the race'));
  await reach(player.button('Leave'));
  // A press is taken for a late dash until the race has been gone for a moment.
  await expect.poll(() => hold(A).then(() => player.button('Leave').count())).toBe(0);
  await expect(page).not.toHaveURL(/\/r\//);
  expect(player.errors).toEqual([]);
});

test('live text goes on when the browser translates the page', async ({ visit, server }) => {
  const address = await openRoom(server, { customMaze: linkOf(`S.K${'.'.repeat(60)}E`) });
  const player = await visit(`${server.url}r/${address.code}`);
  const { page } = player;
  // As Chrome does it, and with no regard for `translate="no"`.
  const translate = () => {
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const font = document.createElementNS(document.body.namespaceURI, 'font');
      node.before(Object.assign(font, { textContent: `«${node.data}»` }));
      node.remove();
    }
  };
  await expect(player.text('1 of 32 racing')).toBeVisible();
  await page.evaluate(translate);
  const guest = openSocket(server.url, address, { build: await buildOf(server.url) });
  await expect(player.text('2 of 32 racing')).toBeVisible();
  await player.button('«Start race»').click();
  await player.racing();
  await page.evaluate(translate);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.objective')).toHaveText('The exit is open. Run!');
  await expect(page.getByRole('timer')).toHaveText(/^0:\d\d\.\d$/);
  guest.socket.close();
  expect(player.errors).toEqual([]);
});

test('a browser that is too old is told so, and one with no clipboard still copies', async ({ visit }) => {
  const old = await visit(
    undefined,
    withScript(() => delete String.prototype.isWellFormed),
  );
  await expect(old.page.getByText('This browser is too old for Mazerush')).toBeVisible();
  await expect(old.button('Play vs bots')).toBeHidden();

  const onLan = await visit(
    undefined,
    withScript(() => delete Navigator.prototype.clipboard),
  );
  await expect(onLan.page.getByText('too old')).toBeHidden();
  await onLan.button('Create room').click();
  await onLan.button('Copy link').click();
  await expect(onLan.toast).toHaveText('Invite link copied.');
  expect([old.errors, onLan.errors]).toEqual([[], []]);
});

test.describe('under a base path', () => {
  test.use({ serverArgs: ['--public-url', 'http://localhost/games/maze/'] });

  test('the game can be added to the home screen, and opens full screen at its menu', async ({
    visit,
    server,
  }) => {
    const { page } = await visit(`${server.url}editor`);
    const devtools = await page.context().newCDPSession(page);
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    expect([errors, manifest.startUrl, manifest.scope, manifest.display]).toEqual([
      [],
      server.url,
      server.url,
      'kFullscreen',
    ]);
    const widths = await page.evaluate(
      (urls) =>
        Promise.all(
          urls.map(async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width),
        ),
      [
        ...manifest.icons.map(({ url }) => url),
        await page.locator('[rel=apple-touch-icon]').evaluate((link) => link.href),
      ],
    );
    expect(widths).toEqual([192, 512, 180]);
  });
});
