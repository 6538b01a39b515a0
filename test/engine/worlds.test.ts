import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Ghost } from '../../client/picture/ghost.js';
import { newChaser, planStride } from '../../server/engine/bots/chaser.js';
import { parRangeTicks } from '../../server/engine/levels/build.js';
import { advance, createRace } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { seedRandom } from '../../shared/base/random.js';
import { bfsPath, flood } from '../../shared/maze/bfs.js';
import { kindsIn, featuresOfKind } from '../../shared/maze/features.js';
import { neighbour, openTiles, UNKNOWN, WALL, waysOut } from '../../shared/maze/grid.js';
import { WORLD_FEATURES, WORLD_NAMES } from '../../shared/maze/worlds.js';
import { PRESETS, SIZES } from '../../shared/modes/settings.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { recordingIn } from '../../shared/protocol/replay-file.js';
import { unpackRoute } from '../../shared/protocol/route-codec.js';
import { TRAITS } from '../../shared/race/skills.js';
import { routesOf } from '../../shared/routes/plan.js';
import { startingState } from '../../shared/step/start.js';
import { anyLevel, courseOf, kindsOn, mazeWithEveryFeature, OBSTACLE_COURSE } from '../support/courses.js';
import { buildLevel } from '../support/levels.js';
import { Party, partyOf, START } from '../support/party.js';
import { examine } from '../support/plain-search.js';

describe.each(WORLD_NAMES.slice(1))('%s', (world) => {
  const recipes = SIZES.flatMap((size) => [0, 1, 3, 6].map((keys) => ({ world, size, keys, lairs: keys })));
  const levels = recipes.map((recipe) => buildLevel(JSON.stringify(recipe), recipe));

  test('has its signature feature, a shape that is not square, and par in range', () => {
    levels.forEach((level, at) => {
      const [signature] = WORLD_FEATURES[world];
      const [min, max] = parRangeTicks(recipes[at]);
      expect(kindsIn(level.features)).toContain(
        signature === 'door' && level.keys.length === 0 ? 'gate' : signature,
      );
      const { maze } = level;
      const cells = range(maze.tiles.length).filter(
        (tile) => (tile % maze.cols) % 2 && Math.floor(tile / maze.cols) % 2,
      );
      expect(cells.some((cell) => maze.tiles[cell] === WALL)).toBe(true);
      expect(level.parTicks >= min && level.parTicks <= max).toBe(true);
    });
  });

  test('is in one piece without its shortcuts, each of which saves a long way round', () => {
    for (const level of levels) {
      const tiles = level.maze.tiles.slice();
      const breaches = ['gate', 'door'].flatMap((kind) => [...featuresOfKind(level.features, kind).keys()]);
      for (const tile of breaches) tiles[tile] = WALL;
      const bare = { ...level.maze, tiles };
      expect(flood(bare, [level.start]).order).toHaveLength(openTiles(bare).length);
      for (const tile of breaches) {
        const [a, b] = waysOut(bare, tile).map((way) => neighbour(bare, tile, way));
        expect(bfsPath(bare, a, [b]).length).toBeGreaterThan(12);
      }
    }
  });

  test('has no trap, by a plain search', () => {
    for (const level of levels.slice(0, 7)) expect(examine(level).traps).toEqual([]);
  });
});

