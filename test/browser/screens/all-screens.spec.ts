import sharp from 'sharp';
import { RIGHT } from '../../../shared/maze/grid.js';
import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { hold } from '../../../shared/race/commands.js';
import { draftOf } from '../../support/courses.js';
import { mazeRows, mazeSvg } from '../../support/maze-files.js';
import { post } from '../../support/server/server.js';
import { faultsAtEverySize } from './every-size.js';
import { expect, test } from '../fixtures.js';
import { socketsIn } from '../guests.js';
import { layoutFaults } from './layout-faults.js';

const NAMES = ['Wolfgang Maximiliano III', '迷宫里的小小探险家', 'Jo'];
/** One way, past every key. The rest of it is too large for a phone to show whole. */
const MAZE = encodeLayout(
  draftOf(...['S.KKK.E', '.', '.~~=', ...Array(22).fill('.')].map((row) => row.padEnd(25, '#'))),
);

/** A room of the page and three guests who only run when told to. */
async function openRoom(player, server, settings) {
  const address = await post(
    server.url,
    'api/rooms',
    JSON.stringify({ settings: { customMaze: MAZE, chasers: 0, ...settings } }),
  );
  await player.page.goto(`${server.url}r/${address.code}`);
  await expect(player.button('Start race')).toBeVisible();
  const guests = await socketsIn(server, address, NAMES);
  await expect(player.text(NAMES.at(-1))).toBeVisible();
  return {
    address,
    guests,
    async start(button = 'Start race') {
      await player.button(button).click();
      await expect(player.page.locator('.countdown')).toBeVisible();
    },
    async run() {
      await player.racing();
      await player.page.keyboard.press('ArrowRight');
      for (const guest of guests)
        guest.send({ type: 'act', tick: Math.floor(player.session.race.tick), action: hold(RIGHT) });
    },
    close: () => guests.forEach(({ socket }) => socket.close()),
  };
}

