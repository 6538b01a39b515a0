import { expect, test } from 'vitest';
import { withGhosts } from '../../client/picture/ghost-rows.js';
import { Playback } from '../../client/picture/playback.js';
import { ghostVerdict } from '../../client/ui/results/ghost-verdict.js';
import { range } from '../../shared/base/lists.js';
import { parseReplay } from '../../shared/protocol/replay-check.js';
import { SKILLS } from '../../shared/race/skills.js';
import { speakIn } from '../support/language.js';
import { partyOf } from '../support/party.js';

speakIn('en');

const row = (finishTick, stepsLeft = 0, place = 1) => ({
  entrant: { id: 'p1' },
  place,
  finishTick,
  stepsLeft,
  shareLeft: stepsLeft / 100,
  retired: false,
});

test.each([
  [row(100), row(130), [1, 2], 'You beat the ghost!', '0.50 s faster'],
  [row(130), row(100), [2, 1], 'The ghost wins', '0.50 s faster'],
  [row(100), row(100), [1, 1], 'A dead heat', 'tied'],
  [row(null, 9), row(100), [2, 1], 'The ghost wins', 'you did not'],
])('a ghost is a row with a place, and there is a verdict (%#)', (mine, ghost, places, title, detail) => {
  const rows = withGhosts([mine], [ghost], true);
  expect([undefined, true].map((is) => rows.find(({ isGhost }) => isGhost === is).place)).toEqual(places);
  expect(ghostVerdict(mine, ghost)).toEqual([title, expect.stringContaining(detail)]);
});

test("among rivals a ghost is listed by its time, and takes nobody's place", () => {
  expect(withGhosts([row(100), row(200, 0, 2)], [row(150)], false).map(({ place }) => place)).toEqual([
    1, 0, 2,
  ]);
});

test('a replay of 11 has every row of its results, whatever places its file was edited to list', () => {
  const [party, host] = partyOf(1, { rivals: range(10).map((index) => SKILLS[index % 4]) });
  const placesIn = (rows) => rows.map(({ racer, place }) => [racer, place]);
  const places = placesIn(party.race(host).rows);
  const { file } = party.records[0];
  const edited = {
    ...file,
    results: file.results.toReversed().map((each, index) => ({ ...each, place: index + 1 })),
  };
  expect(places).toHaveLength(11);
  expect(placesIn(parseReplay(JSON.stringify(edited)).results)).toEqual(places);
  expect(placesIn(new Playback(edited).results())).toEqual(places);
});