describe('a room', () => {
  const worldsOf = (settings, races) => {
    const [party, host] = partyOf(1, { customMaze: null, size: 'small', ...settings });
    return range(races).map(() => (host.ask(START), party.room.phase.race.level.world));
  };

  test('begins on the plain world and shows all five in a cup, unless the host picks one', () => {
    const mixed = worldsOf({ ...PRESETS['Party cup'], size: 'small' }, 5);
    expect([mixed[0], new Set(mixed)]).toEqual(['neon', new Set(WORLD_NAMES)]);
    expect(worldsOf({ world: 'castle' }, 2)).toEqual(['castle', 'castle']);
  });

  test.each([false, true])(
    'races every feature through a move, into results and a replay (fog: %s)',
    (fog) => {
      const customMaze = mazeWithEveryFeature(1);
      const [party, host] = partyOf(1, {
        customMaze,
        fog,
        world: 'marsh',
        mode: 'party',
        rivals: ['expert', 'easy'],
      });
      host.ask(START);
      party.run(9000, () => host.drive());
      party.move(true);
      const { race } = party.room.phase;
      expect(race.state.tick).toBeGreaterThan(300);
      const { rows } = party.finish([host]);
      for (const { racer, route } of rows)
        expect(unpackRoute(race.level, race.level.start, route)).toEqual(race.trails[racer]);
      const { level } = recordingIn(parseReplay(JSON.stringify(party.records[0].file)));
      expect(level).toMatchObject({ world: 'marsh', features: decodeLayout(customMaze).features });
    },
  );

  test('shows a ghost over every feature, on a maze that it knows even in fog', () => {
    const [party, host] = partyOf(1, { customMaze: OBSTACLE_COURSE, fog: true });
    const { rows } = party.race(host);
    const ghost = new Ghost(party.records[0].file, 0);
    host.ask(START);
    expect(ghost.runsOn(host.session.race.scenery.level)).toBe(true);
    expect(ghost.figuresAt(rows[0].finishTick)).toMatchObject([{ x: 0, y: 2 }]);
  });

  test('in fog tells a racer of no feature on a tile that they have not been told of', () => {
    const party = new Party({ customMaze: mazeWithEveryFeature(1), fog: true });
    const host = party.join();
    host.ask(START);
    const all = party.room.phase.race.level.features;
    const { maze, features } = host.session.race.scenery.level;
    const atStart = features.size;
    party.run(12_000, () => host.drive());
    expect(features).toEqual(new Map([...all].filter(([tile]) => maze.tiles[tile] !== UNKNOWN)));
    expect([atStart < features.size, features.size < all.size]).toEqual([true, true]);
  });
});

describe('a chaser', () => {
  function tilesWalked(level, strides) {
    const chaser = {
      ...newChaser(level, { index: 0, tile: level.lairs[0], nextTick: 1 }),
      mode: 'hunting',
      modeUntil: Infinity,
    };
    const hunt = {
      mode: 'race',
      level,
      routes: routesOf(level),
      state: startingState(level, [0]),
      pending: [],
      chasers: [chaser],
      random: seedRandom('hunt'),
    };
    return range(strides).map(() => (planStride(chaser, hunt), chaser.tile));
  }

  test('takes a portal, and a gate that points its way', () => {
    expect(tilesWalked(courseOf('ES.1#1.L'), 4)).toEqual([6, 3, 2, 1]);
    expect(tilesWalked(courseOf('S<L', '.#.', '..E'), 2)).toEqual([1, 0]);
  });

  test('goes round a door, and a gate that points at it', () => {
    expect(tilesWalked(courseOf('SDL', '.#.', 'K.E'), 6)).toEqual([5, 8, 7, 6, 3, 0]);
    expect(tilesWalked(courseOf('S>L', '.#.', '..E'), 6)).toEqual([5, 8, 7, 6, 3, 0]);
  });

  test('that cannot get home rests where it is, and hunts again', () => {
    const race = createRace({ level: courseOf('E...S...<.L'), fog: false, seed: 'home', traits: [null] });
    advance(race, 1500);
    expect(race.state.racers[0].catches).toBeGreaterThan(2);
  });
});

describe('rivals', () => {
  const perfect = { latePercent: 0, wrongTurnPercent: 0, dash: 'never' };

  test('above Easy go round the mud, and all take a portal', () => {
    const kindsBy = (skill, level) => {
      const race = createRace({ level, fog: false, seed: 'mud', traits: [{ ...TRAITS[skill], ...perfect }] });
      advance(race, Infinity);
      return kindsOn(level, race.trails[0]);
    };
    const level = courseOf('S~~~.1#1', '.###.##.', '.....##E');
    expect(Object.keys(TRAITS).map((skill) => kindsBy(skill, level))).toEqual([
      ['mud', 'portal'],
      ['portal'],
      ['portal'],
      ['portal'],
    ]);
  });

  test('finish any maze that the proof passes, in fog too', () => {
    const property = fc.property(anyLevel, fc.boolean(), (drawn, fog) => {
      const race = createRace({
        level: { ...drawn, lairs: [] },
        fog,
        seed: 'any',
        traits: Object.values(TRAITS),
      });
      advance(race, Infinity);
      expect(race.state.racers.map(({ finishTick }) => finishTick)).not.toContain(null);
    });
    fc.assert(property, { seed: 14, numRuns: 150 });
  });
});
