import { expect, test } from 'vitest';
import { DOWN, LEFT, pointOf, RIGHT, tileAt, UP } from '../../shared/maze/grid.js';
import { idleTick } from '../../shared/mechanics/idleness.js';
import { junctionNumbers, junctionState } from '../../shared/mechanics/junctions.js';
import { POWER_NAMES } from '../../shared/mechanics/powers/names.js';
import { teamNumbers } from '../../shared/mechanics/teams/teams.js';
import { partyMode } from '../../shared/modes/party.js';
import { hold, POWER, tap } from '../../shared/race/commands.js';
import { RULES, seconds } from '../../shared/race/rules.js';
import { startingState } from '../../shared/step/start.js';
import { stepTo } from '../../shared/step/step.js';
import { levelOf } from '../support/levels.js';

const PARTY = partyMode.rules({ powers: true });
const withWaiting = (level, rules = RULES) => ({ ...level, rules: junctionNumbers.addTo(rules) });
const press = (tick, action, racer = 0) => ({ tick, racer, action });
const deal = (power) => ({
  tick: 1,
  effect: 'deal',
  target: 0,
  source: null,
  amount: POWER_NAMES.indexOf(power),
});

/** Racer 0 waits at junctions, and racer 1 does not. */
const play = (level, commands, ticks = 400) =>
  stepTo(level, startingState(level, [0, 0], [], [], [0]), commands, ticks);

function placeAfter(level, commands, ticks) {
  const [racer] = play(level, commands, ticks).racers;
  return [...pointOf(level.maze, racer.tile), racer.moving];
}

const COMB = withWaiting(levelOf('S...........E', '####.###.####', '####.###.####'));
const HOOK = withWaiting(levelOf('S...#####', '###.#####', '###.....E', '######.##', '######.##'));
const HALL = withWaiting(levelOf('##.....##', 'S.......E', '##.....##'));

test.each([tap, hold])(
  'one press takes a racer to the next junction and no further, however long it is held',
  (action) => {
    expect(placeAfter(COMB, [press(1, action(RIGHT))])).toEqual([0, 4, false]);
    expect(placeAfter(COMB, [press(1, action(RIGHT)), press(100, action(RIGHT))])).toEqual([0, 8, false]);
  },
);

test('another racer in the same race runs on', () => {
  expect(play(COMB, [press(1, tap(RIGHT), 1)]).racers[1].finishTick).toBe(120);
});

test('an early press is kept round bends for the next junction, and costs no time there', () => {
  expect(placeAfter(HOOK, [press(1, tap(RIGHT))])).toEqual([2, 6, false]);
  expect(placeAfter(HOOK, [press(1, tap(RIGHT)), press(5, tap(DOWN))])).toEqual([4, 6, false]);
  expect(play(HOOK, [press(1, tap(RIGHT)), press(25, tap(RIGHT))]).racers[0].finishTick).toBe(100);
});

test('a kept press for a way that the junction lacks is dropped there', () => {
  const [racer] = play(COMB, [press(1, tap(RIGHT)), press(5, tap(UP))]).racers;
  expect([racer.tile, racer.moving, junctionState.of(racer).kept]).toEqual([4, false, null]);
});

test('a long swipe is one press', () => {
  const swipe = [1, 13, 25].map((tick) => press(tick, tap(RIGHT)));
  expect(placeAfter(COMB, swipe)).toEqual([0, 4, false]);
});

test('turning round is at once, and forgets the kept press', () => {
  const commands = [press(1, tap(RIGHT)), press(50, tap(RIGHT)), press(55, tap(DOWN)), press(70, tap(LEFT))];
  expect(placeAfter(COMB, commands)).toEqual([0, 4, false]);
});

test('the last press of a countdown aims the start', () => {
  const cross = withWaiting(levelOf('S...E', '.####', '.####'));
  expect(placeAfter(cross, [press(1, tap(RIGHT)), press(1, tap(DOWN))])).toEqual([2, 0, false]);
});

test('in a hall a tap is one step, and a held key crosses it', () => {
  const inside = (action) => placeAfter(HALL, [press(1, hold(RIGHT)), press(50, action(RIGHT))]);
  expect(placeAfter(HALL, [press(1, hold(RIGHT))])).toEqual([1, 2, false]);
  expect([inside(tap), inside(hold)]).toEqual([
    [1, 3, false],
    [1, 8, false],
  ]);
});

test('a portal that opens on a corridor is a junction, and a gate that is shut to the racer makes none', () => {
  const plain = levelOf('S........', '####.###.', 'E........');
  const at = (row, col) => tileAt(plain.maze, row, col);
  const having = (...features) => withWaiting({ ...plain, features: new Map(features) });
  const portals = having(
    [at(0, 2), { kind: 'portal', to: at(2, 6) }],
    [at(2, 6), { kind: 'portal', to: at(0, 2) }],
  );
  expect(placeAfter(portals, [press(1, tap(RIGHT))])).toEqual([2, 6, false]);
  const gated = having([at(1, 4), { kind: 'gate', way: UP }]);
  expect(placeAfter(gated, [press(1, tap(RIGHT))])).toEqual([2, 4, false]);
});

test('Guide runs through junctions, and uses up a kept press', () => {
  const level = withWaiting(levelOf(`S${'.'.repeat(39)}E`, `####.${'#'.repeat(29)}.######`), PARTY);
  const commands = [deal('guide'), press(2, tap(RIGHT)), press(5, tap(DOWN)), press(10, POWER)];
  expect(placeAfter(level, commands)).toEqual([0, 34, false]);
});

test('a Drill goes through a wall from a junction, and the racer waits on the other side', () => {
  const level = withWaiting(levelOf('####.####', 'S........', '########.', 'E........'), PARTY);
  const commands = [deal('drill'), press(2, tap(RIGHT)), press(60, POWER), press(100, tap(DOWN))];
  expect(placeAfter(level, commands)).toEqual([3, 4, false]);
});

test('a stand-in does not wait, and comes three times as late to someone who does', () => {
  const level = withWaiting(COMB, teamNumbers.addTo(RULES));
  const state = play(level, [], 0);
  expect([0, 1].map((racer) => idleTick(level, state, racer))).toEqual([seconds(9), seconds(3)]);
  expect(play(level, [{ ...press(1, tap(RIGHT)), byStandIn: true }]).racers[0].finishTick).toBe(120);
});