test('every screen can be read and pressed at every size, in every language', async ({ visit, server }) => {
  test.setTimeout(process.env.SCREENSHOTS ? 900_000 : 360_000);
  const player = await visit(undefined, { reducedMotion: 'reduce' });
  const { page } = player;
  const faults = [];
  const check = async (name, landmark) => {
    if (landmark) await expect(landmark).toBeVisible();
    faults.push(...(await faultsAtEverySize(player, name)));
  };
  const checkDialog = async (name, opener) => {
    await opener.click();
    await check(name, page.getByRole('dialog').last());
    await player.button('Close').last().click();
  };
  const checkPage = async (path, text) => {
    await page.goto(server.url + path);
    await check(path.replace('/', '-'), player.text(text));
  };

  await test.step('the menus', async () => {
    await check('home', player.button('Play vs bots'));
    await checkDialog('options', player.button('Options'));
    await checkPage('r/ZZZZZZ', 'Room not found');
    await checkPage('profile', 'Play on another device');
    await checkPage('daily', 'Top times');
    await checkPage('editor', 'Best route');
    await checkDialog('editor-new', player.button('New'));
    await checkDialog('editor-paste', player.button('Paste'));
    const open = (name, buffer) => page.getByLabel('Open file').setInputFiles({ name, mimeType: '', buffer });
    await open('doubt.txt', Buffer.from('YYNN\nNYYN\nYNYY\nNNNY'));
    await check('editor-doubt', player.text('Choose in the legend'));
    const picture = sharp(Buffer.from(mazeSvg(mazeRows('prim', 11, 1), { wall: 4 })));
    await open('maze.png', await picture.png().toBuffer());
    await check('editor-picture', player.text('Show the picture'));
    await checkDialog('editor-drafts', player.button('Your mazes'));
    await player.button('Watch the search').click();
    await check('solvers', player.button('BFS and DFS'));
    await checkDialog('proof', player.button('The proof'));
    await checkPage('tour', 'Cosmos');
  });

  await test.step('the tour', async () => {
    await checkDialog('stage-dialog', page.locator('.stop').nth(7));
    await player.button('Play stage 1').click();
    await check('stage', page.getByRole('heading', { name: 'Stage 1' }));
    await page.keyboard.press('KeyP');
    await check('paused', player.button('Resume'));
    await player.button('Restart').click();
    await expect.poll(() => player.session.race?.snapshot.serial).toBe(2);
    await player.drive();
    await check('stage-results', page.getByRole('link', { name: 'Watch replay' }));
    await checkPage('replay', 'Stage 1');
  });

  await test.step('a race, and its replay', async () => {
    const room = await openRoom(player, server, { mode: 'race', rounds: 3 });
    await player.openSettings();
    room.guests[0].send({ type: 'chat', text: 'Ready when you are' });
    await check('lobby', player.text('Ready when you are'));
    await checkDialog('member', player.button(`Options for ${NAMES[0]}`));
    await checkDialog('qr-code', player.button('QR code'));
    await checkDialog('add-mazes', player.button('Add your own mazes'));
    await room.start();
    await check('race');
    await player.button('Emotes').click();
    await check('emotes', player.button('Wave'));
    await player.button('Wave').click();
    await checkDialog('race-menu', player.button('Race menu'));
    await page.keyboard.press('ArrowRight');
    await check('finished', player.button('End now'));
    await player.button('Chat').click();
    await check('race-chat', player.button('Close chat'));
    await player.button('Close chat').click();
    await player.button('End now').click();
    await check('results', page.getByRole('link', { name: 'Watch replay' }));
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const part of [
      player.results,
      page.getByRole('table', { name: 'Standings' }),
      page.locator('.medal'),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
    const replay = await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href');
    await checkDialog('results-search', player.button('Watch the search'));
    await checkDialog('leaving', player.button('Leave'));
    room.close();
    await page.goto(replay);
    await check('viewer', player.button('Race this ghost'));
    await checkDialog('viewer-results', player.button('Results'));
  });

  await test.step('a party cup', async () => {
    const room = await openRoom(player, server, {
      mode: 'party',
      rounds: 3,
      keys: 3,
      powers: true,
      handicaps: true,
    });
    await room.start();
    await check('party');
    await room.run();
    await player.button('Hold').click();
    await check('vote', player.text('The cup is on hold'));
    // In a hunt, running to the exit might not end the round.
    const twist = player.session.room.format.vote.choices.find((each) => each !== 'hunt');
    room.guests[0].send({ type: 'vote', twist });
    await expect(page.getByRole('img', { name: '1 vote' })).toBeVisible();
    await room.start('Next round');
    await room.run();
    await player.button('Hold').click();
    await check('before-final', player.text('Next: the final'));
    await checkDialog('round-details', player.button('Details'));
    await player.button('Chat').click();
    await check('break-chat', player.button('Close chat'));
    await player.button('Close chat').click();
    await room.start('Start final');
    await check('final');
    await expect(page.locator('.countdown')).toBeHidden();
    await room.run();
    await check('ceremony', page.getByRole('list', { name: 'Podium' }));
    room.close();
  });

  for (const mode of ['teams', 'hunt']) {
    await test.step(mode, async () => {
      const room = await openRoom(player, server, { mode });
      if (mode === 'teams') {
        await player.button('Add rival').click();
        await check('sides-lobby', player.button('Remove rival 1'));
        await player.button('Remove rival 1').click();
      }
      await room.start();
      await check(mode);
      await room.run();
      await check(`${mode}-results`, player.results);
      room.close();
    });
  }

  await test.step('a lesson', async () => {
    await page.evaluate(() => (localStorage['mazerush.learnedModes'] = '["teams", "escape"]'));
    const room = await openRoom(player, server, { mode: 'hunt' });
    await player.button('Start race').click();
    await check('lesson', player.button('Got it'));
    room.close();
  });

  // Its clock would not wait for the check, so the results come first.
  await test.step('escape', async () => {
    const room = await openRoom(player, server, { mode: 'escape' });
    await room.start();
    await room.run();
    await player.button('Hold').click();
    await check('escape-results', player.text('The run is on hold'));
    await room.start('Next maze');
    await check('escape');
    room.close();
  });

  await test.step('fog, and a newcomer who must wait for it to end', async () => {
    const room = await openRoom(player, server, { mode: 'race', fog: true });
    await room.start();
    await check('fog');
    const newcomer = await visit(page.url(), { reducedMotion: 'reduce', isNew: true });
    await expect(newcomer.page.getByRole('dialog')).toBeVisible();
    faults.push(...(await faultsAtEverySize(newcomer, 'welcome')));
    await newcomer.button('Close').click();
    await expect(newcomer.text('A race in fog')).toBeVisible();
    faults.push(...(await faultsAtEverySize(newcomer, 'waiting')));
    room.close();
  });
  expect(faults).toEqual([]);
});

test('that check catches figures that print over each other, and a board that covers the Dash button', async ({
  visit,
}) => {
  const player = await visit(undefined, { screen: 'phone', reducedMotion: 'reduce' });
  const { page } = player;
  await player.button('Play vs bots').click();
  await player.racing();
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(page.locator('.countdown')).toBeHidden();
  const faultsWith = async (selector, style, [width, height]) => {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await page.locator(selector).evaluate((element, css) => (element.style.cssText = css), style);
    const faults = await page.evaluate(layoutFaults);
    await page.locator(selector).evaluate((element) => (element.style.cssText = ''));
    return faults.join('\n');
  };
  expect(
    await faultsWith(
      '.stats .figure',
      'grid-area: 1 / 1; position: absolute; margin: 0.4em 1.5em',
      [1024, 768],
    ),
  ).toMatch(/text over text: (Time|\d:\d\d\.\d) and (Place|\d)/);
  expect(
    await faultsWith('.board-view', 'position: relative; z-index: 2; height: 100vh', [360, 640]),
  ).toContain('covered: Dash');
});
