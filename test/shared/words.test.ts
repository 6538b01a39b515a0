import { describe, expect, test } from 'vitest';
import { distinctName } from '../../server/engine/room/seats/identity.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import { tidyText } from '../../shared/protocol/people.js';
import { normaliseCode } from '../../shared/protocol/room-code.js';
import { CORRIDOR } from '../support/levels.js';
import { partyOf } from '../support/party.js';

test.each([
  ['Burmese', 'လျှို့ဝှက်'],
  ['Tibetan', 'ཧྐྵྨླྺྼྻྂ'],
  ['Mongolian', 'ᠮᠣᠩᠭᠣᠯ\u202Fᠤᠨ'],
  ['Hindi', 'क्\u200Dषत्रिय'],
  ['Thai', 'น้ำผึ้ง'],
  ['Khmer', 'ស្ត្រី'],
  ['Hebrew', 'בְּרֵאשִׁ֖ית'],
  ['Arabic', 'مُحَمَّدٌ'],
  ['Vietnamese', 'Nguyễn'.normalize('NFD')],
  ['emoji', '1️⃣🏳️‍🌈'],
])('%s arrives whole, as a name and in chat', (_, word) => {
  const [, host, guest] = partyOf(2);
  host.ask({ type: 'appearance', name: word, look: host.me.look });
  host.ask({ type: 'chat', text: word });
  expect(guest.session.chat).toMatchObject([{ from: { name: word }, text: word }]);
});

test('a tower of marks is cut down', () => {
  expect([`a${'\u0301'.repeat(50)}`, `ก${'\u0E49'.repeat(50)}`].map((text) => tidyText(text).length)).toEqual(
    [5, 13],
  );
});

describe('a name', () => {
  const besides = (taken, wanted) => distinctName(tidyText(wanted), [{ name: taken }]);

  test.each([
    ['Sam', 'S\u200Bam'],
    ['Sam', 'Sam\u00AD\uFE0F'],
    ['Sam', 'Sam\u2800'],
    ['Sam', 'Ѕаm'],
    ['Sam', 'Ｓａｍ'],
    ['Bill', 'BiII'],
    ['Zoë', 'Zoe\u0308'],
    ['Jo Ann', 'Jo \u200B Ann'],
  ])('that looks like %s (%j) is numbered', (taken, wanted) => expect(besides(taken, wanted)).toMatch(/ 2$/));

  test.each([
    ['Sam', 'sam'],
    ['Zoe', 'Zoë'],
    ['田中', '田口中'],
  ])('beside %s may be %s', (taken, wanted) => expect(besides(taken, wanted)).toBe(wanted));

  test('at the length limit loses a whole letter to its number, and never half of one', () => {
    const long = `${'a'.repeat(20)}e\u0323\u0302z`;
    expect(besides(long, long)).toBe(`${'a'.repeat(20)} 2`);
  });

  test.each(['\u200B', '\u2800', '\u3164', '\u115F\u1160', '\u{1D159}', ' \u2060\u202F\u034F', '\u0301'])(
    'of %j is blank',
    (name) => expect(tidyText(name)).toBe(''),
  );
});

const LINK = 'https://example.org/r/maze/r/BCFGHJ';

test.each([
  `${LINK}.`,
  `${LINK}/).`,
  `<${LINK}>`,
  `**${LINK}**`,
  `_${LINK}_`,
  `[${LINK}](${LINK})`,
  `${LINK}。快来`,
  `${LINK}%3E`,
  `${LINK}%E2%80%8B`,
  `${LINK}?fbclid=x1#top`,
  `Race me: ${LINK}, now!`,
  `https://redirect.example/?u=${encodeURIComponent(LINK)}&h=1`,
  `https://redirect.example/?u=${encodeURIComponent(encodeURIComponent(LINK))}`,
  'The code is bcfghj.',
  '"BCF GHJ".',
  'BCF%20GHJ',
  'ＢＣＦＧＨＪ',
])('%s leads to the room', (text) => expect(normaliseCode(text)).toBe('BCFGHJ'));

test('a code with a letter too many is not taken for another room', () => {
  expect(normaliseCode(`${LINK}K`)).toBe('BCFGHJK');
});

test.each(['.', ').', '%3E', '%E3%80%82'])('a maze link opens with %s after it', (tail) => {
  expect(decodeLayout(CORRIDOR + tail)).toEqual(decodeLayout(CORRIDOR));
});
