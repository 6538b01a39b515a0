import { describe, expect, test } from 'vitest';
import { newChaser, planStride } from '../../server/engine/bots/chaser.js';
import { currentObjective } from '../../server/engine/bots/navigation.js';
import { newRival, think } from '../../server/engine/bots/rival.js';
import { advance, createRace, isOver, standingsOf, submit } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { seedRandom } from '../../shared/base/random.js';
import { flood } from '../../shared/maze/bfs.js';
import { neighbour, UNKNOWN, WALL } from '../../shared/maze/grid.js';
import { deckFor } from '../../shared/mechanics/powers/dealing.js';
import { MODES } from '../../shared/modes/index.js';
import { isBarrier, isStride } from '../../shared/race/commands.js';
import { tilesInSight } from '../../shared/race/fog.js';
import { RULES, seconds } from '../../shared/race/rules.js';
import { SKILLS, TRAITS } from '../../shared/race/skills.js';
import { newRacer } from '../../shared/race/state.js';
import { LATE_TICKS, RIVAL_LEAD_TICKS } from '../../shared/race/timing.js';
import { viewFor } from '../../shared/race/view.js';
import { downhill } from '../../shared/routes/cost-field.js';
import { mapRoutes } from '../../shared/routes/plan.js';
import { startingState } from '../../shared/step/start.js';
import { playBotRace } from '../support/bot-races.js';
import { buildLevel, levelOf } from '../support/levels.js';

const FIELD = SKILLS.map((skill) => TRAITS[skill]);
const busyLevel = (seed) =>
  buildLevel(seed, { world: 'neon', size: 'medium', style: 'wilson', keys: 3, lairs: 6 });

/** A hunt frozen with racers on these tiles, and every chaser already awake. */
function huntOf(level, racers, seed = 'hunt') {
  const chasers = level.lairs.map((tile, index) => ({
    ...newChaser(level, { index, tile, nextTick: 1 }),
    mode: 'hunting',
    modeUntil: Infinity,
  }));
  const state = {
    tick: 0,
    racers: racers.map((racer) => ({ ...newRacer(level), tile: racer.tile ?? racer, ...racer })),
    chasers: [],
  };
  return {
    mode: 'race',
    pending: [],
    level,
    routes: mapRoutes(level),
    state,
    chasers,
    random: seedRandom(seed),
  };
}

describe('chasers', () => {
  test('take each step along a shortest path to the target as it stood, and stay 600 ms ahead', () => {
    const race = createRace({ level: busyLevel('steps'), fog: false, seed: 'steps', traits: FIELD });
    let checked = 0;
    while (!isOver(race)) {
      for (const stride of advance(race, race.state.tick + 1).filter(isStride)) {
        const { target } = race.chasers[stride.chaser];
        const { distance } = flood(race.level.maze, [target]);
        const next =
          stride.direction === null ? stride.tile : neighbour(race.level.maze, stride.tile, stride.direction);
        expect(distance[next]).toBe(Math.max(0, distance[stride.tile] - 1));
        if (stride.chaser % 3 !== 1 && stride.prey !== null)
          expect(target).toBe(race.state.racers[stride.prey].tile);
        checked++;
      }
      expect(Math.min(...race.chasers.map(({ nextTick }) => nextTick))).toBeGreaterThan(
        race.state.tick + LATE_TICKS + 36,
      );
    }
    expect(checked).toBeGreaterThan(500);
  });

  test('a pursuer goes for the nearest racer who can be caught', () => {
    const level = levelOf('S.........L.....E');
    const preyAmong = (racers) => {
      const hunt = huntOf(level, racers);
      return planStride(hunt.chasers[0], hunt).prey;
    };
    expect(preyAmong([2, 13])).toBe(1);
    expect(preyAmong([2, { tile: 13, protectedUntil: 99 }])).toBe(0);
    expect(preyAmong([{ tile: 13, finishTick: 1 }])).toBeNull();
  });

  test('an ambusher aims ahead of the racer, and a guard waits until someone comes near', () => {
    const level = levelOf('S.............................K..L.L.L..E');
    const far = huntOf(level, [2]);
    for (const chaser of far.chasers) planStride(chaser, far);
    expect(far.chasers.slice(0, 2).map(({ target }) => target)).toEqual([2, 16]);
    expect(far.chasers[2].prey).toBeNull();
    expect(Math.abs(far.chasers[2].target - far.chasers[2].post)).toBeLessThanOrEqual(5);
    const near = huntOf(level, [31]);
    expect(planStride(near.chasers[2], near).prey).toBe(0);
  });

  test('spread over the racers, and go home after a catch', () => {
    const hunt = huntOf(levelOf('S.........LL....E'), [4, 2]);
    expect(hunt.chasers.map((chaser) => planStride(chaser, hunt).prey)).toEqual([0, 1]);
    Object.assign(hunt.state.racers[0], { caughtBy: 0, stunnedUntil: RULES.stunTicks + 5 });
    expect(planStride(hunt.chasers[0], hunt)).toMatchObject({ prey: null, tile: 9, direction: 0 });
  });

  test('prefer neither humans nor bots', () => {
    const level = levelOf('S.........L.....E');
    const firstPicked = range(400).filter((seed) => {
      const hunt = huntOf(level, [3, 3], `tie ${seed}`);
      return planStride(hunt.chasers[0], hunt).prey === 0;
    });
    expect(Math.abs(firstPicked.length - 200)).toBeLessThan(35);

    // A human who presses exactly what a bot did is hunted in exactly the same way.
    const lineup = { level: busyLevel('f1'), fog: false, seed: 'f1' };
    const bots = createRace({ ...lineup, traits: [TRAITS.normal, TRAITS.hard] });
    advance(bots, 1200);
    const mixed = createRace({ ...lineup, traits: [null, TRAITS.hard] });
    for (const { tick, action } of bots.log.filter(({ racer }) => racer === 0))
      submit(mixed, 0, action, tick, tick);
    advance(mixed, 1200);
    expect(mixed.log.filter(isStride)).toEqual(bots.log.filter(isStride));
  });
});

