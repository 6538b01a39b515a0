import { RIGHT } from '../../../shared/maze/grid.js';
import { hold } from '../../../shared/race/commands.js';
import { linkOf } from '../../support/levels.js';
import { post } from '../../support/server/server.js';
import { expect, test } from '../fixtures.js';
import { socketsIn } from '../guests.js';
import { faultsAtEverySize } from './every-size.js';

const NAMES = ['Wolfgang Maximiliano III', '迷宫里的小小探险家', 'Jo', 'Kim', 'Lee'];

/** Stands in for what many weeks would add to the server's answer. */
const padded = (pad) => async (route) => route.fulfill({ json: pad(await (await route.fetch()).json()) });

test("a kept room's screens can be read and pressed at every size, in every language", async ({
  visit,
  server,
}) => {
  test.setTimeout(process.env.SCREENSHOTS ? 600_000 : 240_000);
  const settings = { mode: 'party', rounds: 2, keys: 1, powers: false, customMaze: linkOf('S.K.....E') };
  const address = await post(server.url, 'api/rooms', JSON.stringify({ settings }));
  const link = `${server.url}r/${address.code}`;
  const player = await visit(link, { reducedMotion: 'reduce' });
  const { page } = player;
  const faults = [];
  const check = async (name, landmark, who = player) => {
    await expect(landmark).toBeVisible();
    faults.push(...(await faultsAtEverySize(who, name)));
  };
  const checkDialog = async (name, opener) => {
    await opener.click();
    await check(name, page.getByRole('dialog').last());
  };
  const close = () => player.button('Close').last().click();

  await expect(player.button('Start race')).toBeVisible();
  const guests = await socketsIn(server, address, NAMES);
  const run = async (button) => {
    await player.button(button).click();
    await player.racing();
    const tick = Math.floor(player.session.race.tick);
    guests.forEach((guest, index) =>
      guest.send({ type: 'act', tick: tick + index * 2, action: hold(RIGHT) }),
    );
    await expect.poll(() => player.session.race.tick).toBeGreaterThan(tick + 30);
    await page.keyboard.press('ArrowRight');
  };
  await run('Start race');
  await run('Start final');
  await player.button('Details').click();
  const cupLink = await page.getByRole('link', { name: 'Cup page' }).getAttribute('href');
  await close();

  await page.route(
    '**/api/rooms/daily',
    padded(() => ({ p2: 4321, p4: 2600 })),
  );
  await player.button('Lobby').click();
  await checkDialog('group-options', player.button('Room options'));
  await page.getByLabel('Room name').fill('The Friday night maze runners');
  await checkDialog('group-remove', player.button(`Remove ${NAMES[0]}`));
  await close();
  await player.button('Save').click();
  guests[2].socket.close();
  await check('group-lobby', player.text('The Friday night maze runners'));
  await checkDialog('champions', player.button('Past champions'));
  await close();
  await player.button(`Options for ${NAMES[0]}`).click();
  await checkDialog('give-place', player.button('Give back their old place'));

  await page.goto(cupLink);
  await check('cup-page', player.text('Final standings'));
  for (const { socket } of guests) socket.close();
  const stranger = await visit(link, { reducedMotion: 'reduce' });
  await check('nobody-here', stranger.text('Nobody is here yet'), stranger);

  await page.route(
    '**/api/rooms/mine',
    padded(([room]) =>
      ['A', 'B', 'C'].map((code) => ({ ...room, code, name: code === 'A' ? room.name : null })),
    ),
  );
  await page.goto(server.url);
  await check('home-rooms', page.getByRole('region', { name: 'Your rooms' }));
  await checkDialog('all-rooms', player.button('All 3 rooms'));
  expect(faults).toEqual([]);
});
