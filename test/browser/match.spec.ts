import { linkOf } from '../support/levels.js';
import { post } from '../support/server/server.js';
import { startTcpProxy } from '../support/server/tcp-proxy.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { Player } from './player.js';

const SPRINT = linkOf('S...E');

test('a match survives a double click, a change of length and a leaver, and says what would end it', async ({
  visit,
  server,
}) => {
  const settings = { customMaze: SPRINT, rounds: 4, rivals: ['easy', 'easy'] };
  const { code } = await post(server.url, 'api/rooms', JSON.stringify({ settings }));
  const host = await visit(`${server.url}r/${code}`);
  await expect(host.button('Start race')).toBeVisible();
  const guest = await visit(`${server.url}r/${code}).`);
  await expect(guest.page).toHaveURL(`${server.url}r/${code}`);
  await expect(guest.button('Ready')).toBeVisible();
  await host.button('Start race').dblclick();
  await Promise.all([host.drive(), guest.drive()]);
  await host.button('Next round').dblclick();
  await Promise.all([host.drive(), guest.drive()]);
  await expect(host.text('Match after round 2 of 4')).toBeVisible();
  expect(host.session.room.raceCount).toBe(2);

  await guest.button('Next round').dblclick({ delay: 100 });
  await host.button('Lobby').dblclick({ delay: 100 });
  await expect(host.text('round 3 of 4 is next')).toBeVisible();
  await expect(host.text('1 of 1 ready')).toBeVisible();
  const { scores, rivals } = host.session.room;
  await host.button('Remove rival 1').click();
  await expect(guest.toast).toHaveText('The host changed the settings. Press Ready again when you are.');
  await expect(host.page.getByRole('group', { name: 'Rivals' })).toContainText(rivals[1].name);
  await host.openSettings();
  await host.page.getByLabel('Rounds').selectOption('2');
  await expectAccessible(host);
  await host.button('Keep playing').click();
  await expect(host.page.getByLabel('Rounds')).toHaveValue('4');

  await guest.button('Leave').click();
  await guest.button('Stay').click();
  await guest.button('Leave').click();
  await guest.button('Leave the match').click();
  await expect(host.page.getByRole('table', { name: 'Standings' }).getByText('left')).toHaveCount(2);
  await guest.page.goto(`${server.url}r/${code}`);
  await expect(host.page.getByRole('table', { name: 'Standings' }).getByText('left')).toHaveCount(1);
  expect(host.session.room).toMatchObject({ scores, members: [{ role: 'racer' }, { id: 'p2' }] });

  await host.page.getByLabel('Rounds').selectOption('1');
  await host.button('End the match').click();
  await expect(guest.toast).toContainText('The host ended the match.');
  await expect(host.text('Match under way')).toBeHidden();
  for (const told of [guest.toast, host.page.getByRole('region', { name: 'Race settings' })])
    await expect(told).toContainText(/wins the match|share the win/);
  expect([...host.errors, ...guest.errors]).toEqual([]);
});

test("the menu leads back to a seat, and a new room has the host's last settings", async ({ visit }) => {
  const host = await visit();
  const link = await host.createRoom({ Size: 'small', Rounds: 5 });
  await host.button('Add rival').click();
  await host.page.getByLabel('Rival 1', { exact: true }).selectOption('hard');
  await host.button('Start race').click();
  await expect(host.page.getByRole('timer')).toBeVisible();
  await host.page.goBack();
  await host.button('Back to your room').click();
  await host.racing();
  expect([host.page.url(), host.session.race.self, host.session.room.members.length]).toEqual([link, 0, 1]);

  await host.button('Race menu').click();
  await host.button('Leave').click();
  await host.button('Leave the match').click();
  await host.page.reload({ waitUntil: 'networkidle' });
  await expect(host.button('Back to your room')).toBeHidden();
  expect(await host.createRoom({}, null)).not.toBe(link);
  for (const [label, value] of Object.entries({ Size: 'small', Rounds: '5', 'Rival 1': 'hard' }))
    await expect(host.page.getByLabel(label, { exact: true })).toHaveValue(value);

  await host.button('Leave').click();
  await host.page.evaluate(() => (localStorage['mazerush.roomSettings'] = '{"size":"vast"}'));
  await host.createRoom({}, null);
  await expect(host.page.getByLabel('Size')).toHaveValue('medium');
  await expect(host.button('Party cup')).toHaveAttribute('aria-pressed', 'true');
});

