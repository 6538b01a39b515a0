import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMaze } from '../../shared/index.js';
import { range, sum } from '../../shared/base/lists.js';
import { STYLES } from '../../shared/maze/styles.js';
import { attempt, mazeRows, rowsOf } from '../support/maze-files.js';

/** `bits` are for north, east, south and west. */
function masksOf(rows, bits = [1, 2, 4, 8], wall = 1) {
  const cells = (length) => range(length >> 1).map((at) => at * 2 + 1);
  return cells(rows.length).map((y) =>
    cells(rows[0].length).map((x) => {
      const sides = [rows[y - 1][x], rows[y][x + 1], rows[y + 1][x], rows[y][x - 1]];
      return sum(bits.filter((_, side) => sides[side] === wall));
    }),
  );
}

const binary = (mask) => mask.toString(2).padStart(4, '0');
const lines = (masks, write, between) => masks.map((row) => row.map(write).join(between)).join('\n');
const hex = (masks) => lines(masks, (mask) => mask.toString(16).toUpperCase(), '');
const records = (masks) =>
  masks[0].flatMap((_, col) =>
    masks.map((row, at) => `"(${at + 1}, ${col + 1})",${binary(row[col]).split('').join()}`),
  );
const FORMS = [
  hex,
  (masks) => lines(masks, binary, ' '),
  (masks) => lines(masks, String, ';'),
  (masks) => lines(masks, (mask) => `"${mask}"`, ','),
  (masks) => lines(masks, (mask) => mask.toExponential(3), ' '),
  (masks) => `maze = ${JSON.stringify(masks)}`,
  (masks) => ['cell,a,b,c,d', ...records(masks)].join('\n'),
];

const files = fc.record({
  rows: fc
    .tuple(fc.constantFrom(...STYLES), fc.constantFrom(11, 15, 45), fc.nat(), fc.boolean())
    .map((choices) => mazeRows(...choices)),
  bits: fc.shuffledSubarray([1, 2, 4, 8], { minLength: 4 }),
  wall: fc.constantFrom(0, 1),
  write: fc.constantFrom(...FORMS),
});

test('masks read back, whichever bit is which side, and whether a set bit is a wall or a passage', () => {
  const property = fc.property(files, ({ rows, bits, wall, write }) => {
    const { maze, notes } = parseMaze(write(masksOf(rows, bits, wall)));
    expect(rowsOf(maze)).toEqual(rows);
    expect(notes).toContain('Each value is read as a cell, with a bit for each of its four sides.');
  });
  fc.assert(property, { seed: 20, numRuns: 200 });
});

test('a wall that only one of its two cells has is an error', () => {
  const property = fc.property(files, fc.nat(3), fc.nat(4), ({ rows, bits, wall, write }, row, col) => {
    const masks = masksOf(rows, bits, wall);
    masks[row][col] ^= bits[2];
    expect(attempt(() => parseMaze(write(masks)))).toBe('sides-differ');
  });
  fc.assert(property, { seed: 21, numRuns: 100 });
});

test.each(['?', '', '16'])('a row of masks with %j in it is not skipped as a caption', (slip) => {
  for (const row of [0, 3, 6]) {
    const masks = masksOf(mazeRows('prim', 15, 2));
    masks[row][0] = slip;
    expect(() => parseMaze(masks.join('\n'))).toThrow(`Line ${row + 1} should hold 7 values`);
  }
});

test('a hall with hardly a wall reads back, and a field with a few numbers in it is no hall', () => {
  const isWall = (y, x) => y % 20 === 0 || x % 20 === 0 || (y % 2 === 0 && x % 2 === 0);
  const hall = range(21).map((y) => range(21).map((x) => Number(isWall(y, x))));
  expect(rowsOf(parseMaze(hex(masksOf(hall))).maze)).toEqual(hall);
  const field = range(30).map((y) => range(30).map((x) => (y === 25 && x < 8 ? Math.max(1, x - 3) : 0)));
  expect(parseMaze(field.join('\n'), { wall: '1', open: '0,2,3,4' }).maze.rows).toBe(30);
});

test('the ends under masks count cells, as x,y', () => {
  const text = `${hex(masksOf(mazeRows('prim', 11, 1, true)))}\n\n0,3\n4,1\n`;
  expect(parseMaze(text)).toMatchObject({ start: [7, 1], exits: [[3, 9]] });
});

test('digits that do not agree as masks are not read as masks', () => {
  const property = fc.property(fc.array(fc.nat(9), { minLength: 25, maxLength: 25 }), (digits) => {
    const text = range(5).map((row) => digits.slice(row * 5, row * 5 + 5));
    expect(['sides-differ', 11]).not.toContain(attempt(() => parseMaze(text.join('\n')).maze.rows));
  });
  fc.assert(property, { seed: 22, numRuns: 300 });
});
