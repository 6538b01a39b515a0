import { afterEach, expect, test, vi } from 'vitest';

import { HeldDirections } from '../../client/input/held.js';
import { CUES, cuesBetween } from '../../client/picture/cues.js';
import { costOfLeaving } from '../../client/ui/lobby/cost-of-leaving.js';
import { linkToShare } from '../../client/ui/parts/share-link.js';
import { clockText, ordinal } from '../../client/languages/words.js';
import { RIGHT, UP } from '../../shared/maze/grid.js';
import { normaliseCode } from '../../shared/protocol/room-code.js';
import { DASH, hold, RELEASE } from '../../shared/race/commands.js';
import { TICK_MS } from '../../shared/race/rules.js';
import { speakIn } from '../support/language.js';
import { linkOf } from '../support/levels.js';
import { Party } from '../support/party.js';

speakIn('en');

afterEach(() => void vi.useRealTimers());

const LAN = 'http://192.168.1.5:3000/';

test.each([
  [
    'http://localhost:3000/',
    'https://example.org:8443/maze',
    LAN,
    'https://example.org:8443/maze/r/X',
    'anyone',
  ],
  ['https://party.example/', null, LAN, 'https://party.example/r/X', 'anyone'],
  ['http://localhost:3000/', null, LAN, `${LAN}r/X`, 'lan'],
  ['http://[::1]:3000/', null, null, 'http://[::1]:3000/r/X', 'this-machine'],
])('an invite from %s, with public URL %s', (base, publicUrl, lanUrl, url, reach) => {
  const lanLinks = lanUrl ? [{ adapter: 'Wi-Fi', url: lanUrl }] : [];
  expect(linkToShare(base, { publicUrl, lanLinks }, 'r/X', 'http://a-network-that-is-gone/')).toEqual({
    url,
    reach,
  });
});

test('a code may be typed loosely or pasted as a link', () => {
  expect([' bcf ghj', 'BCF-GHJ', 'https://example.org/maze/r/bcfghj?x'].map(normaliseCode)).toEqual([
    'BCFGHJ',
    'BCFGHJ',
    'BCFGHJ',
  ]);
});

test('times and places read well', () => {
  expect([clockText(3599, 1), clockText(3661), clockText(0)]).toEqual(['1:00.0', '1:01.02', '0:00.00']);
  expect([1, 2, 3, 11, 22].map(ordinal)).toEqual(['1st', '2nd', '3rd', '11th', '22nd']);
});

test('a tap made while another key is held gets its chance before the held key returns', () => {
  vi.useFakeTimers();
  const actions = [];
  const held = new HeldDirections((action) => actions.push(action), TICK_MS);
  held.press('right', RIGHT);
  held.press('up', UP);
  held.release('up');
  vi.advanceTimersByTime(350);
  expect(actions).toEqual([hold(RIGHT), hold(UP), RELEASE]);
  vi.advanceTimersByTime(100);
  expect(actions.at(-1)).toBe(hold(RIGHT));
});

test.each([
  [true, ['key', 'exit-open', 'dash', 'near-miss', 'finish']],
  [false, ['key', 'exit-open', 'caught', 'finish']],
])('each event of a race gives one cue (dashing: %s)', (dashes, expected) => {
  const party = new Party({ customMaze: linkOf('S.K..........L.....E') });
  const host = party.join();
  host.ask({ type: 'start', sameMaze: false });
  const { race } = host.session;
  const cues = [];
  let shown = race.picture(0);
  party.runUntil(
    () => host.session.results,
    () => {
      host.drive();
      const picture = race.picture(0);
      if (dashes && Math.abs(picture.chasers[0]?.x - picture.racers[0].x) < 2) host.session.act(DASH);
      cues.push(...cuesBetween(shown, picture).map(({ kind }) => kind));
      shown = picture;
    },
  );
  expect(cues).toEqual(expected.map((name) => CUES[name]));
});

test.each([
  ['a regular', { id: 'p1' }, false],
  ["a regular's second tab", { id: 'p2', firstId: 'p1' }, false],
  ['a guest', { id: 'p3' }, true],
])('whether %s is told that a locked room will keep them out', (_, me, isTold) => {
  const room = { members: [me, { id: 'p4' }], locked: true, group: { regulars: [{ id: 'p1' }] } };
  expect(costOfLeaving(room, me).includes('cannot come back')).toBe(isTold);
});
