import { range } from '../../../shared/base/lists.js';
import { LEFT, RIGHT } from '../../../shared/maze/grid.js';
import { hold } from '../../../shared/race/commands.js';
import { linkOf } from '../../support/levels.js';
import { startBuiltServer } from '../../support/server/process.js';
import { post } from '../../support/server/server.js';
import { expect, test } from '../fixtures.js';
import { roomWith, socketsIn } from '../guests.js';
import { faultsAtEverySize } from './every-size.js';

const SIZES = [
  [1280, 720],
  [390, 844],
];
/** Everything is sized by the screen, so only some states need the sizes that are slow to draw. */
const ALL_SIZES = [...SIZES, [1024, 768], [1920, 1080], [3840, 2160]];
const NAMES = range(32).map((at) =>
  at % 3 === 1 ? `迷宫里的小小探险家和她的朋友们${at}` : `Wolfgang Maximiliano ${at}`,
);
const MAZE = linkOf('.S.KKK.E');
const START = { type: 'start', sameMaze: false };

const expectState = ({ page }, state) => expect(page.getByRole('main')).toHaveAttribute('data-state', state);
const listed = ({ page }) => page.locator('.tv-fit li:not(.heading)');

/** A screen on a room of 32, who run only when told to. */
async function fullRoom({ visit, server }, settings) {
  const body = JSON.stringify({ settings: { customMaze: MAZE, chasers: 0, ...settings } });
  const address = await post(server.url, 'api/rooms', body);
  const guests = await socketsIn(server, address, NAMES);
  const screen = await visit(`${server.url}r/${address.code}/screen`, {
    reducedMotion: 'reduce',
    isNew: true,
  });
  const faults = [];
  return {
    guests,
    host: guests[0],
    screen,
    check: async (state, { name = state, sizes = SIZES } = {}) => {
      await expectState(screen, state);
      faults.push(...(await faultsAtEverySize(screen, `screen-${name}`, sizes)));
    },
    /** The first sets off well ahead, and the rest one after another. */
    async run() {
      await expectState(screen, 'race');
      const tick = () => Math.floor(screen.session.race.tick);
      const from = tick();
      for (const [at, guest] of guests.entries()) {
        await expect.poll(tick, { intervals: [20] }).toBeGreaterThanOrEqual(from + Math.min(at, 4) * 12);
        guest.send({ type: 'act', tick: tick(), action: hold(RIGHT) });
      }
    },
    finish() {
      for (const { socket } of guests) socket.close();
      expect([...faults, ...screen.errors]).toEqual([]);
    },
  };
}

test('a cup of 32 fits a big screen at every size, in every language', async ({ visit, server }) => {
  const room = await fullRoom({ visit, server }, { mode: 'party', rounds: 3, powers: false });
  const { host, guests, screen, check } = room;
  const holdBreak = async () => {
    // A request names the phase that it is for, so each must have heard of this one.
    const haveAllHeard = () => guests.every((guest) => guest.room.phase.name === 'results');
    await expect.poll(haveAllHeard, { intervals: [50] }).toBe(true);
    host.send({ type: 'hold', held: true });
  };
  await check('lobby', { sizes: ALL_SIZES });
  await expect(listed(screen)).toHaveCount(32);
  await expect(screen.page.getByRole('dialog')).toHaveCount(0);

  host.send(START);
  await expectState(screen, 'race');
  // The host leads by standing still, while the rest go the wrong way.
  for (const guest of guests.slice(1))
    guest.send({ type: 'act', tick: Math.floor(screen.session.race.tick), action: hold(LEFT) });
  await expect(screen.page.locator('.tv-banner')).toContainText(`In the lead${NAMES[0]}`);
  await expect(listed(screen)).toHaveCount(32);
  await expect(listed(screen).first()).toContainText(NAMES[0]);
  await check('race', { sizes: ALL_SIZES });
  await room.run();
  await holdBreak();
  const twist = host.room.format.vote.choices.find((choice) => !['fog', 'teams'].includes(choice));
  for (const guest of guests) guest.send({ type: 'vote', twist });
  await expect(screen.page.getByRole('img', { name: '32 votes' })).toBeVisible();
  await check('break');

  host.send(START);
  await room.run();
  await holdBreak();
  await check('break', { name: 'before-final' });
  host.send(START);
  await room.run();
  await expect.poll(() => host.room.phase.inGrace ?? true).toBe(true);
  host.send({ type: 'end-grace' });
  await check('ceremony', { sizes: ALL_SIZES });
  room.finish();
});

