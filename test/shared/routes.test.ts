import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { EVERY_KEY, landingOf, stepFrom } from '../../shared/maze/features.js';
import { DIRECTIONS, directionTo, openTiles, UNREACHED } from '../../shared/maze/grid.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { SIZES } from '../../shared/modes/settings.js';
import { tap } from '../../shared/race/commands.js';
import { proofOf } from '../../shared/race/level.js';
import { bestRoute, parFor, routesOf } from '../../shared/routes/plan.js';
import { keysOfState, tileOfState } from '../../shared/routes/proof.js';
import { reachFrom, Search, tilesOnWayTo } from '../../shared/routes/reach.js';
import { startingState } from '../../shared/step/start.js';
import { step } from '../../shared/step/step.js';
import { anyLevel, anyUnprovenLevel, courseOf } from '../support/courses.js';
import { buildLevel } from '../support/levels.js';
import { examine } from '../support/plain-search.js';

/** Presses each step of a route as the racer reaches the tile before it, and returns the tick of the finish. */
function follow(level, route, keysNeeded) {
  const ways = route.slice(1).flatMap((tile, at) => directionTo(level.maze, route[at], tile) ?? []);
  let state = startingState(level, [keysNeeded]);
  for (const [taken, way] of ways.entries()) {
    state = step(level, state, [{ tick: state.tick + 1, racer: 0, action: tap(way) }]);
    while (state.racers[0].steps === taken && state.racers[0].moving) state = step(level, state, []);
  }
  return state.racers[0].finishTick;
}

const anyBuiltLevel = fc
  .record({
    world: fc.constantFrom(...WORLD_NAMES),
    size: fc.constantFrom(...SIZES),
    keys: fc.nat(6),
    seed: fc.nat(),
  })
  .map(({ seed, ...recipe }) => buildLevel(String(seed), { ...recipe, lairs: 0 }));

describe('the planner', () => {
  test.each([
    ['built', anyBuiltLevel, 100],
    ['drawn anyhow', anyLevel, 500],
  ])(
    'gives routes that take exactly the time that it said, for any number of keys (%s)',
    (_, levels, numRuns) => {
      const property = fc.property(levels, (level) => {
        for (const needed of range(level.keys.length + 1))
          expect(follow(level, bestRoute(level, needed), needed)).toBe(parFor(level, needed));
      });
      fc.assert(property, { seed: 14, numRuns });
    },
  );

  test('takes the long quick way over the short slow one', () => {
    const level = courseOf('S~~~E', '.###.', '.....');
    expect([level.parTicks, bestRoute(level).length - 1]).toEqual([80, 8]);
  });

  test("fetches a door's key first, when that is quicker", () => {
    const level = courseOf('K.S.D.K', '###.##.', '###.##.', '###...E');
    expect([level.parTicks, bestRoute(level).slice(0, 3)]).toEqual([110, [2, 1, 0]]);
  });

  test("searches the very steps that a racer can take, with both of a portal's ends on its route", () => {
    const property = fc.property(anyUnprovenLevel, (level) => {
      const { next } = routesOf(level).graph;
      for (const tile of openTiles(level.maze))
        expect([...next.subarray(tile * 4, tile * 4 + 4)]).toEqual(
          DIRECTIONS.map((way) => stepFrom(level, tile, way, EVERY_KEY)),
        );
    });
    fc.assert(property, { seed: 14, numRuns: 200 });
    const level = courseOf('S.1#E.1');
    expect([bestRoute(level), landingOf(level, 2)]).toEqual([[0, 1, 2, 6, 5, 4], 6]);
  });
});

describe('the proof', () => {
  test('finds the same traps and the same par as a plain search', () => {
    const verdicts = new Set();
    const property = fc.property(anyUnprovenLevel, (level) => {
      const { traps, parTicks } = examine(level);
      const trapped = proofOf(level).trapped.map((state) => `${tileOfState(state)} ${keysOfState(state)}`);
      expect(new Set(trapped)).toEqual(new Set(traps.map(({ tile, held }) => `${tile} ${held}`)));
      expect(level.parTicks).toBe(parTicks);
      verdicts.add(parTicks === Infinity ? 'no way' : traps.length > 0 ? 'trap' : 'sound');
    });
    fc.assert(property, { seed: 14, numRuns: 600 });
    expect(verdicts.size).toBe(3);
  });

  test.each([
    ['a gate into a dead end', ['E.S.>..'], 'A racer could be trapped at 0,4, with no way to finish.'],
    ['a gate that can be passed without the key', ['K.S.>.E'], 'A racer could be trapped at 0,4,'],
    ['a key behind its own door', ['E.S.D.K'], 'no way through to the key at 0,6'],
    [
      'a key that cannot be brought back',
      ['E.S.>.K'],
      'no way to collect every key and then reach the exit at 0,0',
    ],
    ['a portal with one end', ['S.1.E'], 'The portal at 0,2 needs its other end.'],
    ['a portal into a wall', ['E.S.1#1'], 'The portal at 0,6 is walled in'],
    ['a portal beside a gate', ['S.1#1>E'], 'The portal at 0,4 needs a tile of floor'],
    [
      'a portal beside a key, which could be skipped',
      ['S.1.>.E', '#######', '1K#####'],
      'The portal at 2,0 needs a tile of floor',
    ],
    ['a portal beside an exit', ['S.1#1E'], 'The portal at 0,4 needs a tile of floor'],
    ['five pairs of portals', ['S.1.1.2.2.3.3.4.4.5.5.E'], 'at most 4 pairs'],
  ])('refuses %s', (_, rows, message) => {
    expect(() => courseOf(...rows)).toThrow(message);
  });

  test('passes a one-way course that cannot be got wrong', () => {
    expect(courseOf('S.K.>.E').parTicks).toBe(60);
  });
});

test('a search that goes only as far as it is asked finds what a whole one does, however often it is begun', () => {
  fc.assert(
    fc.property(anyLevel, fc.array(fc.tuple(fc.nat(), fc.nat(40)), { minLength: 5 }), (level, questions) => {
      const { graph } = routesOf(level);
      const search = new Search(graph);
      for (const from of [level.start, ...level.keys]) {
        const { steps, order } = reachFrom(graph, from, EVERY_KEY);
        search.begin(from, EVERY_KEY);
        for (const [lot, mostSteps] of questions) {
          const target = order[lot % order.length];
          const allowed = steps[target] <= mostSteps ? [steps[target]] : [steps[target], UNREACHED];
          expect(allowed).toContain(search.stepsTo(target, mostSteps));
        }
        const beside = stepFrom(level, from, search.wayTo(order.at(-1)) ?? 0, EVERY_KEY);
        if (order.length > 1)
          expect(reachFrom(graph, beside, EVERY_KEY).steps[order.at(-1)]).toBe(steps[order.at(-1)] - 1);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('the tiles on the way to a target are real steps through the features, and the fewest', () => {
  fc.assert(
    fc.property(anyLevel, (level) => {
      const { graph } = routesOf(level);
      const reach = reachFrom(graph, level.start, EVERY_KEY);
      for (const target of reach.order.slice(1)) {
        const path = [level.start, ...tilesOnWayTo(graph, reach, target), target];
        const isStep = (tile, at) =>
          DIRECTIONS.some((way) => stepFrom(level, path[at], way, EVERY_KEY) === tile);
        expect([path.length - 1, path.slice(1).every(isStep)]).toEqual([reach.steps[target], true]);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
