import { UP } from '../../../shared/maze/grid.js';
import { POWER } from '../../../shared/race/commands.js';
import { linkOf } from '../../support/levels.js';
import { post } from '../../support/server/server.js';
import { expect, expectAccessible, test } from '../fixtures.js';

test('a first room is a Party cup, which one click fills with bots', async ({ visit }) => {
  const host = await visit();
  await host.button('Create room').click();
  await expect(host.button('Party cup')).toHaveAttribute('aria-pressed', 'true');
  await expect(host.page.getByLabel('Rounds')).toBeHidden();
  await host.button('Fill with bots').dblclick();
  await host.openSettings();
  await host.page
    .getByLabel(/^Handicap for/)
    .first()
    .selectOption('5');
  await host.page.getByLabel('Powers').click();
  await expect(host.button('Party cup')).toContainText('5 rounds · handicaps · twists');
  await expectAccessible(host);
  await host.button('Start race').click();
  await expect(host.text('5 keys: set by the host')).toBeVisible();
  await expect(host.page.getByRole('list', { name: 'Standings' })).toContainText('0/3');
  expect([
    host.session.race.state.racers.length,
    host.session.race.scenery.level.rules.powers,
    host.errors,
  ]).toEqual([6, undefined, []]);

  await host.button('Race menu').click();
  await host.button('Abort race').click();
  await host.button('Abort the race').click();
  await host.button('Race').click();
  await expect(host.page.getByLabel('Rounds')).toHaveValue('1');
});

test('a desktop and a phone strike each other, vote, and reach the ceremony from one Start', async ({
  visit,
  server,
}) => {
  // One step up is a dead end. Both wait there, level, where a room's first round deals nothing but Strikes.
  const customMaze = linkOf('.##########', 'S.K.K.K.K.E');
  const settings = { mode: 'party', rounds: 3, keys: 2, customMaze };
  const { code } = await post(server.url, 'api/rooms', JSON.stringify({ settings }));
  const desktop = await visit(`${server.url}r/${code}`, { screen: 'desktop' });
  await expect(desktop.button('Start race')).toBeVisible();
  const phone = await visit(`${server.url}r/${code}`, { screen: 'phone' });
  await expect(phone.button('Ready')).toBeVisible();
  await desktop.button('Start race').click();
  await Promise.all([desktop.racing(), phone.racing()]);
  await Promise.all([desktop.page.keyboard.press('ArrowUp'), phone.swipe(UP)]);

  await Promise.all([desktop.keepWords(), phone.keepWords()]);
  const [desktopName, phoneName] = desktop.session.room.members.map(({ name }) => name);
  await expect(desktop.text('Strike stuns the racers ahead')).toBeVisible();
  await expect(phone.button('Power: Strike')).toBeInViewport({ ratio: 1 });
  await expectAccessible(phone);
  await desktop.page.keyboard.press('KeyE');
  await expect.poll(() => phone.wordsKept()).toContain(`Struck by ${desktopName}!`);
  await expect
    .poll(() => phone.session.race.prediction.confirmed.tick - phone.racer.stunnedUntil)
    .toBeGreaterThan(0);
  await phone.button('Power: Strike').tap();
  await expect.poll(() => desktop.wordsKept()).toContain(`Struck by ${phoneName}!`);
  await expect.poll(() => phone.wordsKept()).toContain(`You struck ${desktopName}!`);

  await desktop.drive();
  await expect(desktop.text(/^Watch .+2 keys to go/)).toBeVisible();
  await phone.drive({ by: 'touch' });
  await desktop.button('Hold').click();
  await expect(phone.text('The cup is on hold')).toBeVisible();
  await expect(phone.page.getByRole('list', { name: 'Cup standings' }).getByRole('listitem')).toHaveCount(2);
  const twist = phone.session.room.format.vote.choices.find((choice) => choice !== 'fog');
  await phone.page.getByRole('button', { name: new RegExp(`^${twist}`, 'i') }).tap();
  await expect(desktop.page.getByRole('img', { name: '1 vote' })).toBeVisible();
  await expectAccessible(phone);
  await desktop.button('Resume').click();

  await expect(phone.text(new RegExp(`Round 2 of 3: ${twist}`, 'i'))).toBeVisible();
  await desktop.racing();
  const actsSoFar = desktop.acts.length;
  await desktop.page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === 1 }));
    navigator.getGamepads = () => [{ mapping: 'standard', axes: [0, 0], buttons }];
  });
  await expect.poll(() => desktop.acts.slice(actsSoFar)).toEqual([POWER]);
  await Promise.all([desktop.drive(), phone.drive({ by: 'touch' })]);
  await expect(phone.text('Next: the final')).toBeVisible();
  await Promise.all([desktop.drive(), phone.drive({ by: 'touch' })]);
  for (const { page } of [desktop, phone])
    await expect(page.getByRole('region', { name: 'Ceremony' })).toBeInViewport({ ratio: 1 });
  await expectAccessible(phone);
  expect([...desktop.errors, ...phone.errors]).toEqual([]);
});
