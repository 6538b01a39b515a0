import { expect, test } from 'vitest';
import TOUR_COURSES from '../../../server/engine/levels/tour-courses.json' with { type: 'json' };
import { DOWN, LEFT, opposite, pointOf, RIGHT } from '../../../shared/maze/grid.js';
import { wayAhead } from '../../../shared/mechanics/arrow/arrows.js';
import { goalOf } from '../../../shared/mechanics/arrow/goal.js';
import { HUNTERS, huntNumbers, RUNNERS } from '../../../shared/mechanics/hunt/hunt.js';
import { junctionNumbers } from '../../../shared/mechanics/junctions.js';
import { teamNumbers } from '../../../shared/mechanics/teams/teams.js';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import { claim, tap } from '../../../shared/race/commands.js';
import { checkLevel } from '../../../shared/race/level.js';
import { RULES } from '../../../shared/race/rules.js';
import { tileAhead } from '../../../shared/race/state.js';
import { startingState } from '../../../shared/step/start.js';
import { step, stepTo } from '../../../shared/step/step.js';
import { mazeWithEveryFeature } from '../../support/courses.js';
import { levelOf } from '../../support/levels.js';
import { slowPlayerOnStage } from '../../support/stages.js';

const arrowsFor = (level, state, racer = 0) =>
  wayAhead(
    level,
    state.racers[racer],
    goalOf(level, state, racer, () => true),
  ).filter(({ isChoice }) => isChoice);
const described = (level, arrows) => arrows.map(({ tile, way }) => [...pointOf(level.maze, tile), way]);

test('on every maze of the tour, a racer who waits and then follows the arrow takes a quickest way out', () => {
  for (const maze of [...TOUR_COURSES.map((course) => course.maze), mazeWithEveryFeature(2)]) {
    const level = checkLevel(decodeLayout(maze), junctionNumbers.addTo(RULES));
    let state = startingState(level, [level.keys.length], [], [], [0]);
    while (state.racers[0].finishTick === null && state.tick < 2 * level.parTicks) {
      const [racer] = state.racers;
      const [arrow] = arrowsFor(level, state);
      // The way may turn back from a key in mid-corridor, where nobody stops.
      const turnsBack = arrow?.way === opposite(racer.heading) && arrow.tile === tileAhead(level, racer);
      const isDue = !racer.moving || turnsBack;
      state = step(level, state, isDue ? [{ tick: state.tick + 1, racer: 0, action: tap(arrow.way) }] : []);
    }
    expect(state.racers[0].finishTick / level.parTicks).toBeCloseTo(1, 1);
  }
});

test('the next two junctions have arrows however far they are, and a bend has none', () => {
  const level = levelOf(`S${'.'.repeat(19)}######`, `${'#'.repeat(19)}......E`, `${'#'.repeat(21)}.#.##`);
  const running = stepTo(level, startingState(level, [0]), [{ tick: 1, racer: 0, action: tap(RIGHT) }], 5);
  expect(described(level, arrowsFor(level, running))).toEqual([
    [1, 21, RIGHT],
    [1, 23, RIGHT],
  ]);
});

test('a racer who is going the wrong way is turned round', () => {
  const level = levelOf('E..S......');
  const running = stepTo(level, startingState(level, [0]), [{ tick: 1, racer: 0, action: tap(RIGHT) }], 15);
  expect(described(level, arrowsFor(level, running))).toEqual([[0, 5, LEFT]]);
});

test('no arrow turns a racer round before they have the key', () => {
  const level = levelOf('E.S...K..');
  const after = (ticks) =>
    stepTo(level, startingState(level, [1]), [{ tick: 1, racer: 0, action: tap(RIGHT) }], ticks);
  expect([35, 40].map((ticks) => described(level, arrowsFor(level, after(ticks))))).toEqual([
    [],
    [[0, 6, LEFT]],
  ]);
});

test('a teammate is led to their own claim, past the claims of others, and then to the exit', () => {
  const level = { ...levelOf('K.S....K', '##.#####', '##E#####'), rules: teamNumbers.addTo(RULES) };
  const wayAfter = (...claims) => {
    const commands = claims.map(([racer, key]) => ({ tick: 1, racer, action: claim(key) }));
    return arrowsFor(level, step(level, startingState(level, [2, 2, 2], [0, 0, 0]), commands))[0].way;
  };
  expect([wayAfter(), wayAfter([0, 1]), wayAfter([1, 0]), wayAfter([1, 0], [2, 1])]).toEqual([
    LEFT,
    RIGHT,
    RIGHT,
    DOWN,
  ]);
});

test('a hunter is led to the runner', () => {
  const level = { ...levelOf('S...E...K'), rules: huntNumbers.addTo(RULES) };
  const state = startingState(level, [1, 1], [HUNTERS, RUNNERS]);
  expect([0, 1].map((racer) => arrowsFor(level, state, racer)[0].way)).toEqual([LEFT, RIGHT]);
});

test('with Relaxed and both helps, a player who takes a second over each press can open the second world', () => {
  const terms = { relaxed: true, helps: ['arrow', 'wait'] };
  const isWon = (stage) => [0, 1, 2].some((seed) => slowPlayerOnStage(stage, terms, seed).medal > 0);
  expect([0, 1, 2, 3, 4, 5].filter(isWon)).toHaveLength(6);
});
