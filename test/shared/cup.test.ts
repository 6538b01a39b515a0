import { describe, expect, test } from 'vitest';
import { range } from '../../shared/base/lists.js';
import { awardsFor } from '../../shared/formats/cup/awards.js';
import { waitsFor } from '../../shared/formats/cup/final.js';
import { firstHandicap, handicapInFinal, nextHandicap } from '../../shared/formats/cup/handicap.js';
import { addTallies, newStats, talliesPassedOn, tallyOf } from '../../shared/formats/cup/tally.js';
import { matchWinners, placesBy } from '../../shared/formats/match.js';

describe('a handicap', () => {
  const changes = (places, { keys = 3, keysInMaze = 6, ...others } = {}) => {
    const rows = places.map((place, at) => ({ place, steps: 9, keysNeeded: keys, ...others[at] }));
    return rows.map((row) => nextHandicap({ keys }, row, rows, keysInMaze).keys - keys);
  };

  test.each([[[0]], [[1, -1]], [[1, 0, -1]], [[1, 0, 0, -1]], [[1, 1, 0, -1, -1]], [[1, 1, 0, 0, -1, -1]]])(
    'moves by thirds of the field: %j',
    (due) => {
      expect(changes(due.map((_, at) => at + 1))).toEqual(due);
    },
  );

  test('moves alike for those who share a place, and not at all if everyone does', () => {
    expect(changes([1, 2, 2, 4, 5, 6])).toEqual([1, 1, 1, 0, -1, -1]);
    expect(changes([1, 1, 1])).toEqual([0, 0, 0]);
  });

  test('stays for whoever left or never moved, and they are no part of the field', () => {
    const others = { 2: { steps: 0 }, 3: { retired: true }, 4: { absent: true } };
    expect(changes([1, 2, 3, 4, 5], others)).toEqual([1, -1, 0, 0, 0]);
  });

  test('stays between one and the keys in the maze, and outlasts a maze with fewer', () => {
    expect([changes([1, 2], { keys: 6 }), changes([1, 2], { keys: 1 })]).toEqual([
      [0, -1],
      [1, 0],
    ]);
    expect(changes([1, 2], { keys: 5, keysInMaze: 2, 0: { keysNeeded: 2 } })[0]).toBe(0);
  });

  test('moves one key towards the start for the final, unless the host has just set it', () => {
    const inFinal = (reason) => range(6).map((index) => handicapInFinal({ keys: index + 1, reason }, 3).keys);
    expect([inFinal('kept'), inFinal('host')]).toEqual([
      [2, 3, 3, 3, 4, 5],
      [1, 2, 3, 4, 5, 6],
    ]);
  });

  test('begins in the middle of the room for a latecomer', () => {
    const others = [2, 5, 5].map((keys) => ({ keys, reason: 'kept' }));
    expect([firstHandicap(3, []), firstHandicap(3, [...others, { keys: 1, reason: 'host' }])]).toEqual([
      { keys: 3, reason: 'start' },
      { keys: 5, reason: 'joined' },
    ]);
  });
});

describe('the final', () => {
  const scoresOf = (points) => Object.entries(points).map(([id, matchPoints]) => ({ id, matchPoints }));

  test("lets the leader go at once, and the rest up to 5 s later, which one round's swing makes", () => {
    const scores = scoresOf({ gone: 40, a: 20, b: 20, c: 19, d: 13, e: 5 });
    expect(waitsFor(['a', 'b', 'c', 'd', 'e', 'latecomer'], scores)).toEqual([0, 0, 42, 300, 300, 300]);
  });

  test('waits up to half a second for each racer in a crowd, and never more than 10 s', () => {
    const longest = (count) => waitsFor(range(count).map(String), scoresOf({ 0: 99 })).at(-1) / 60;
    expect([2, 10, 13, 20, 32].map(longest)).toEqual([5, 5, 6.5, 10, 10]);
  });

  test('sets the places, and those who missed it follow on points', () => {
    const finals = { first: { place: 1, hasWon: true }, second: { place: 2, hasWon: false } };
    const scores = scoresOf({ low: 3, high: 30, second: 20, first: 5 }).map((each) => ({
      ...each,
      final: finals[each.id],
    }));
    expect(placesBy(scores, 'matchPoints').map(({ entrant, place }) => `${place} ${entrant.id}`)).toEqual([
      '1 first',
      '2 second',
      '3 high',
      '4 low',
    ]);
    expect(matchWinners(scores)).toMatchObject([{ id: 'first' }]);
  });
});

describe('awards', () => {
  const tallyWith = (feats) => ({ ...newStats().tally, hitsOn: {}, pipped: {}, ...feats });
  const racer = (id, skill, feats) => ({ entrant: { id, skill }, tally: tallyWith(feats) });
  const given = (...racers) =>
    awardsFor(racers).map(({ entrant, feat, count, against }) =>
      [entrant.id, feat, count, against?.id].join(' ').trim(),
    );

  test('go one each, to people first, for what stands out', () => {
    expect(
      given(
        racer('bot', 'easy', { hits: 9, drills: 4 }),
        racer('ace', null, { wins: 4, hits: 3 }),
        racer('pest', null, { wins: 2, hits: 8 }),
        racer('prey', null, { catches: 7 }),
      ),
    ).toEqual(['ace wins 4', 'prey catches 7', 'pest hits 8', 'bot drills 4']);
  });

  test('are not given for what is hardly worth telling, or far less than someone else did', () => {
    const plain = racer('plain', null, { wins: 1, hits: 4, drills: 2, catches: 2, hitsOn: { ace: 1 } });
    expect(given(racer('ace', null, { hits: 10 }), plain)).toEqual(['ace hits 10']);
  });

  test('name who hit whom most, and who won a photo finish', () => {
    const [ann, bo] = [{ hits: 5, hitsOn: { bo: 1, cy: 4 } }, { pipped: { ann: 2 } }];
    expect(given(racer('ann', null, ann), racer('bo', null, bo), racer('cy', null, {}))).toEqual([
      'ann hitsOn 4 cy',
      'bo pipped 2 ann',
    ]);
  });

  test('count a rivalry by id over the rounds, and follow someone whose id changes', () => {
    const rows = [100, 130, 161].map((finishTick, at) => ({
      racer: at,
      place: at + 1,
      finishTick,
      entrant: { id: `p${at}` },
    }));
    const stats = [{ ...newStats(), victims: [2, 1, 2] }, newStats(), newStats()];
    const [first, second] = rows.map((row) => tallyOf(row, rows, stats, 200));
    expect([first.pipped, second.pipped]).toEqual([{ p1: 1 }, {}]);
    const tallies = { p0: addTallies(first, first), p1: second };
    expect(tallies.p0.hitsOn).toEqual({ p1: 2, p2: 4 });
    expect(talliesPassedOn(tallies, 'p1', 'p2')).toMatchObject({
      p0: { hitsOn: { p2: 6 }, pipped: { p2: 2 } },
      p2: {},
    });
  });
});
