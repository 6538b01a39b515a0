import { expect, test } from 'vitest';
import { Aim } from '../../client/input/aim.js';
import { tileSpot } from '../../client/picture/picture.js';
import { between, seedRandom } from '../../shared/base/random.js';
import { UNKNOWN } from '../../shared/maze/grid.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { hold } from '../../shared/race/commands.js';
import { checkLevel } from '../../shared/race/level.js';
import { seconds } from '../../shared/race/rules.js';
import { tileAhead } from '../../shared/race/state.js';
import { downhill } from '../../shared/routes/cost-field.js';
import { fieldFor, routesOf } from '../../shared/routes/plan.js';
import { startingState } from '../../shared/step/start.js';
import { step } from '../../shared/step/step.js';
import { courseOf, mazeWithEveryFeature } from '../support/courses.js';

/** Runs a lone racer. `hand` is asked on every tick, and may point the aim or give an action of its own. */
function run(level, ticks, hand, tiles = level.maze.tiles) {
  const [aim, actions, visited] = [new Aim(), [], new Set()];
  const scenery = { level, explored: { ...level.maze, tiles, features: level.features } };
  let state = startingState(level, [level.keys.length]);
  while (state.tick < ticks && state.racers[0].finishTick === null) {
    const action = hand(aim, state.racers[0], state.tick) ?? aim.steer(scenery, state.racers[0], state.tick);
    if (action !== null) actions.push(action);
    state = step(level, state, action === null ? [] : [{ tick: state.tick + 1, racer: 0, action }]);
    visited.add(state.racers[0].tile);
  }
  return { racer: state.racers[0], actions, visited, aim };
}

const clickOnce = (goal) => (aim, _, tick) => (tick === 0 ? aim.point(goal, true) : undefined);

const FORKS = ['S......', '##.#.##', '##.#.##', '####..E'];

test('a click takes the racer round the corners to a spot nearby, even if it lands on the wall', () => {
  const { racer, aim } = run(courseOf(...FORKS), seconds(3), clickOnce({ x: 4.7, y: 2 }));
  expect([racer.finishTick, aim.goal]).toEqual([90, null]);
});

test('a click on a far exit does not solve the maze', () => {
  const level = courseOf('...........', '.#########.', 'S........#E');
  expect(run(level, seconds(9), clickOnce({ x: 10, y: 2 })).racer).toMatchObject({
    finishTick: null,
    moving: false,
  });
});

test('a click finds no way through what fog hides', () => {
  const level = courseOf('...', '.#.', 'S#E');
  const tiles = level.maze.tiles.map((tile, at) => (at < 3 ? UNKNOWN : tile));
  const finishes = (seen) =>
    run(level, seconds(3), clickOnce({ x: 2, y: 2 }), seen).racer.finishTick !== null;
  expect([finishes(level.maze.tiles), finishes(tiles)]).toEqual([true, false]);
});

test('a key takes over from a click', () => {
  const hand = (aim, racer, tick) => (tick === 5 ? hold(0) : clickOnce({ x: 4, y: 2 })(aim, racer, tick));
  expect(run(courseOf(...FORKS), seconds(3), hand).racer).toMatchObject({ tile: 6, moving: false });
});

test('a pointer that is held still keeps the racer near it, with few presses', () => {
  const hand = (aim) => aim.point({ x: 8, y: 0 }, false);
  const { visited, actions } = run(courseOf('S...................E'), seconds(10), hand);
  expect(Math.max(...visited)).toBeLessThan(12);
  expect(actions.length).toBeLessThan(35);
});

test.each([1, 2, 3, 4, 5])('one rough click a second gets through maze %i, with every feature', (seed) => {
  const level = checkLevel(decodeLayout(mazeWithEveryFeature(seed, 1)));
  const random = seedRandom(`hand ${seed}`);
  const hand = (aim, racer, tick) => {
    if (tick % seconds(1) !== 0) return;
    const field = fieldFor(routesOf(level), racer.keys ? undefined : 0, racer.keys);
    const { x, y } = tileSpot(
      level.maze,
      downhill(field, tileAhead(level, racer), 8).at(-1) ?? tileAhead(level, racer),
    );
    aim.point({ x: x + between(random, -0.7, 0.7), y: y + between(random, -0.7, 0.7) }, true);
  };
  const { racer, actions } = run(level, seconds(120), hand);
  expect(racer.finishTick ?? Infinity).toBeLessThan(level.parTicks * 1.5);
  expect(actions.every((action) => action >= 4 && action < 8)).toBe(true);
});
