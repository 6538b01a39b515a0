import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMaze } from '../../shared/index.js';
import { STYLES } from '../../shared/maze/styles.js';
import { attempt, mazeRows, rowsOf } from '../support/maze-files.js';

const SYMBOLS = Array.from('#X*%█@W+=■⬛🌳01-_O.·□⬜🟩qzyhuvnj578~&墙路');
const SEPARATORS = ['', '', ' ', ',', ', ', ';', '\t', '|'];
const files = fc.record({
  rows: fc
    .tuple(fc.constantFrom(...STYLES), fc.constantFrom(9, 11, 15), fc.nat())
    .map(([style, side, seed]) => mazeRows(style, side, seed)),
  terrain: fc.uniqueArray(fc.constantFrom(...SYMBOLS), { minLength: 2, maxLength: 2 }),
  ends: fc.constantFrom('SE', 'AB', 'sg', 'PF', '23'),
  between: fc.constantFrom(...SEPARATORS),
  isArray: fc.boolean(),
  scale: fc.integer({ min: 1, max: 3 }),
  title: fc.constantFrom('', 'Garden maze, take 2\n', 'Level (hard)\n\n'),
});

/** The tiles at the file's scale, and its cells with the start and the exit at the first and last open tile. */
function cellsOf({ rows, terrain: [wall, open], ends, scale }) {
  const stretch = (items) => items.flatMap((item) => Array(scale).fill(item));
  const tiles = stretch(rows.map(stretch));
  const cells = tiles.map((row) => row.map((value) => (value ? wall : open)));
  cells[0][tiles[0].indexOf(0)] = ends[0];
  cells.at(-1)[tiles.at(-1).lastIndexOf(0)] = ends[1];
  return { tiles, cells };
}

const textOf = (cells, { between, isArray, title }) =>
  title +
  (isArray
    ? JSON.stringify(cells).replaceAll('],', '],\n')
    : cells.map((row) => row.join(between)).join('\n'));

test('a maze with any legend, separator and scale reads back when the wall is named, and mostly when it is not', () => {
  let [tried, readAlone] = [0, 0];
  const property = fc.property(files, (file) => {
    const { tiles, cells } = cellsOf(file);
    const text = textOf(cells, file);
    const [wall, open] = file.terrain;
    const { maze, start, legend } = parseMaze(text, { wall });
    expect([rowsOf(maze), start, legend.open]).toEqual([tiles, [0, file.scale], [open]]);
    // Unaided, a legend that defies a firm convention, such as # for floor, is read by the convention.
    if (/[#█X%@W■⬛1*+=]/u.test(open) && !/[#█X%@W■⬛1*+=]/u.test(wall)) return;
    const alone = attempt(() => rowsOf(parseMaze(text).maze));
    expect([tiles, 'either-is-wall']).toContainEqual(alone);
    tried++;
    if (typeof alone !== 'string') readAlone++;
  });
  fc.assert(property, { seed: 18, numRuns: 400 });
  expect(readAlone / tried).toBeGreaterThan(0.9);
});

test('one spoilt cell gives an error or a note', () => {
  const property = fc.property(
    files,
    fc.nat(),
    fc.constantFrom('?', 'Q', '9', '', 'S', 'twice'),
    (file, place, slip) => {
      const { cells } = cellsOf({ ...file, ends: 'SE' });
      const [row, col] = [Math.floor(place / cells.length) % cells.length, place % cells.length];
      fc.pre(!'SE'.includes(cells[row][col]));
      const legend = { wall: file.terrain[0] };
      const { notes } = parseMaze(textOf(cells, file), legend);
      cells[row].splice(col, 1, ...(slip === 'twice' ? [cells[row][col], cells[row][col]] : [slip]));
      const spoilt = attempt(() => parseMaze(textOf(cells, file), legend).notes);
      expect(spoilt).not.toEqual(notes);
    },
  );
  fc.assert(property, { seed: 19, numRuns: 400 });
});