describe('rivals', () => {
  test.each([false, true])('all finish, the better levels sooner (fog: %s)', (fog) => {
    const races = range(12).map((seed) => standingsOf(playBotRace(seed, FIELD, { fog, world: 'neon' })));
    expect(races.flat().filter(({ finishTick }) => finishTick === null)).toEqual([]);
    const totals = FIELD.map((_, racer) =>
      races.reduce((sum, rows) => sum + rows.find((row) => row.racer === racer).finishTick, 0),
    );
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  });

  test('in fog, have time to finish after an unlucky search', () => {
    const { state, level } = playBotRace(183, [TRAITS.normal, TRAITS.easy], { fog: true });
    expect(state.racers[1].finishTick).toBeGreaterThan(4 * level.parTicks + seconds(60));
  });

  test('in fog, keep to their key for a while when a wall spoils the way, and then think again', () => {
    const level = levelOf('K..S.....K', '..........', '..........', '.........E');
    const planner = {
      known: { level, fog: true },
      traits: TRAITS.normal,
      ring: newRacer(level),
      from: level.start,
    };
    const chosen = currentObjective(null, { ...planner, tick: 0 });
    for (const tile of [2, 12, 22]) level.maze.tiles[tile] = WALL;
    const planAt = (tick) => {
      const { goals, field } = currentObjective(chosen, { ...planner, tick });
      return { goals, steps: downhill(field, level.start, Infinity).length };
    };
    expect(planAt(seconds(1))).toEqual({ goals: [0], steps: 9 });
    expect(planAt(seconds(3))).toEqual({ goals: [9], steps: 6 });
  });

  test('in fog, predict their own racers exactly from a view a frame', () => {
    const level = { ...busyLevel('views'), rules: MODES.party.rules({ powers: true }) };
    const deck = deckFor(true, false);
    const race = createRace({
      mode: 'party',
      level,
      fog: true,
      seed: 'views',
      traits: [...FIELD, ...FIELD],
      deck,
    });
    const foreseen = new Map();
    while (!isOver(race)) {
      const predicted = race.rivals.map(({ racer, predicted: { racers } }) => racers[racer]);
      foreseen.set(race.rivals[0].predicted.tick, predicted);
      advance(race, race.state.tick + 1);
      if (race.state.tick >= RIVAL_LEAD_TICKS)
        expect(race.state.racers).toEqual(foreseen.get(race.state.tick));
    }
    expect(race.log.filter(isBarrier).length).toBeGreaterThan(3);
  });

  test.each([false, true])('run the same race however often the server breaks off (fog: %s)', (fog) => {
    const setup = { level: busyLevel('breaks'), fog, seed: 'breaks', traits: FIELD };
    const [whole, broken] = [createRace(setup), createRace(setup, () => false)];
    expect(broken.rivals.at(-1).predicted.tick).toBe(0);
    advance(whole, 900);
    while (broken.state.tick < 900) advance(broken, 900, () => false);
    expect(broken.log).toEqual(whole.log);
  });

  test('in fog, know only what was in sight of where they have run', () => {
    const race = playBotRace(3, FIELD, { fog: true, world: 'neon' });
    race.trails.forEach((route, racer) => {
      const seen = new Set(route.flatMap((tile) => tilesInSight(race.level.maze, tile)));
      const { tiles } = viewFor(race, racer).level.maze;
      expect([...tiles.keys()].filter((tile) => tiles[tile] !== UNKNOWN && !seen.has(tile))).toEqual([]);
      expect(tiles).toContain(UNKNOWN);
    });
  });

  test.each([
    ['an open hall', ['S.....', '......', '..K...', '.....E']],
    ['a maze without a border', ['S.#..', '..#.#', '#....', '..##.', '.#..E']],
    ['a key beside a dead end', ['.K.S..E']],
  ])('finish in %s', (_, rows) => {
    for (const fog of [false, true]) {
      const race = createRace({ level: levelOf(...rows), fog, seed: 'odd', traits: FIELD });
      advance(race, Infinity);
      expect(race.state.racers.every(({ finishTick }) => finishTick !== null)).toBe(true);
    }
  });

  test('need nothing but a view', () => {
    const level = levelOf('E..S');
    const state = startingState(level, [level.keys.length]);
    const rival = newRival(0, TRAITS.expert, seedRandom('view'), state);
    const commands = range(60).flatMap(() => think(rival, { level, state, pending: [], fog: false }));
    expect(commands[0].action).toBe(6);
    expect(rival.predicted.racers[0].finishTick).not.toBeNull();
  });
});
