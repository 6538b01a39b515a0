import { RIGHT } from '../../shared/maze/grid.js';
import { hold } from '../../shared/race/commands.js';
import { linkOf } from '../support/levels.js';
import { expect, test } from './fixtures.js';
import { guestIn, roomWith } from './guests.js';

test('a Party cup goes from its first round, through a vote for a twist and a final, to the ceremony', async ({
  visit,
  server,
}) => {
  const customMaze = linkOf('S.K.K.K.K.E');
  const { link } = await roomWith(server, {
    mode: 'party',
    rounds: 3,
    keys: 2,
    rivals: ['easy'],
    customMaze,
  });
  const host = await visit(link);
  const { page } = host;
  await host.button('Start race').click();
  await host.drive();

  // The vote would end by itself, and a slow machine must not miss it.
  await host.button('Hold').click();
  const standings = page.getByRole('list', { name: 'Cup standings' });
  await expect(standings.getByRole('listitem')).toHaveCount(2);
  await expect(host.results).toHaveCount(0);
  await host.button('Details').click();
  await expect(host.results).toBeVisible();
  await page.keyboard.press('Escape');
  const twist = host.session.room.format.vote.choices.find((choice) => choice !== 'fog');
  await page.getByRole('button', { name: new RegExp(`^${twist}`, 'i') }).click();
  await expect(page.getByRole('img', { name: '1 vote' })).toBeVisible();
  await host.button('Next round').click();

  await expect(host.text(new RegExp(`Round 2 of 3: ${twist}`, 'i'))).toBeVisible();
  await host.drive();
  await expect(standings).toContainText('first off');
  await host.button('Start final').click();
  await expect(host.text('First out takes the cup!')).toBeVisible();
  await host.drive();
  const podium = page.getByRole('region', { name: 'Ceremony' }).getByRole('list', { name: 'Podium' });
  await expect(podium.getByRole('listitem')).toHaveCount(2);
  await expect(podium.getByRole('listitem').first()).toContainText(host.session.results.rows[0].entrant.name);
  expect(host.errors).toEqual([]);
});

test('a win is named while others run, and a close one is played again before the results', async ({
  visit,
  server,
}) => {
  const { code, link } = await roomWith(server, { customMaze: linkOf('S.........E') });
  const player = await visit(link);
  await expect(player.button('Start race')).toBeVisible();
  const guests = [await guestIn(server, code, 'Ann'), await guestIn(server, code, 'Bo')];
  await player.button('Start race').click();
  await player.racing();
  await player.keepWords('.verdict, .film-margin');
  const tick = Math.floor(guests[0].session.race.tick) + 30;
  guests.forEach(({ session }, at) => session.act(hold(RIGHT), tick + 9 * at));
  await expect.poll(() => player.wordsKept()).toContain('Ann wins');
  await player.drive();
  await expect(player.results).toBeVisible();
  expect(await player.wordsKept()).toMatch(/3rdAnn wins.*Ann by 0\.15 s/);
  expect(player.errors).toEqual([]);
  for (const guest of guests) guest.close();
});

test('a first game of Teams is explained before its countdown, and a second is not', async ({
  visit,
  server,
}) => {
  const { link } = await roomWith(server, { mode: 'teams', rivals: ['easy'], customMaze: linkOf('S.K.E') });
  const prepare = (context) => context.addInitScript("localStorage['mazerush.learnedModes'] ??= '[]'");
  const player = await visit(link, { prepare });
  const [lesson, countdown] = [
    player.page.getByRole('dialog', { name: 'Teams' }),
    player.page.locator('.countdown'),
  ];
  await player.button('Start race').click();
  await expect(lesson).toContainText('Keys are shared');
  await expect(countdown).toHaveCount(0);
  await player.page.keyboard.press('Enter');
  await expect(countdown).toBeVisible();
  await player.drive();
  await expect(player.results).toBeVisible();

  await player.page.reload();
  await player.button('Race again').click();
  await expect.poll(() => player.session.room.phase.name).toBe('race');
  expect([player.session.room.phase.hasLesson, player.errors]).toEqual([undefined, []]);
});