test('a line or a name being typed as the race starts is kept, and watchers chat and cheer', async ({
  visit,
}) => {
  const host = await visit();
  const link = await host.createRoom({ Chasers: 0 });
  const [talker, namer] = [await visit(link), await visit(link)];
  await talker.page.getByLabel('Message').pressSequentially('wait for ');
  await namer.button('Change your racer').click();
  await namer.setName('Sad ');
  await host.button('Start race').click();
  for (const [player, rest] of [
    [talker, 'dad 123'],
    [namer, 'Walrus 4'],
  ]) {
    await player.racing();
    await player.page.keyboard.type(rest);
    await player.page.keyboard.press('Enter');
  }
  await expect(host.text('wait for dad 123')).toBeVisible();
  await expect.poll(() => host.session.room.members[2].name).toBe('Sad Walrus 4');
  expect([...talker.sent, ...namer.sent].filter(({ type }) => type === 'act' || type === 'emote')).toEqual(
    [],
  );
  await talker.page.keyboard.press('KeyD');
  await expect.poll(() => talker.acts).toContain(0);

  await namer.button('Race menu').click();
  await namer.button('Just watch').click();
  await namer.button('Give up and watch').click();
  await namer.button('Close').click();
  await expect(namer.text('You are watching')).toBeVisible();
  await namer.button('Emotes').click();
  await namer.button('On fire').click();
  await expect(host.page.locator('.remarks').getByRole('img', { name: 'On fire' })).toBeInViewport({
    ratio: 0.9,
  });
  await namer.button('Chat').click();
  await expect(namer.page.getByLabel('Message')).toBeFocused();
  await expectAccessible(namer);
  await namer.page.keyboard.type('go ');
  await host.button('Race menu').click();
  await host.button('Abort race').click();
  await host.button('Abort the race').click();
  await expect(namer.toast).toContainText('The host stopped the race');
  await namer.page.keyboard.type('on\n');
  await expect(talker.page.getByRole('log')).toContainText('go on');
});

test('what is sent into a dead network is reported, and a mute outlasts a return on either side', async ({
  visit,
  server,
}) => {
  const proxy = await startTcpProxy(server.port);
  const host = await visit(proxy.url);
  const link = await host.createRoom();
  const guest = await visit(link.replace(proxy.url, server.url));
  await expect(guest.button('Ready')).toBeVisible();

  proxy.stall(120_000);
  await host.page.getByLabel('Message').fill('anyone there?');
  await host.button('Send').click();
  await expect(host.toast).toContainText('Your message may not have been sent');
  await expect(host.page.getByLabel('Message')).toHaveValue('anyone there?');
  await host.page.getByLabel('Size').selectOption('large');
  await expect(host.toast).toContainText('That did not get through');
  proxy.cut();
  proxy.stall(0);
  proxy.mend();
  await expect(host.page.getByRole('alert')).toBeHidden();
  await expect(host.page.getByLabel('Size')).toHaveValue('medium');
  await host.page.reload();
  await host.button('Send').click();
  await expect(guest.page.getByRole('log')).toContainText('anyone there?');

  await host.page.getByRole('button', { name: /^Options for/ }).click();
  await host.button('Mute for me').click();
  await guest.button('Leave').click();
  await guest.page.goBack();
  await guest.page.getByLabel('Message').fill('me again');
  await guest.button('Send').click();
  await expect(guest.page.getByRole('log')).toContainText('me again');
  await host.page.close();
  const reopened = await Player.open(host.page.context(), link);
  await expect(reopened.text('muted')).toBeVisible();
  await expect(reopened.page.getByRole('log')).toContainText('anyone there?');
  await expect(reopened.page.getByRole('log')).not.toContainText('me again');
  proxy.close();
});

test('Abort pressed as the race ends does not throw its results away', async ({ visit, server }) => {
  const { code } = await post(server.url, 'api/rooms', JSON.stringify({ settings: { customMaze: SPRINT } }));
  const host = await visit(`${server.url}r/${code}`);
  await host.button('Start race').click();
  await host.button('Race menu').click();
  // The timer that takes the board away is held back, so the board lingers for as long as the test needs.
  await host.page.evaluate(() => {
    window.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight' }));
    window.held = [];
    const later = setTimeout;
    window.setTimeout = (action, ms) => (ms === 600 ? window.held.push(action) : later(action, ms));
  });
  await expect.poll(() => host.session.room.phase.replay?.name).toBe('saved');
  await host.button('Abort race').click();
  await host.button('Abort the race').click();
  await host.page.evaluate(() => window.held.forEach((action) => action()));
  await expect.poll(() => host.sent.map(({ type }) => type)).toContain('lobby');
  await host.button('Race again').click();
  await expect.poll(() => host.session.room.raceCount).toBe(2);
  expect(host.received.filter(({ room }) => room?.phase?.name === 'lobby' && room.phaseId > 0)).toEqual([]);
});
