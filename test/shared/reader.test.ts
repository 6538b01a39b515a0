import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../shared/index.js';
import { drawArt } from '../../shared/maze/export.js';
import { checkMaze, MAX_SIDE, MazeError } from '../../shared/maze/maze.js';
import { readMaze } from '../../shared/maze/read/index.js';
import { decodeLayout, encodeLayout } from '../../shared/protocol/maze-link.js';

import { attempt } from '../support/maze-files.js';

const art = (text, options) => drawArt(readMaze(text, options));
const ROWS = [
  [1, 0, 1, 1, 1],
  [1, 0, 0, 0, 1],
  [1, 1, 1, 0, 1],
];
const PICTURE = '#S###\n#...#\n###E#';
const joined = (between, rows = ROWS) => rows.map((row) => row.join(between)).join('\n');

const FORMS = {
  JSON: JSON.stringify(ROWS),
  'indented JSON': JSON.stringify({ maze: ROWS }, null, 2),
  C: 'int m[3][5] = { // 1 = wall [sic]\n {1,0,1,1,1}, /* top {0} */\n {1,0,0,0,1},\n {1,1,1,0,1},\n};',
  'C#': 'var m = new int[][] {\n new int[] {1,0,1,1,1},\n new[] {1,0,0,0,1},\n new int[5] {1,1,1,0,1} };',
  Python: "m = np.array([  # it's small\n (1,0,1,1,1),\n (1,0,0,0,1),\n (1,1,1,0,1)])",
  'printed NumPy': '[[1. 0. 1. 1. 1.]\n [1. 0. 0. 0. 1.]\n [1. 1. 1. 0. 1.]]',
  'printed rows': ROWS.map((row) => JSON.stringify(row)).join('\n'),
  'a list of strings': 'm = [\n "# ###",\n "#   #",\n "### #"]',
  digits: joined(''),
  'spaced digits under their size': `3 5\n${joined(' ')}`,
  CSV: joined(','),
  'semicolons and quotes': joined(
    ';',
    ROWS.map((row) => row.map((cell) => `"${cell}"`)),
  ),
  'scientific notation': joined(
    ',',
    ROWS.map((row) => row.map((cell) => `${cell}E+00`)),
  ),
  TSV: joined('\t'),
  'a sheet with only its walls marked': 'x,,x,x,x\nx,,,,x\nx,x,x,,x',
  'a sheet that starts at B2': `,,,,,\n${joined(
    ',',
    ROWS.map((row) => ['', ...row, '']),
  )}`,
  blocks: '█ ███\n█   █\n███ █',
  'lower-case marks': 'xaxxx\nx...x\nxxxbx',
  'spaced art': '% S % % %\n% . . . %\n% % % G %',
  posts: '+  +--+\n|     |\n+--+  +',
  'a box drawing': '╷  ╶──┐\n│     │\n└──╴  ╵',
  'spaced art with a blank floor': '#   # # #\n#       #\n# # #   #',
  emoji: joined('').replaceAll('1', '⬛️').replaceAll('0', '🌿'),
  'full-width digits': joined('，').replaceAll('1', '１').replaceAll('0', '０'),
  'words in a sheet': joined(',').replaceAll('1', 'Wall').replaceAll('0', 'Path'),
  'a sheet under its column numbers': `0,1,2,3,4\n${joined(',')}`,
  MATLAB: 'm = [1 0 1 1 1; 1 0 0 0 1; 1 1 1 0 1];',
  'a flat array with a line for each row': `int m[] = {\n${joined(',').replaceAll('\n', ',\n')}\n};`,
  'Java lists': 'var m = List.of(\nList.of(1,0,1,1,1),\nList.of(1,0,0,0,1),\nList.of(1,1,1,0,1));',
  'rows as JSON objects': JSON.stringify(ROWS.map((row) => ({ row }))),
  'a whole program': `int dirs[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
char m[3][6] = {"# ###", "#   #", "### #"};
bool seen[3][3] = {{0,0,0},{0,0,0},{0,0,0}};
int main() { if (go(0, 0)) { puts("don't (stop"); } return 0; }`,
  'art in a program': 'import sys\nMAZE = """\n# ###\n#   #\n### #\n"""\nprint(solve(MAZE, (0, 1)))',
  'Moving AI': 'type octile\nheight 3\nwidth 5\nmap\n@.@T@\n@.G.@\n@@@.@',
};

