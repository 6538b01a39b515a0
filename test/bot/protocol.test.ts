import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Pilot } from '../../bot/pilot.js';
import { practise, PROGRAM } from '../../bot/practice/race.js';
import { advance, createRace, submit } from '../../server/engine/race/race.js';
import { range } from '../../shared/base/lists.js';
import { OPEN, pointOf, straightDistance, tileAt, WALL } from '../../shared/maze/grid.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { meterState } from '../../shared/mechanics/powers/meter.js';
import { withPowers } from '../../shared/mechanics/powers/powers.js';
import { SIGHT_TILES, tilesInSight } from '../../shared/race/fog.js';
import { viewFor } from '../../shared/race/view.js';
import { bestRoute } from '../../shared/routes/plan.js';
import { courseOf } from '../support/courses.js';
import { buildLevel, levelOf } from '../support/levels.js';
import { plainAnswer, readQuestion, solverFrom } from './solvers.js';

const CLASSIC = levelOf('S.#..', '..#.#', '#....', '..##.', '.#..E');
const PROTOCOL = readFileSync('docs/bot-protocol.md', 'utf8');

/** One racer, until it is out or has made a mistake. Each answer comes `lateTicks` after its question. */
function fly(level, answer = plainAnswer, { fog = false, lateTicks = 0, often = false, prepare } = {}) {
  const race = createRace({ level, fog, seed: 'a', traits: [null] });
  prepare?.(race.state.racers[0]);
  const pilot = new Pilot(viewFor(race, 0), { racer: 0, raceNumber: 1, trail: [] });
  const questions = [];
  let open = null;
  let mistake;
  for (let tick = 0; tick < race.endTick && !mistake && !race.state.racers[0].finishTick; tick++) {
    pilot.see(viewFor(race, 0));
    const question = open ? null : pilot.question(often);
    if (question)
      questions.push((open = { question, tick, text: question.text, ...readQuestion(question.text) }));
    if (open && tick >= open.tick + lateTicks)
      [mistake, open] = [pilot.take(open.question, answer(open)), null];
    for (const action of pilot.presses()) submit(race, 0, action, tick + 1, tick);
    advance(race, tick + 1);
  }
  return { questions, mistake: mistake?.text, finishTick: race.state.racers[0].finishTick, race };
}

describe('a question', () => {
  test('is the one in the docs, with further lines before its last', () => {
    const [question, answer] = Array.from(PROTOCOL.matchAll(/```\n(.*?)```/gs), ([, block]) => block);
    const { questions, finishTick } = fly(CLASSIC, () => ({ path: answer.replace('path', '') }));
    const [{ text }] = questions;
    expect(text.replace(/(?<=goal 4 4\n).*(?=go\n$)/s, '')).toBe(question);
    expect([questions.length, finishTick]).toEqual([1, CLASSIC.parTicks]);
  });

  test('leads to the nearest key in steps, and then to the exit', () => {
    const { questions } = fly(levelOf('K#S..K', '.#.###', '....E#'));
    expect(questions.map(({ you, goal, lines }) => [you, goal, lines.need[0][0], lines.key?.length])).toEqual(
      [
        [[0, 2], [0, 5], 2, 2],
        [[0, 5], [0, 0], 1, 1],
        [[0, 0], [2, 4], 0, undefined],
      ],
    );
  });

  test('has gates, portals and locked doors as walls, each with its line', () => {
    const { questions } = fly(courseOf('S~=K.D.>.E', '.####.###.', '.1#1......'));
    const [first, second] = questions;
    const at = ({ maze }, ...points) => points.map((point) => maze.tiles[tileAt(maze, ...point)]);
    expect(at(first, [0, 1], [0, 5], [0, 7], [2, 1])).toEqual([OPEN, WALL, WALL, WALL]);
    expect(at(second, [0, 5], [0, 7])).toEqual([OPEN, WALL]);
    expect(first.lines).toMatchObject({
      mud: [[0, 1]],
      boost: [[0, 2]],
      door: [[0, 5, 0, 3]],
      gate: [[0, 7, 'right']],
      portal: [
        [2, 1, 2, 3],
        [2, 3, 2, 1],
      ],
    });
  });

  test('comes five times a second to a program that asks for that', () => {
    const ticksOf = (often) => fly(CLASSIC, plainAnswer, { often }).questions.map(({ tick }) => tick);
    expect([ticksOf(false), ticksOf(true)]).toEqual([[0], [0, 12, 24, 36, 48, 60]]);
  });

  test.each(['neon', 'marsh'])('in fog tells of nothing that has not been in sight, in %s', (world) => {
    const level = buildLevel('fog', { world, size: 'medium', keys: 3, lairs: 3 });
    const { questions, race } = fly(level, plainAnswer, { fog: true, often: true });
    const inSight = new Set();
    const reached = race.trails[0];
    let chasersSeen = 0;
    for (const { question, maze, lines } of questions) {
      const { steps } = question.known.state.racers[0];
      // The trail has a tile for each step and each turn in mid-step, so this is never too few.
      for (const tile of reached.slice(0, steps + 2))
        for (const each of tilesInSight(maze, tile)) inSight.add(each);
      const told = [
        ...range(maze.tiles.length).filter((tile) => maze.tiles[tile] === WALL),
        ...(lines.mud ?? []).map((at) => tileAt(maze, ...at)),
      ];
      expect(told.filter((tile) => !inSight.has(tile))).toEqual([]);
      for (const at of lines.chaser ?? []) {
        chasersSeen++;
        expect(straightDistance(maze, question.known.you, tileAt(maze, ...at))).toBeLessThanOrEqual(
          SIGHT_TILES + 1,
        );
      }
    }
    expect(chasersSeen).toBeGreaterThan(0);
    const unseen = questions[0].lines.unseen.reduce((count, [, first, last]) => count + last - first + 1, 0);
    expect(unseen).toBe(31 * 31 - tilesInSight(level.maze, level.start).length);
  });
});

