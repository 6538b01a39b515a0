import { expect, test } from 'vitest';
import { isOver, standingsOf } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { LEFT, RIGHT } from '../../shared/maze/grid.js';
import { HUNTERS, isHunter, RUNNERS } from '../../shared/mechanics/hunt/hunt.js';
import { huntScore } from '../../shared/modes/hunt.js';
import { MODES } from '../../shared/modes/index.js';
import { DASH, isStride, RETIRE, tap } from '../../shared/race/commands.js';
import { isWin } from '../../shared/race/standings.js';
import { racerPosition } from '../../shared/race/state.js';
import { courseOf } from '../support/courses.js';
import { levelOf } from '../support/levels.js';
import { playRound } from '../support/mode-rounds.js';
import { raceWithSides } from '../support/sides.js';
import { statesOf } from '../support/racers.js';

const LANE = levelOf(`E${'.'.repeat(9)}S${'.'.repeat(29)}L`);
const SIDES = [HUNTERS, RUNNERS, RUNNERS];
const stridesOf = ({ log }, chaser) => log.filter((each) => isStride(each) && each.chaser === chaser);

test('a spark touches nobody, takes no key and never finishes', () => {
  const { press, run, racer } = raceWithSides('hunt', levelOf('E.K.S.L'), SIDES);
  press(0, tap(LEFT));
  run(55);
  expect({ ...racer(0), ...statesOf(racer(0)) }).toMatchObject({ tile: 0, finishTick: null, ownKeys: 0 });
  expect(racer(1).catches).toBe(0);
});

test('a beast keeps about seven steps behind its spark, and catches up after a dash', () => {
  const { press, run, racer, race } = raceWithSides('hunt', levelOf(`ES${'.'.repeat(80)}L`), SIDES);
  const gaps = [];
  press(0, tap(LEFT));
  for (const second of range(7)) {
    if (second === 3) press(0, DASH);
    run(60);
    gaps.push(race.state.chasers[0].tile - racer(0).tile);
  }
  expect(Math.max(...gaps)).toBeLessThanOrEqual(10);
  expect(gaps.at(-1)).toBeLessThanOrEqual(gaps[2]);
  expect(gaps[2]).toBeGreaterThanOrEqual(6);
});

test("a beast takes the shortest way to its spark, through doors, and not the spark's own way", () => {
  const game = raceWithSides('hunt', courseOf('SKE####', '.#L.D..', '.#.###.', '.......'), SIDES);
  game.place(0, { tile: 13 });
  game.run(200);
  expect([...new Set(stridesOf(game.race, 0).map(({ tile }) => tile))]).toEqual([9, 10, 11, 12, 13]);
});

test('a runner is slowed inside the ring, through walls too, but not while dashing', () => {
  const level = levelOf(`S${'.'.repeat(30)}E`, `.${'#'.repeat(31)}`, `..L${'.'.repeat(29)}`);
  const { press, run, racer } = raceWithSides('hunt', level, SIDES);
  run(1);
  for (const [index, action] of [
    [1, tap(RIGHT)],
    [2, tap(RIGHT)],
    [2, DASH],
  ])
    press(index, action);
  run(10);
  expect([1, 2].map((index) => racerPosition(level.maze, racer(index)).x)).toEqual([260, 700]);
  run(120);
  expect(statesOf(racer(1)).isAfraid).toBe(false);
});

test('a second catch turns a runner, whose own beast rises there only after the stun', () => {
  const game = raceWithSides('hunt', LANE, SIDES);
  const { racer, race } = game;
  game.place(2, { tile: 0 });
  game.place(0, { tile: 10 });
  game.runUntil(() => racer(1).catches === 1);
  expect(isHunter(racer(1))).toBe(false);
  game.runUntil(() => racer(1).catches === 2);
  const [{ stunnedUntil }, states] = [racer(1), statesOf(racer(1))];
  game.run(200);
  expect(states).toMatchObject({ isHunter: true, side: RUNNERS, captors: [0, 0] });
  expect(stridesOf(race, 1)[0]).toMatchObject({ tick: stunnedUntil, tile: 10 });
  expect(racer(1).catches).toBe(2);
});

test.each([
  { out: 1, winners: [0], points: [8, 3, 1, 1] },
  { out: 2, winners: [1, 2], points: [3, 3, 3, 1] },
])('with $out of three runners out, the winners are $winners', ({ out, winners, points }) => {
  const game = raceWithSides('hunt', LANE, [...SIDES, RUNNERS]);
  for (const index of range(out)) game.press(index + 1, tap(LEFT));
  game.place(0, { tile: 10 });
  game.run(Infinity);
  const rows = standingsOf(game.race).toSorted((a, b) => a.racer - b.racer);
  expect(rows.filter(isWin).map(({ racer }) => racer)).toEqual(winners);
  expect(rows.map((row) => MODES.hunt.points(row, rows))).toEqual(points);
});

test('the beast of a hunter who has left hunts by itself', () => {
  const game = raceWithSides('hunt', LANE, SIDES);
  game.press(0, RETIRE);
  game.runUntil(() => game.racer(1).catches > 0);
  expect(isOver(game.race)).toBe(false);
});

test('in a maze with no lair, hunters begin on the exit', () => {
  expect(raceWithSides('hunt', levelOf('S...E'), SIDES).racer(0).tile).toBe(4);
});

test('two bot hunters who begin on one side of a runner come at them from both', () => {
  const level = levelOf('L.......', 'L######.', '.######.', '.######.', 'S.......', '####E###');
  const game = raceWithSides('hunt', level, [HUNTERS, HUNTERS, RUNNERS], { skills: ['expert', 'expert'] });
  game.place(2, { tile: 34 });
  game.run(300);
  const cameFrom = (hunter) => game.race.trails[hunter][game.race.trails[hunter].indexOf(34) - 1];
  expect([cameFrom(0), cameFrom(1)]).toEqual([35, 33]);
});

test('bots play both sides to an end, and each side wins some', () => {
  const rounds = range(6).map((seed) => playRound(seed, 'Hunt', ['normal', 'normal', 'hard', 'hard']).race);
  expect(rounds.every((race) => race.state.tick < MODES.hunt.timeLimitTicks(race.level))).toBe(true);
  expect(new Set(rounds.map(({ state }) => huntScore(state).out < huntScore(state).needed)).size).toBe(2);
});