test('so do a lesson, four teams, their results and fog', async ({ visit, server }) => {
  const room = await fullRoom({ visit, server }, { mode: 'teams', teams: 4, rounds: 1 });
  const { host, screen, check } = room;
  host.send({ type: 'new-to', modes: ['teams'] });
  host.send(START);
  await check('lesson');
  await expect(listed(screen)).toHaveCount(32);
  host.send({ type: 'new-to', modes: [] });
  await room.run();
  await check('results');

  host.send({ type: 'lobby' });
  await expect.poll(() => host.room.phase.name).toBe('lobby');
  host.send({ type: 'configure', settings: { mode: 'race', fog: true, watchInFog: true } });
  host.send(START);
  await check('fog');
  await expect(screen.page.locator('canvas')).toHaveCount(0);
  room.finish();
});

test('a screen obeys the lock, hides the code for the host, and can be removed', async ({
  visit,
  server,
}) => {
  const { code, link } = await roomWith(server, { mode: 'race' });
  const host = await visit(link, { screen: 'desktop' });
  await host.page.getByLabel('Lock room').click();
  await host.button('Big screen').click();
  await expect(host.page.getByRole('dialog')).toContainText(`/r/${code}/screen`);
  await expect(host.page.getByRole('dialog').getByRole('img')).toBeVisible();
  const faults = await faultsAtEverySize(host, 'screen-offer', [
    [320, 568],
    [568, 320],
    [1280, 720],
  ]);
  await host.button('Close').click();

  const screen = await visit(`${link}/screen`);
  await expect(screen.text('The room is locked')).toBeVisible();
  faults.push(...(await faultsAtEverySize(screen, 'screen-locked', SIZES)));
  await host.page.getByLabel('Lock room').click();
  await expect(screen.page.locator('.code')).toHaveText(code);
  await expect(host.button('Remove screen 1')).toBeVisible();
  faults.push(
    ...(await faultsAtEverySize(host, 'screen-list', [
      [320, 568],
      [1280, 720],
    ])),
  );
  expect(faults).toEqual([]);

  const expectHidden = async () => {
    await expect(screen.text('Ask the host for the code')).toBeVisible();
    expect(screen.page.url() + (await screen.page.content())).not.toContain(code);
  };
  await host.button('Hide code').click();
  await expectHidden();
  await screen.page.reload();
  await expectHidden();
  await expect(host.page.getByRole('list', { name: 'Big screens' }).getByRole('listitem')).toHaveCount(1);
  await host.button('Show code').click();
  await expect(screen.page).toHaveURL(`${link}/screen`);

  await expect(screen.button('Full screen')).toBeHidden();
  await screen.page.mouse.move(100, 100);
  await expect(screen.button('Full screen')).toBeVisible();
  await host.button('Remove screen 1').click();
  await expectState(screen, 'stopped');
  await expect(host.page.getByRole('list', { name: 'Big screens' })).toBeHidden();
  expect([...host.errors, ...screen.errors]).toEqual([]);
});

test('a screen needs no hand for a late server, a new build, a restart, a new code or an empty room', async ({
  visit,
  server,
}) => {
  const { code, link } = await roomWith(server, { mode: 'race', customMaze: linkOf('S.E') });
  const host = await visit(link, {
    prepare: (context) => context.addInitScript(`localStorage.setItem('mazerush.hideCode', 'true')`),
  });
  await expect(host.button('Show code')).toBeVisible();
  let refused = 0;
  const screen = await visit(`${link}/screen`, {
    async prepare(context) {
      // More than a player's tab would put up with.
      await context.route('**/api/rooms/find', (route) => (refused++ < 4 ? route.abort() : route.continue()));
      // The first page that it loads is from another build.
      await context.addInitScript(`if (performance.getEntriesByType('navigation')[0].type !== 'reload')
        new MutationObserver(() => document.querySelector('meta[name=build]')?.setAttribute('content', 'old'))
          .observe(document, { childList: true, subtree: true });`);
    },
  });
  await expect(screen.text('No answer from the server')).toBeVisible();
  await expect(screen.text('Ask the host for the code')).toBeVisible();
  expect(screen.received).toContainEqual({ type: 'closed', reason: 'stale-build' });
  await host.button('Show code').click();

  await host.button('Start race').click();
  await expectState(screen, 'race');
  await server.stop('SIGTERM');
  await expect(screen.page.getByText('Reconnecting…')).toBeVisible();
  const next = await startBuiltServer({ port: server.port, dataDir: server.dataDir });
  try {
    await expect(screen.page.getByText('Reconnecting…')).toBeHidden();
    await host.drive();
    await expectState(screen, 'results');

    await host.button('Lobby').click();
    await host.button('Room options').click();
    await host.button('New code').click();
    await host.page.locator('dialog .choices').getByRole('button', { name: 'New code' }).click();
    await expect(screen.page.locator('.code')).not.toHaveText(code);
    await expect(host.page).toHaveURL(screen.page.url().replace('/screen', ''));
    await expect(host.button('Remove screen 1')).toBeVisible();

    const newLink = host.page.url();
    await host.button('Leave').click();
    await expect(screen.text('Nobody is here yet')).toBeVisible();
    await host.page.goto(newLink);
    await expectState(screen, 'lobby');
  } finally {
    await next.stop();
  }
});