describe('an answer', () => {
  test.each([
    ['(0,0) (0,1) (0,2)', 'Step 2 of the path goes from (0,1) into the wall at (0,2).'],
    ['(0,0) (1,1)', 'Step 1 of the path jumps from (0,0) to (1,1).'],
    ['0 0 0 9', 'Step 1 of the path goes to (0,9), outside the maze of 5 rows and 5 columns.'],
    ['4 4 3 4', 'The path starts at (4,4), but you are at (0,0). That is the goal, so reverse the path.'],
    ['0 1 1 1', 'The path starts at (0,1), but you are at (0,0). Put your own tile first.'],
    ['1 1 1 2', 'Count rows and columns from 0.'],
    ['3.0 0.0', 'The answer began "path 3.0 0.0".'],
    ['0 0 0', 'The answer "path 0 0 0" has an odd count of numbers.'],
    ['RRDD', 'answering "path RRDD", with no positions, but there is a way from (0,0) to (4,4).'],
    ['(np.int64(0), np.int64(0)) (1, 1)', 'jumps from (0,0) to (1,1)'],
  ])('of "%s" has its mistake named', (path, words) => {
    expect(fly(CLASSIC, () => ({ path: ` ${path}` })).mistake).toContain(words);
  });

  test('of no way is not blamed where the maze needs a gate', () => {
    expect(fly(courseOf('S.>.E')).mistake).toContain('needs a program that reads the gate and portal lines');
    expect(fly(courseOf('S.>.E'), () => ({ path: '0 0 0 1 0 2 0 3 0 4' })).finishTick).toBe(40);
  });

  test.each([60, 120])(
    'that is %i ticks late does not send a program that says often to and fro',
    (lateTicks) => {
      for (const seed of range(6)) {
        const level = buildLevel(`often ${seed}`, { world: 'neon', size: 'small', keys: 3, lairs: 0 });
        expect(fly(level, plainAnswer, { lateTicks, often: true }).finishTick).not.toBeNull();
      }
    },
  );

  test('is told of a gate, a door, and a column before its row', () => {
    const level = courseOf('.<.S.D.E', '.##.####', 'K...####');
    const mistakeIn = (path) => fly(level, () => ({ path })).mistake;
    expect(mistakeIn('0 3 0 4 0 5')).toContain('the door at (0,5) without its key');
    expect(mistakeIn('0 3 0 2 0 1 0 2')).toContain(
      "Step 3 of the path, from (0,1) to (0,2), goes against a gate's arrow",
    );
    expect(fly(levelOf('.S', '.E'), () => ({ path: '1 0 1 1' })).mistake).toContain('Give the row first');
  });

  test.each(WORLD_NAMES)('with the best route through the features is run in par, in %s', (world) => {
    for (const seed of range(5)) {
      const level = buildLevel(`par ${seed}`, { world, size: 'medium', keys: 3, lairs: 0 });
      const path = bestRoute(level)
        .map((tile) => pointOf(level.maze, tile))
        .join(' ');
      const { finishTick, questions } = fly(level, () => ({ path }));
      expect(questions).toHaveLength(1);
      // Each turn back costs the tick on which the racer touches its tile.
      expect(finishTick - level.parTicks).toBeLessThanOrEqual(level.keys.length * 2);
    }
  });

  test('of one step at a time loses no time', () => {
    const oneStep = (question) => ({ path: plainAnswer(question).path.split(' ').slice(0, 2).join(' ') });
    expect(fly(CLASSIC, oneStep).finishTick).toBe(CLASSIC.parTicks);
  });

  test('can dash, and drill through a wall', () => {
    const dashing = (question) => ({ ...plainAnswer(question), dash: '' });
    expect(fly(CLASSIC, dashing).finishTick).toBeLessThan(CLASSIC.parTicks - 20);
    const plain = levelOf('S.#.E', '.###.', '.....');
    const level = { ...plain, rules: withPowers(plain.rules) };
    const prepare = (racer) => meterState.change(racer, { held: 'drill' });
    const drilling = (question) =>
      question.lines.power?.[0][0] === 'drill'
        ? { path: '0 0 0 1 0 2 0 3 0 4', power: '' }
        : plainAnswer(question);
    expect(fly(level, drilling, { prepare }).finishTick).toBeLessThanOrEqual(42);
  });

  test.each(WORLD_NAMES)('that comes half a second late still finishes, in %s', (world) => {
    for (const fog of [false, true]) {
      const level = buildLevel('late', { world, size: 'small', keys: 2, lairs: 0 });
      expect(fly(level, plainAnswer, { fog, lateTicks: 30 })).toMatchObject({
        mistake: undefined,
        finishTick: expect.any(Number),
      });
    }
  });
});

test.each(WORLD_NAMES)('a program that reads only the grid finishes in %s, in fog too', async (world) => {
  for (const number of range(6)) {
    const { race, mistake } = await practise(
      solverFrom(),
      { seed: 'plain', world, fog: number % 2 === 1 },
      number + 1,
    );
    expect([mistake, race.state.racers[PROGRAM].finishTick]).toEqual([null, expect.any(Number)]);
  }
});
