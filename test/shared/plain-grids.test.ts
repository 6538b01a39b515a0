import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMaze } from '../../shared/index.js';
import { attempt, rowsOf } from '../support/maze-files.js';

const joined = (between) => (rows) => rows.map((row) => row.join(between)).join('\n');
const braced = (rows) => `{\n${rows.map((row) => `  {${row.join(', ')}}`).join(',\n')}\n};`;

const FORMS = {
  JSON: (rows) => JSON.stringify(rows),
  'indented JSON': (rows) => JSON.stringify(rows, null, 2),
  C: (rows) => `int maze[${rows.length}][${rows[0].length}] = ${braced(rows)}`,
  'C#': (rows) => `int[,] maze = new int[,] ${braced(rows)}`,
  Python: (rows) => `maze = [\n${rows.map((row) => `    [${row.join(', ')}],\n`).join('')}]`,
  digits: joined(''),
  'spaced digits': joined(' '),
  'digits under their size': (rows) => `${rows.length} ${rows[0].length}\n${joined('')(rows)}`,
  'spaced digits under their size': (rows) => `${rows.length} ${rows[0].length}\n${joined(' ')(rows)}`,
  CSV: joined(','),
  'CSV with spaces': joined(', '),
  'CSV with semicolons': joined(';'),
  TSV: joined('\t'),
};

const hasWallOnBorder = (rows) =>
  [rows[0], rows.at(-1), ...rows.map((row) => [row[0], row.at(-1)])].some((side) => side.includes(1));

/** Sparse and dense, with open first and last corners and some wall on the border. */
const plainGrids = fc
  .tuple(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 2, max: 12 }), fc.integer({ min: 1, max: 9 }))
  .chain(([height, width, tenths]) => {
    const tile = fc.noBias(fc.nat(9)).map((value) => Number(value < tenths));
    const row = fc.array(tile, { minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  })
  .map((rows) => {
    rows[0][0] = rows.at(-1)[rows[0].length - 1] = 0;
    return rows;
  })
  .filter(hasWallOnBorder);

test.each(Object.entries(FORMS))(
  'a plain grid as %s has 1 as its wall, and its corners as ends',
  (_, write) => {
    const property = fc.property(plainGrids, (rows) => {
      const read = attempt(() => {
        const { maze, start, exits } = parseMaze(write(rows));
        return [rowsOf(maze), start, exits];
      });
      expect(read).toEqual([rows, [0, 0], [[rows.length - 1, rows[0].length - 1]]]);
    });
    fc.assert(property, { seed: 25, numRuns: 500 });
  },
);

test('a plain grid is turned round by naming 0 as its wall, however few zeros it has', () => {
  const property = fc.property(plainGrids, (rows) => {
    expect(parseMaze(FORMS.CSV(rows), { wall: '0' }).legend).toMatchObject({ wall: ['0'], open: ['1'] });
  });
  fc.assert(property, { seed: 26, numRuns: 300 });
});

test('ones that look like corridors are still wall if they reach the border, and a note says what else they may be', () => {
  const text = '0100000\n0101110\n0101010\n0111010\n0101010\n0111110\n0000010';
  const { legend, notes } = parseMaze(text);
  expect(legend.wall).toEqual(['1']);
  expect(notes).toContain('With "1" as wall there is no way through. It may be meant as floor.');
});
