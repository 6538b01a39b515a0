import { describe, expect, test } from 'vitest';
import { Playback } from '../../client/picture/playback.js';
import { outcomeText } from '../../client/ui/results/results-table.js';
import { standingsOf } from '../../server/engine/race/race.js';
import { sum } from '../../shared/base/lists.js';
import { LEFT, RIGHT } from '../../shared/maze/grid.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { tap } from '../../shared/race/commands.js';
import { releasedText } from '../support/fixtures.js';
import { speakIn } from '../support/language.js';
import { levelOf, linkOf } from '../support/levels.js';
import { partyOf, START } from '../support/party.js';
import { raceWithSides } from '../support/sides.js';

speakIn('en');

const LONG = `S${'.'.repeat(59)}E`;
const byRacer = (rows, read) => rows.toSorted((a, b) => a.racer - b.racer).map(read);
const scoresIn = (rows) => byRacer(rows, ({ place, points, absent }) => ({ place, points, absent }));
const replayed = (file) => new Playback(parseReplay(JSON.stringify(file))).results();

describe('a key', () => {
  const keysIn = ({ race }) => byRacer(standingsOf(race), ({ deeds }) => deeds.keys);
  const LANE = levelOf('S..K..K..E');

  test('scores for the first teammate to reach it, though another passes before it is shared', () => {
    const game = raceWithSides('escape', LANE, [0, 0]);
    game.press(1, tap(RIGHT));
    game.run(10);
    game.press(0, tap(RIGHT));
    game.run(200);
    expect(keysIn(game)).toEqual([0, 2]);
  });

  test('that two reach together scores for the one who has fewer, and once for each team', () => {
    const game = raceWithSides('teams', LANE, [0, 0, 1]);
    for (const racer of [0, 1, 2]) game.press(racer, tap(RIGHT));
    game.run(200);
    expect(keysIn(game)).toEqual([1, 1, 2]);
  });

  test('scores for every runner of a hunt, since each needs their own', () => {
    const game = raceWithSides('hunt', levelOf('S..K..K..........E'), [0, 0, 1]);
    for (const racer of [0, 1]) game.press(racer, tap(RIGHT));
    game.run(70);
    expect(keysIn(game)).toEqual([2, 2, 0]);
  });
});

describe('rows that read the same share a place', () => {
  const shown = ({ race }, hasHandicaps) =>
    byRacer(standingsOf(race), (row) => [outcomeText(row, hasHandicaps), row.place]);

  test('by steps', () => {
    const game = raceWithSides('race', levelOf(LONG), [0, 0, 0]);
    game.place(0, { tile: 5, progress: 42 });
    game.place(1, { tile: 5, progress: 378 });
    game.place(2, { tile: 4 });
    expect(shown(game)).toEqual([
      ['55 steps to go', 1],
      ['55 steps to go', 1],
      ['56 steps to go', 3],
    ]);
  });

  test('by percent, where they need different keys', () => {
    const level = levelOf(`...S${'.'.repeat(120)}KE`);
    const game = raceWithSides('party', level, [0, 0, 0, 0], { keysNeeded: [0, 1, 1, 1] });
    game.place(0, { tile: 64, progress: 42 });
    game.place(1, { tile: 64, progress: 210 });
    game.place(2, { tile: 0 });
    expect(shown(game, true)).toEqual([
      ['50% to go', 1],
      ['50% to go', 1],
      ['100% to go', 3],
      ['100% to go', 3],
    ]);
  });

  test('among those who left, who are ahead of those who did not play', () => {
    const game = raceWithSides('race', levelOf(LONG), [0, 0, 0]);
    game.place(0, { tile: 5, steps: 5, retired: true });
    game.place(1, { tile: 9, steps: 9, retired: true });
    game.place(2, { retired: true });
    expect(shown(game)).toEqual([
      ['Left', 1],
      ['Left', 1],
      ['Did not play', 3],
    ]);
  });
});

describe('a replay has the places and points of its room', () => {
  /** One finishes, two stand still, and one is away. */
  function raceWithAnAbsentee(settings) {
    const [party, host, ...guests] = partyOf(4, settings);
    guests[0].drop();
    host.ask(START);
    party.run(3100);
    guests[1].session.act(tap(LEFT));
    return { rows: party.finish([host]).rows, file: party.records[0].file };
  }

  test.each(['race', 'party', 'teams', 'escape', 'hunt'])('when someone never came to %s', (mode) => {
    const { rows, file } = raceWithAnAbsentee({ mode, customMaze: linkOf(LONG) });
    expect(scoresIn(rows)[1]).toMatchObject({ absent: true, points: 0 });
    expect(scoresIn(replayed(file))).toEqual(scoresIn(rows));
    expect(parseReplay(JSON.stringify(file)).results).toEqual(file.results);
  });

  test('from a release that did not list who was away', () => {
    const { rows, file } = raceWithAnAbsentee({});
    expect(scoresIn(rows).map(({ place }) => place)).toEqual([1, 4, 2, 2]);
    expect(scoresIn(replayed({ ...file, absent: undefined }))).toEqual(scoresIn(rows));
  });

  test('from a release that scored a key for everyone who passed it', () => {
    const [party, ...guests] = partyOf(2, { mode: 'escape', customMaze: linkOf('S..K..K..E') });
    party.race(guests[0], guests);
    const { file } = party.records[0];
    const keysIn = (each) => sum(replayed(each).map(({ deeds }) => deeds.keys));
    expect([file, { ...file, absent: undefined }].map(keysIn)).toEqual([2, 4]);
  });

  test.each(['open', 'fog', 'leaver', 'hard-limit', 'custom'])('from the first release (%s)', (name) => {
    const file = JSON.parse(releasedText(`replay-${name}.json`));
    const placesIn = (rows) => byRacer(rows, ({ place }) => place);
    expect(placesIn(replayed(file))).toEqual(placesIn(file.results));
  });
});
