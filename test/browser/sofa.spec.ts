import { RIGHT } from '../../shared/maze/grid.js';
import { DASH, hold } from '../../shared/race/commands.js';
import { linkOf } from '../support/levels.js';
import { expect, test } from './fixtures.js';
import { roomWith } from './guests.js';
import { BUTTONS, padOf, withPads } from './mocks/pads.js';
import { ARROWS } from './player.js';

test('two on a keyboard, one on a gamepad and one on a phone play a cup before a big screen, through a reload and a lost gamepad', async ({
  visit,
  server,
}) => {
  const customMaze = linkOf('S.K.K.K.K.E');
  const { link } = await roomWith(server, { mode: 'party', rounds: 3, keys: 2, customMaze });
  const owner = await visit(link, { prepare: withPads });
  const { page, sofa } = owner;
  const pad = padOf(owner, 0);
  const members = () => owner.session.room.members;
  await owner.button('Add a player on this keyboard').click();
  await expect.poll(members).toHaveLength(2);
  await pad.press(BUTTONS.a, () => expect.poll(members).toHaveLength(3));
  const phone = await visit(link, { screen: 'phone' });
  await expect.poll(members).toHaveLength(4);
  const tv = await visit(`${link}/screen`);
  const showing = (state) => expect(tv.page.locator('main')).toHaveAttribute('data-state', state);
  await showing('lobby');
  await expect(owner.button('Remove screen 1')).toBeVisible();
  const [ids, names] = ['id', 'name'].map((field) => members().map((member) => member[field]));
  const everyoneRuns = () =>
    Promise.all([
      owner.steer({ by: 'left hand' }),
      sofa[1].steerBy((way) => page.keyboard.press(ARROWS[way])),
      sofa[2].steerBy(pad.steer).then(() => pad.hold()),
      phone.drive({ by: 'touch' }),
    ]);
  const cards = page.getByRole('list', { name: 'Players on this screen' }).getByRole('listitem');

  await owner.button('Start race').click();
  await owner.racing();
  await expect(cards).toContainText(names.slice(0, 3));
  await showing('race');
  await page.keyboard.press('Slash');
  await pad.press(BUTTONS.ways[RIGHT], () => expect.poll(() => sofa[2].acts).toEqual([hold(RIGHT)]));
  expect([owner.acts, sofa[1].acts]).toEqual([[], [DASH]]);
  await everyoneRuns();

  // The vote would end by itself, and a slow machine must not miss it.
  await owner.button('Hold').click();
  const vote = () => owner.session.room.format.vote;
  expect(vote().choices).not.toContain('fog');
  await page.reload();
  await expect(owner.text('Each of you votes')).toBeVisible();
  await expect.poll(() => members().map(({ id, away }) => away || id)).toEqual(ids);
  // The others keep the plain race's rules, and at most two of the three choices are other games.
  const plain = vote().choices.findIndex((choice) => choice !== 'teams' && choice !== 'hunt');
  const [key, way] = [
    ['ArrowUp', 3],
    ['ArrowRight', 0],
    ['ArrowDown', 1],
  ][plain];
  await expect(async () => {
    await page.keyboard.press(key);
    expect(vote().votes[ids[1]]).toBe(vote().choices[plain]);
  }).toPass();
  await pad.press(BUTTONS.ways[way], () =>
    expect.poll(() => Object.keys(vote().votes)).toEqual(ids.slice(1, 3)),
  );
  await expect(tv.page.getByRole('img', { name: '2 votes' })).toBeVisible();

  await owner.button('Next round').click();
  await owner.racing();
  await pad.plug(false);
  await expect(cards.last()).toContainText('Gamepad gone');
  await expect
    .poll(() => phone.session.room.members.map(({ away }) => away))
    .toEqual([false, false, true, false]);
  await pad.plug(true);
  await expect.poll(() => members()[2]).toMatchObject({ id: ids[2], away: false });
  await everyoneRuns();

  await owner.button('Start final').click();
  await owner.racing();
  await everyoneRuns();
  await showing('ceremony');
  const { rows } = owner.session.results;
  expect(rows.filter(({ finishTick }) => finishTick !== null)).toHaveLength(4);
  await expect(tv.page.getByRole('list', { name: 'Podium' })).toContainText(rows[0].entrant.name);
  expect(owner.session.room.group.regulars.map(({ id }) => id)).toEqual(ids);
  expect([owner, phone, tv].flatMap(({ errors }) => errors)).toEqual([]);
});
