import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../shared/index.js';
import { range } from '../../shared/base/lists.js';
import { exportMaze } from '../../shared/maze/export.js';
import { MAX_FEATURE_TILES } from '../../shared/maze/check-features.js';
import { FEATURES } from '../../shared/maze/features.js';
import { checkMaze } from '../../shared/maze/maze.js';
import { readMaze } from '../../shared/maze/read/index.js';
import { decodeLayout, encodeLayout, MAX_LINK_LENGTH } from '../../shared/protocol/maze-link.js';
import { checkLevel } from '../../shared/race/level.js';
import { anyDraft, draftOf } from '../support/courses.js';
import { linkOf } from '../support/levels.js';

const DRAFT = draftOf('S~=K>D.1', '########', 'E......1');
const EXPORT = `S..K....
########
E.......

Mazerush features, each at row,col from 0:
mud 0,1
boost 0,2
gate 0,4 right
door 0,5 key 0,3
portal 0,7 to 2,7
`;

test('any draft survives a round trip as an export and as a link', () => {
  const property = fc.property(anyDraft, (draft) => {
    const { maze, start, exits, keys, lairs, features } = readMaze(exportMaze(draft));
    expect({ maze, start, exits, keys, lairs, features }).toEqual(draft);
    expect(decodeLayout(encodeLayout(draft))).toEqual(draft);
  });
  fc.assert(property, { seed: 14, numRuns: 300 });
});

describe.each(Object.entries(FEATURES))('the feature %s', (kind, { codes: [first, last], example }) => {
  test('shares no link code with another', () => {
    const sharing = Object.entries(FEATURES).filter(([, { codes }]) => codes[0] <= last && codes[1] >= first);
    expect(sharing.map(([each]) => each)).toEqual([kind]);
  });

  test('goes from its example line through a link and back', () => {
    const rows = [
      'S.......',
      ...range(4).map(() => '........'),
      example.includes('key') ? '......KE' : '.......E',
    ];
    const text = `${rows.join('\n')}\n\nMazerush features, each at row,col from 0:\n${kind} ${example}\n`;
    expect(exportMaze(decodeLayout(encodeLayout(readMaze(text))))).toBe(text);
  });
});

describe('a link', () => {
  test('begins 2. only if the maze has features, and its text never changes', () => {
    expect(linkOf('S.K.E')).toMatch(/^1\./);
    expect(encodeLayout(DRAFT)).toBe('2.DIABQBDAAYfBAGBABBCCBHCGXQGH');
  });

  test('that is cut off anywhere is refused', () => {
    const link = encodeLayout(DRAFT);
    for (const length of range(link.length).slice(2))
      expect(() => decodeLayout(link.slice(0, length))).toThrow('cut off');
  });

  test('to the largest maze with the most features fits in a message', () => {
    const maze = checkMaze({ rows: 129, cols: 129, tiles: new Uint8Array(129 ** 2) });
    const last = (count, before) => range(count).map((at) => 129 ** 2 - 1 - before - at);
    // Gaps of 32 take two letters, and half of the features is as many as there is room for.
    const tiles = range(MAX_FEATURE_TILES).map((at) => (at < 480 ? 1 + 32 * at : 15_000 + at));
    const features = new Map(tiles.map((tile) => [tile, { kind: 'mud' }]));
    const layout = { maze, start: 0, exits: last(64, 0), keys: last(6, 64), lairs: last(6, 70), features };
    expect(encodeLayout(checkLevel(layout)).length).toBeLessThan(MAX_LINK_LENGTH);
  });
});

describe('an export', () => {
  test('lists its features under the art', () => {
    expect(exportMaze(DRAFT)).toBe(EXPORT);
  });

  test.each([
    ['in capitals, with Windows line ends', EXPORT.toUpperCase().replaceAll('\n', '\r\n')],
    [
      'with empty lines and other separators',
      EXPORT.replace(/^([a-z].*)$/gm, (line) => `\n${line.replace(/[ ,]/g, ';')};;`),
    ],
    ['under a title', `My castle\n\n${EXPORT}`],
  ])('reads the same %s', (_, text) => {
    expect(readMaze(text)).toMatchObject(DRAFT);
  });

  test.each([
    ['mud 0,1', 'mdu 0,1', "Line 6: A feature's line starts with one of"],
    ['mud 0,1', 'mud 1,1', 'Line 6: The mud 1,1 is on a wall.'],
    ['mud 0,1', 'mud -1,1', 'Line 6: The mud -1,1 is outside the maze'],
    ['mud 0,1', 'mud 0,1 0', 'Line 6: Write it like this: mud 1,2 1,3.'],
    ['mud 0,1', 'mud 0,2', 'Line 7: Tile 0,2 has a feature already.'],
    ['mud 0,1', 'mud 0,0', 'The mud at 0,0 is on the start'],
    [' right', '', 'Line 8: Write it like this: gate 1,2 right.'],
    ['key 0,3', 'key 2,3', 'The door at 0,5 has no key.'],
  ])('with "%s" spoilt as "%s" is refused', (good, bad, message) => {
    expect(() => readMaze(EXPORT.replace(good, bad))).toThrow(message);
  });

  test('keeps the order of lairs and keys, which decides their chasers and colours', () => {
    const draft = { ...draftOf('SL.LK', 'K.L.E'), lairs: [7, 1, 3], keys: [5, 4] };
    const text = exportMaze(draft);
    expect(text).toContain('keys in order 1,0 0,4\nlairs in order 1,2 0,1 0,3\n');
    expect(encodeLayout(readMaze(text))).toBe(encodeLayout(draft));
    expect(parseMaze(text).notes).toEqual([]);
    expect(() => readMaze(text.replace(' 0,3', ' 0,2'))).toThrow('Line 6: The order must name each');
  });

  test('of a draft with no exit yet keeps a feature where one would be assumed', () => {
    const draft = { ...draftOf('SE.', '..~'), exits: [] };
    expect(readMaze(exportMaze(draft))).toMatchObject(draft);
  });

  test('of any draft with no exit reads back with none, and cannot be solved until one is chosen', () => {
    const property = fc.property(anyDraft, fc.boolean(), (whole, isBare) => {
      const draft = { ...whole, exits: [], ...(isBare && { features: new Map() }) };
      expect(encodeLayout(readMaze(exportMaze(draft)))).toBe(encodeLayout(draft));
    });
    fc.assert(property, { seed: 15, numRuns: 100 });
    const text = exportMaze({ ...draftOf('S.E'), exits: [] });
    expect(() => parseMaze(text)).toThrow('The maze has no exit.');
    expect(readMaze(text, { to: [0, 1] }).exits).toEqual([1]);
  });

  test('that orders its exits still takes a chosen one', () => {
    expect(readMaze(exportMaze({ ...draftOf('SE.E'), exits: [3, 1] }), { to: [0, 2] }).exits).toEqual([2]);
  });
});
