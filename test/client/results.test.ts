import { describe, expect, test } from 'vitest';
import { Commentary } from '../../client/picture/commentary.js';
import { MODE_VIEWS } from '../../client/ui/modes/index.js';
import { standingsOf } from '../../server/engine/race/race.js';
import { placesBy, podiumOf } from '../../shared/formats/match.js';
import { RETIRE } from '../../shared/race/commands.js';
import { seconds } from '../../shared/race/rules.js';
import { speakIn } from '../support/language.js';
import { levelOf } from '../support/levels.js';
import { raceWithSides } from '../support/sides.js';

speakIn('en');

const LANE = levelOf('S.........E');

test.each([
  [[9, 7, 5, 3], { 1: 1, 2: 1, 3: 1 }],
  [[9, 9, 9, 9, 3], { 1: 4 }],
  [[9, 7, 5, 5, 3], { 1: 1, 2: 1, 3: 2 }],
  [[9, 9, 5, 5], { 1: 2, 3: 2 }],
])('the podium for %j has everyone who shares a place', (points, counts) => {
  const scores = points.map((matchPoints) => ({ matchPoints }));
  const steps = podiumOf(placesBy(scores, 'matchPoints'));
  expect(Object.fromEntries(steps.map(({ place, entrants }) => [place, entrants.length]))).toEqual(counts);
});

describe('the words are true', () => {
  test.each([
    [1, 'The run ends at its first maze.'],
    [2, 'The run ends with 1 maze escaped.'],
    [4, 'The run ends with 3 mazes escaped.'],
  ])('when maze %i of an Escape is lost', (maze, summary) => {
    const rows = standingsOf(raceWithSides('escape', LANE, [0]).race);
    const room = { format: { name: 'streak', records: {} }, settings: { difficulty: 'easy' } };
    expect(MODE_VIEWS.escape.summary({ rows, streakMaze: { maze } }, room)).toBe(summary);
  });

  test.each([
    [[], 'The hunters win!', '0 of 2 runners got out. They win if at least half do.'],
    [[0], 'The hunters win!', 'The only runner did not get out.'],
    [[0, 1], 'Nobody wins', 'Every runner left.'],
  ])('when the runners %j leave a hunt', (leavers, headline, summary) => {
    const { race, press, run } = raceWithSides('hunt', LANE, [0, 0, 1]);
    for (const racer of leavers) press(racer, RETIRE);
    run(1);
    const results = { rows: standingsOf(race) };
    expect([MODE_VIEWS.hunt.headline(results), MODE_VIEWS.hunt.summary(results)]).toEqual([
      headline,
      summary,
    ]);
  });

  test('when racers are level, and so nobody has taken the lead', () => {
    const { race, run } = raceWithSides('party', LANE, [0, 0]);
    const commentary = new Commentary(null);
    while (race.state.tick < seconds(6)) {
      run(10);
      expect(commentary.calloutAt(race.state, standingsOf(race))).toBeNull();
    }
  });
});
