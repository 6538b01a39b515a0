import { expect, test } from 'vitest';
import { CUES, cuesBetween, featureCue } from '../../client/picture/cues.js';
import { hindranceOf, objectiveOf } from '../../client/ui/race/objective.js';
import { DOWN, RIGHT } from '../../shared/maze/grid.js';
import { encodeLayout } from '../../shared/protocol/maze-link.js';
import { draftOf } from '../support/courses.js';
import { speakIn } from '../support/language.js';
import { Party } from '../support/party.js';

function raceOn(...rows) {
  const party = new Party({ customMaze: encodeLayout(draftOf(...rows)) });
  const host = party.join();
  host.ask({ type: 'start', sameMaze: false });
  return { party, host, race: host.session.race };
}

test('a floor, a door and a portal each give one cue', () => {
  const { party, host, race } = raceOn('S~~==.K.>.D..1', '##############', 'E...1.........');
  const cues = [];
  let shown = race.picture(0);
  party.runUntil(
    () => host.session.results,
    () => {
      host.drive();
      const picture = race.picture(0);
      cues.push(...cuesBetween(shown, picture).map(({ kind }) => kind));
      shown = picture;
    },
  );
  const names = ['mud', 'boost', 'key', 'exit-open', 'door', 'portal', 'finish'];
  expect(cues).toEqual(names.map((name) => CUES[name] ?? featureCue(name)));
});

test.each([
  ['in mud', { tile: 1, moving: true }, 'Mud!'],
  ['on a lane', { tile: 2, moving: true }, 'Collect'],
  ['before a door', { tile: 3, wish: RIGHT }, 'That door needs key 1'],
  ['before a gate', { tile: 0, wish: DOWN }, 'That gate goes the other way'],
  ['on a gate, with mud behind it', { tile: 6, wish: DOWN }, 'That gate goes the other way'],
])('a racer %s is told what holds them up, if anything', (_, place, words) => {
  speakIn('en');
  const { race } = raceOn('S~=.DE', '^##.##', '~..K##');
  const racer = { ...race.picture(0).state.racers[0], steps: 1, ...place };
  expect(hindranceOf(race.scenery, racer, 1000) ?? objectiveOf(race.scenery, racer)).toContain(words);
});