const SAVED_AS = {
  'as it is': (text) => text,
  'by Windows': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`,
  'under a title': (text) => `Garden maze, take 2\n\n${text}\n\n`,
  'under a title made of marks': (text) => `Lab 1\n${text}`,
  'under a legend in brackets': (text) => `Maze (0 = open, 1 = wall)\n${text}`,
  'under a title with a position': (text) => `Start at (0,1)\n${text}`,
  'with trailing spaces': (text) => text.replace(/$/gm, '  '),
  indented: (text) => text.replace(/^/gm, '    '),
  'double-spaced': (text) => text.replaceAll('\n', '\n\n'),
};

describe.each(Object.entries(FORMS))('%s', (_, text) => {
  test.each(Object.entries(SAVED_AS))('reads the same saved %s', (_name, save) => {
    expect(art(save(text))).toBe(PICTURE);
  });
});

test('micromouse files keep every goal cell', () => {
  expect(art('o---o---o\n| G   G |\no   o---o\n| S     |\no---o---o')).toBe(
    '#####\n#E.E#\n#.###\n#S..#\n#####',
  );
});

test('a drawing keeps a top row that opens with a gap or a mark', () => {
  expect(art('+S +--+E +\n|  |     |\n+  +  +--+\n|        |\n+--+--+--+')).toBe(
    '#S###E#\n#.#...#\n#.#.###\n#.....#\n#######',
  );
  expect(art('.  .  .\n|     |\n.--.  .')).toBe('#S#.#\n#...#\n###E#');
});

test('an underscore drawing has its floors under its cells', () => {
  expect(art('   _ _\n| |_  |\n|_ _  |')).toBe('#S#####\n#.#...#\n#.###.#\n#.....#\n#####E#');
});

test('lines with a character for each tile are art', () => {
  expect(art('+---+\n|S| |\n|  E|\n+---+')).toBe('#####\n#S#.#\n#..E#\n#####');
  expect(art('┌─┬─┐\n│S│ │\n│  E│\n└───┘')).toBe('#####\n#S#.#\n#..E#\n#####');
});

test('text made to be slow is refused like any other', () => {
  const spaces = ' '.repeat(100_000);
  for (const text of [
    '(#'.repeat(1e6),
    `[#${spaces}?`,
    `${'o'.repeat(9999)}${spaces}!`,
    `${spaces}?`,
    '/*'.repeat(1e6),
    `[[0,0],${'"'.repeat(1e6)}`,
  ]) {
    expect(() => readMaze(text)).toThrow(MazeError);
  }
});

test('rows that an editor trimmed are open to the edge', () => {
  expect(art('*****\n    *\n*\n*****')).toBe('#####\nS...#\n#...E\n#####');
});

test('a short last row that holds a mark is no caption', () => {
  expect(art('x xx\nS  x\n  xF')).toBe('#.##\nS..#\n..#E');
});

test('assumed ends are reported, and the numbers can be read the other way round', () => {
  expect(parseMaze('###\n#.#\n#.#\n###')).toMatchObject({
    start: [1, 1],
    exits: [[2, 1]],
    notes: [expect.stringContaining('1,1'), expect.stringContaining('2,1')],
  });
  expect(parseMaze(PICTURE).notes).toEqual([]);
  expect(art('110\n011', { legend: { wall: '0' } })).toBe('S.#\n#.E');
});

test.each([
  ['', 'the text is empty'],
  ['just some words', 'no maze'],
  ['0,0,1\n0,1\n0,0,0', 'row 2 is too short'],
  ['Title\n001\n0110\n000', 'row 2 (line 3) is too long'],
  ['0,7,1\n0,1,0\n0,0,0', '"7" at row 1, column 2'],
  ['0,0,1\n0,,0\n0,0,0', 'The empty cell at row 2, column 2'],
  ['0,0,1\n0,1,0\n7,7,0', '"7" at row 3, column 1'],
  ['2,2,0\n0,1,0\n0,0,0', '"2" at row 1, column 1'],
  ['#####\n#S?E#\n#####', '"?" at row 2, column 3'],
  ['#####\n#   ##\n#####', 'row 2 is too long'],
  ['S.S\n..E', 'two starts: at row 1, column 1 and at row 1, column 3'],
  ['#####\n#   #\n\n#####', 'Line 3 is empty'],
  ['[[0,1],[0,0]', 'never closed'],
  ['[0,1,0,0]', 'flat'],
  ['a = [[0,1],[0,0]]\nb = [[1,1],[0,0]]', 'arrays on lines 1 and 2'],
  ['4 4\n0 0 0\n0 1 0', 'a size of 4 by 4'],
  ['type octile\nheight 2\nwidth 2\nmap\n..', 'says 2 rows'],
  ['+--+--+\n|  ?  |\n+--+--+', '"?" at row 2'],
  ['+--+--+\n|     |\n+--+--+\n|     |', 'row missing'],
  ['0\u00001\u0000', 'not UTF-8'],
  ['#S###   <- entrance\n#...#\n###E#', 'row 1 is too long'],
  ['11\n11', 'no open tile'],
  ['S,0,0,0\n1,1,1,0\n?,?,?,E', '"?" at row 3, column 1'],
  ['?????\n#S.E#\n#####', '"?" at row 1, column 1'],
  ['1,1,1,1,1\n1,0,0,0,1\n1,0', 'row 3 is too short'],
  ['m = {\n{0,0,0},\n1,1,0,\n{0,0,0},\n{0,1,1}}', 'Line 3 has values that are in no row'],
  ['int m[4][3] = {{0,0,0},{1,1,0},{0,0,0}};', 'a size of 4 by 3, but the maze is 3 by 3'],
  ['{"width": "4", "maze": [[0,0,0],[1,1,0],[0,0,0]]}', 'says width 4, but the maze is 3 by 3'],
  ['{"width": 4, "maze": [[0,0,0],[1,1,0],[0,0,0]]}', 'says width 4, but the maze is 3 by 3'],
  ['{"maze": [[0,0,0],[1,1,0],[0,0,0]],\n"start": [1, 0]}', 'Line 2: The start 1,0 is on a wall.'],
  [`${PICTURE.replace(/[SE]/g, '#')}\n\n`.repeat(2), 'A second maze seems to begin on line 5'],
  ['<svg xmlns="http://www.w3.org/2000/svg"></svg>', 'This file is SVG'],
  ['#####\n#S\u001bE#\n#####', '"\\u001b" at row 2'],
])('%j is refused: %s', (text, cause) => {
  expect(() => readMaze(text)).toThrow(cause);
});

