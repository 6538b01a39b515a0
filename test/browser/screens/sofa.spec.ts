import { linkOf } from '../../support/levels.js';
import { expect, test } from '../fixtures.js';
import { roomWith } from '../guests.js';
import { BUTTONS, padOf, withPads } from '../mocks/pads.js';
import { faultsAtEverySize } from './every-size.js';

const ADD = 'Add a player on this keyboard';
const namesIn = ({ session }) => session.room.members.map(({ name }) => name);
const seated = (owner, count) => () => expect.poll(() => namesIn(owner)).toHaveLength(count);

test('four on one screen fit at every size, in the lobby, a race and the vote', async ({ visit, server }) => {
  const customMaze = linkOf('S.K.K.K.K.E');
  const { link } = await roomWith(server, { mode: 'party', rounds: 3, keys: 2, customMaze });
  const owner = await visit(link, { screen: 'desktop', prepare: withPads });
  const { page } = owner;
  const pads = [0, 1].map((index) => padOf(owner, index));
  await owner.button(ADD).waitFor();
  const faults = await faultsAtEverySize(owner, 'sofa-offer');
  await owner.button(ADD).click();
  for (const [at, pad] of pads.entries()) await pad.press(BUTTONS.a, seated(owner, 3 + at));
  await padOf(owner, 2).press(BUTTONS.a, () => expect(owner.toast).toContainText('At most 4'));

  await owner.button(`Change ${namesIn(owner)[1]}`).click();
  await owner.setName('Wolfeschlegelsteinhausen');
  await page.getByText('Someone else is playing').click();
  await page.getByRole('dialog').getByLabel('Show the way').check();
  faults.push(...(await faultsAtEverySize(owner, 'sofa-player')));
  await owner.button('Done').click();
  await expect
    .poll(() => owner.session.room.members[1])
    .toMatchObject({ name: 'Wolfeschlegelsteinhausen', helps: ['arrow'] });
  faults.push(...(await faultsAtEverySize(owner, 'sofa-lobby')));

  await owner.button('Start race').click();
  await owner.racing();
  await pads[1].plug(false);
  await expect(page.getByRole('list', { name: 'Players on this screen' })).toContainText('Gamepad gone');
  faults.push(...(await faultsAtEverySize(owner, 'sofa-race')));
  await pads[1].plug(true);
  // The owner's menu stops nobody else.
  await owner.button('Race menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  for (const pad of pads) await pad.hold(BUTTONS.ways[0]);
  await expect
    .poll(() => Object.values(owner.sofa).map(({ racer }) => racer.steps > 0))
    .toEqual([true, true, true]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('KeyD');
  await owner.button('Hold').click();
  faults.push(...(await faultsAtEverySize(owner, 'sofa-vote')));
  expect([faults, owner.errors]).toEqual([[], []]);
});

test('people come and go on a sofa, which keeps fog away and knows who was who', async ({
  visit,
  server,
}) => {
  const { link } = await roomWith(server, { fog: true });
  const owner = await visit(link, { screen: 'desktop', prepare: withPads });
  const { page } = owner;
  const pad = padOf(owner, 0);
  await owner.button(ADD).waitFor();
  await owner.text('Players').click();
  await pad.press(BUTTONS.a, seated(owner, 2));
  await expect(owner.toast).toContainText('Fog is off');
  await expect(owner.button('Fog')).toBeDisabled();
  await expect(owner.text('There is no fog while people share a screen')).toBeVisible();

  const first = owner.session.room.members[1];
  const lookOf = () => owner.session.room.members[1].look;
  await pad.press(BUTTONS.ways[1], () => expect.poll(lookOf).not.toEqual(first.look));
  await owner.button(`Change ${first.name}`).click();
  await page.getByText('Someone else is playing').click();
  await owner.button('Someone new').click();
  await expect.poll(() => owner.session.room.members.map(({ sofa }) => sofa?.number)).toEqual([undefined, 2]);
  const second = owner.session.room.members[1];
  await pad.press(BUTTONS.b, seated(owner, 1));
  await expect(owner.button('Fog')).toBeEnabled();
  await pad.press(BUTTONS.a, seated(owner, 2));
  expect(owner.session.room.members[1]).toMatchObject({ id: second.id, name: second.name });

  // Someone alone, who only meant to pick up their own.
  await owner.button('That gamepad is mine').click();
  await seated(owner, 1)();
  await pad.press(BUTTONS.a, () => expect(owner.button('Start race')).toBeFocused());
  expect(namesIn(owner)).toHaveLength(1);
  await owner.button('Give my gamepad to another player').click();
  await seated(owner, 2)();
  expect(owner.errors).toEqual([]);
});

test('an owner on a gamepad keeps it through a reload, and votes as the others do', async ({
  visit,
  server,
}) => {
  const { link } = await roomWith(server, {
    mode: 'party',
    rounds: 3,
    keys: 1,
    customMaze: linkOf('S.K.K.K.E'),
  });
  const owner = await visit(link, { screen: 'desktop', prepare: withPads });
  const [own, other] = [0, 1].map((index) => padOf(owner, index));
  const start = owner.button('Start race');
  await owner.button(ADD).waitFor();
  await own.press(BUTTONS.a, () => expect(start).toBeFocused());
  await other.press(BUTTONS.a, seated(owner, 2));
  await own.hold(BUTTONS.a);
  await owner.racing();
  for (const pad of [own, other]) await pad.steer(0);
  await owner.button('Hold').click();

  await owner.page.reload();
  await own.hold();
  await other.hold(BUTTONS.a);
  await expect(owner.text('Each of you votes')).toBeVisible();
  const vote = () => owner.session.room.format.vote;
  await own.press(BUTTONS.ways[1], () =>
    expect.poll(() => vote().votes).toEqual({ [owner.session.id]: vote().choices[2] }),
  );
  await own.press(BUTTONS.ways[2], () => expect(owner.button('Lobby')).toBeFocused());
  expect([owner.session.room.phase.name, owner.errors]).toEqual(['results', []]);
});
