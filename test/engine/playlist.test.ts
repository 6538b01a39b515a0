import { expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { MAX_LISTED_MAZES, PRESETS } from '../../shared/modes/settings.js';
import { linkOf } from '../support/levels.js';
import { partyOf, START } from '../support/party.js';

const corridor = (steps) => linkOf(`S${'.'.repeat(steps - 1)}E`);
const add = (steps, title) => ({ type: 'add-maze', maze: corridor(steps), title });
const titlesFor = ({ session }) => session.room.playlist.mazes.map(({ title }) => title);

function listOf(...lengths) {
  const [party, host, guest] = partyOf(2, { customMaze: null });
  for (const steps of lengths) host.ask(add(steps));
  const race = (sameMaze = false) => {
    host.ask({ ...START, sameMaze });
    return party.finish([host, guest]).level.cols - 1;
  };
  return { party, host, guest, race };
}

test('an open room plays through its mazes in turn, and a retry, an abort or a move loses no place', () => {
  const { party, host, race } = listOf(2, 3, 4);
  const raced = [race(), race(true)];
  host.ask(START);
  host.ask({ type: 'lobby' });
  party.move(false);
  expect([...raced, race(), race(), race()]).toEqual([2, 2, 3, 4, 2]);
});

test('a room that was opened on a maze keeps it as the first of its list', () => {
  const [, host] = partyOf(1);
  host.ask(add(3, '<b>Mine</b>'));
  expect(titlesFor(host)).toEqual(['', '<b>Mine</b>']);
});

test('a maze that is added after the last was raced comes next', () => {
  const { host, race } = listOf(2);
  race();
  host.ask(add(3));
  expect([host.session.room.playlist.next, race(), race()]).toEqual([1, 3, 2]);
});

test('a start that is refused leaves the list where it was', () => {
  const { host, guest, race } = listOf(2, 3);
  race();
  const setRoles = (role) => [host, guest].forEach((each) => each.ask({ type: 'role', role }));
  setRoles('spectator');
  host.ask(START);
  setRoles('racer');
  expect([host.refusals, race(true), race()]).toEqual([['no-racers'], 2, 3]);
});

test('guests learn the titles and are told of the change, but get no tiles and cannot change the list', () => {
  const { guest } = listOf(40);
  guest.ask(add(3));
  guest.ask({ type: 'remove-maze', maze: 0 });
  expect([titlesFor(guest), guest.alerts, guest.refusals]).toEqual([
    [''],
    ['settings-changed'],
    ['not-host', 'not-host'],
  ]);
  expect(JSON.stringify(guest.received)).not.toContain(corridor(40));
});

test('removing a maze keeps the turn, and removing the last goes back to generated mazes', () => {
  const { party, host, race } = listOf(2, 3, 4);
  race();
  for (const maze of [0, 0]) host.ask({ type: 'remove-maze', maze });
  expect([host.session.room.playlist.mazes.map(({ id }) => id), race(true)]).toEqual([[1, 2], 3]);
  for (const maze of [1, 2]) host.ask({ type: 'remove-maze', maze });
  host.ask({ ...START, sameMaze: true });
  expect(party.room.phase.race.level.maze.cols).toBe(31);
});

test("the party's card keeps the list, and a plain card clears it", () => {
  const { host } = listOf(2, 3);
  host.ask({ type: 'configure', settings: PRESETS['Party cup'] });
  expect(titlesFor(host)).toHaveLength(2);
  host.ask({ type: 'configure', settings: PRESETS.Chase });
  expect([titlesFor(host), host.session.room.settings.customMaze]).toEqual([[], null]);
});

test('a maze is listed once, and the list has a limit', () => {
  const { host } = listOf(2, 2, ...range(MAX_LISTED_MAZES).map((at) => at + 3));
  expect([titlesFor(host).length, host.refusals]).toEqual([MAX_LISTED_MAZES, ['playlist-full']]);
});