test('2,048 tiles a side are read, and past the limit comes a refusal', () => {
  for (const between of ['', ','])
    expect(readMaze(`${Array(2048).fill(0).join(between)}\n`.repeat(2048)).maze.tiles.length).toBe(2048 ** 2);
  const over = MAX_SIDE + 1;
  for (const text of [
    '0'.repeat(over),
    '00\n'.repeat(over),
    `[[${'0,'.repeat(over)}]]`,
    `type octile\nheight ${over}\nwidth 1\nmap`,
    '#'.repeat(65e6),
  ]) {
    expect(() => readMaze(text)).toThrow('too large');
  }
});

test.each([
  ['lines of arrays', () => '[[0,1]]\n'.repeat(7.5e6)],
  ['carriage returns', () => `0${'\r'.repeat(6e7)}0`],
  ['carriage returns in brackets', () => `[[0,${'\r'.repeat(6e7)}0]]`],
  ['one string', () => `["${'#'.repeat(6e7)}"]`],
  ['one quoted cell', () => `"${'0,'.repeat(3e7)}"`],
])('60 MB of %s is too large', (_, write) => {
  expect(() => readMaze(write())).toThrow('too large');
});

const layouts = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 3, max: 9 }))
  .chain(([rows, cols]) =>
    fc.tuple(
      fc.uint8Array({ max: 1, minLength: rows * cols, maxLength: rows * cols }),
      fc.uniqueArray(fc.nat(rows * cols - 1), { minLength: 2, maxLength: 6 }),
      fc.constant(cols),
    ),
  )
  .map(([tiles, [start, exit, ...rest], cols]) => {
    for (const tile of [start, exit, ...rest]) tiles[tile] = 0;
    const [keys, lairs] = [rest.slice(0, 2), rest.slice(2)].map((marks) => marks.toSorted((a, b) => a - b));
    return {
      maze: checkMaze({ rows: tiles.length / cols, cols, tiles }),
      start,
      exits: [exit],
      keys,
      lairs,
      features: new Map(),
    };
  });

test('any layout survives a round trip as art, as a link and as numbers', () => {
  const property = fc.property(layouts, (layout) => {
    const { maze } = layout;
    const rows = Array.from({ length: maze.rows }, (_, row) =>
      Array.from(maze.tiles.subarray(row * maze.cols, (row + 1) * maze.cols)),
    );
    expect(readMaze(drawArt(layout))).toMatchObject(layout);
    expect(decodeLayout(encodeLayout(layout))).toEqual(layout);
    for (const text of [
      JSON.stringify(rows),
      ...['', ' ', ',', ';', '\t'].map((between) => joined(between, rows)),
    ]) {
      expect(readMaze(text, { legend: { wall: maze.tiles.includes(1) ? '1' : [] } }).maze).toEqual(maze);
      // Random walls sometimes run from corner to corner, as the floor does where 1 means open.
      const read = attempt(() => readMaze(text));
      expect([maze, 'either-is-wall']).toContainEqual(read.maze ?? read);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('any text gives a sound maze or a MazeError', () => {
  const scraps = fc.constantFrom(
    ...'01 \n\n,;\t#.SE[]{}()"+-|o/*'.split(''),
    '5 5\n',
    'map\n',
    'height 1\n',
    'width 1\n',
    '+--+\n',
    '1.',
  );
  const property = fc.property(
    fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: scraps, maxLength: 40 })),
    (text) => {
      for (const read of [readMaze, (each) => decodeLayout(`1.${each}`)]) {
        try {
          const { maze, start, exits } = read(text);
          expect([start, ...exits].every((tile) => maze.tiles[tile] === 0)).toBe(true);
        } catch (error) {
          if (!(error instanceof MazeError)) throw error;
        }
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 30_000 });
});
