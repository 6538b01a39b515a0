import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../shared/index.js';
import { range } from '../../shared/lists.js';
import { STYLES } from '../../shared/maze/styles.js';
import { attempt, mazeRows, rowsOf } from '../support/maze-files.js';

/** `#` is wall, `.` floor, and `S` and `E` the ends, until `written` gives them other symbols. */
const PLAN = ['#########', '#S..#...#', '###.#.#.#', '#...#.#.#', '#.###.#.#', '#.....#E#', '#########'];
const written = (symbols, between = '') =>
  PLAN.map((row) => Array.from(row, (each) => symbols['#.SE'.indexOf(each)]).join(between)).join('\n');
const WALLS = PLAN.map((row) => Array.from(row, (each) => Number(each === '#')));
const UNMARKED = WALLS.map((row) => row.join(' ')).join('\n');

const FIELD_OF_ONES = range(21)
  .map((row) => range(21).map((col) => Number((row * 2 + col) % 7 !== 3)))
  .join('\n');

const DIAGONAL_WAY = ['0100000', '0111010', '0000110', '0111000', '0101110', '0100010', '0000010'].join('\n');

describe('the legend is worked out', () => {
  test.each([
    ['x*se', 'two symbols that are both walls elsewhere'],
    ['#xSE', 'x as floor'],
    ['XOAB', 'the letter O'],
    ['%\u0020P.', 'a player and one dot'],
    ['#.BE', 'begin and end'],
    ['#\u0020EX', 'entry and exit'],
    ['#-SF', 'a finish'],
    ['#.S?', 'any one symbol that is left for the exit'],
    ['1023', 'numbered ends'],
    ['#523', 'numbered ends on a floor of digits'],
    ['10xy', 'ends in the order of the alphabet'],
    ['0\u0020SE', 'zeros round a blank floor'],
    ['01SE', 'zeros round corridors of ones'],
    ['□■SE', 'light squares round dark corridors'],
    ['qzSE', 'a border of any symbol'],
    ['BgSE', 'letters that are marks elsewhere'],
  ])('for %j: %s', (symbols) => {
    const [wall, open, start, exit] = symbols;
    const parsed = parseMaze(written(symbols));
    expect(parsed).toMatchObject({
      start: [1, 1],
      exits: [[5, 7]],
      legend: { wall: [wall], open: [open], start: [start], exit: [exit] },
    });
    expect(rowsOf(parsed.maze)).toEqual(WALLS);
  });

  test('but a field with obstacles keeps its zeros open, and so does a maze in a margin', () => {
    const field = ['0000000', '0110110', '0100010', '0001000', '0100010', '0110110', '0000000'];
    const padded = ['0'.repeat(11), ...WALLS.map((row) => `0${row.join('')}0`), '0'.repeat(11)];
    for (const rows of [field, padded]) expect(parseMaze(rows.join('\n')).legend.wall).toEqual(['1']);
  });

  test.each([
    '1 0 0 0 0\n1 1 0 0 1\n0 1 1 0 0\n0 1 1 1 1',
    '1 0 0 0 0\n1 1 0 0 1\n0 1 1 0 0\n0 1 1 1 9',
    '1111011\n1001110\n1110011\n0011101\n1101011\n1111110\n1011011',
  ])('for ones that run from corner to corner in %j', (text) => {
    const { maze, legend, start, exits, notes } = parseMaze(text);
    expect([legend.wall, start, exits]).toEqual([['0'], [0, 0], [[maze.rows - 1, maze.cols - 1]]]);
    expect(notes).toContainEqual(expect.stringMatching(/^"1" is read as floor/));
  });

  test('but not for a maze without a border, nor for one that is blocked', () => {
    for (const style of STYLES) {
      for (const seed of range(30)) {
        const rows = mazeRows(style, 11, seed);
        const bare = rows.slice(1, -1).map((row) => row.slice(1, -1));
        const blocked = rows.map((row, at) => (at === 4 ? row.map(() => 1) : row));
        for (const each of [bare, blocked]) expect(rowsOf(parseMaze(each.join('\n')).maze)).toEqual(each);
      }
    }
  });

  test('nor for walled mazes side by side, whose outer wall joins the corners', () => {
    const block = mazeRows('wilson', 21, 1).map((row) => [...row, ...row]);
    const rows = [...block, ...block];
    expect(rowsOf(parseMaze(rows.join('\n')).maze)).toEqual(rows);
  });

  test('for any one symbol in the last corner inside the wall', () => {
    expect(parseMaze(written('1007'))).toMatchObject({ start: [1, 1], legend: { exit: ['7'] } });
  });

  test('for an A and a B that are not the ends', () => {
    const text = written('#.SE').replace('#...#.#.#', '#A.B#.#.#');
    expect(parseMaze(text)).toMatchObject({
      start: [1, 1],
      exits: [[5, 7]],
      legend: { open: ['.', 'A', 'B'] },
    });
  });

  test('for things that are dotted about the floor, and for a frame', () => {
    expect(parseMaze(written('#.SE').replaceAll('#...#', '#.c.#').replace('#.....', '#.c.c.'))).toMatchObject(
      {
        legend: { open: ['.', 'c'] },
        notes: ['"c", first at row 2, column 7, is read as open.'],
      },
    );
    const framed = [
      '5'.repeat(11),
      ...written('10SE')
        .split('\n')
        .map((row) => `5${row}5`),
      '5'.repeat(11),
    ];
    expect(parseMaze(framed.join('\n')).legend.wall).toEqual(['1', '5']);
  });

  test('for digits that give the cost of each step', () => {
    expect(parseMaze('##23S\n11#2#\n3##31\nE2312')).toMatchObject({
      legend: { wall: ['#'], open: ['1', '2', '3'] },
      notes: ['The numbers that are not wall are read as open, and their values are ignored.'],
    });
  });

  test('for scores among walls that are numbers too', () => {
    const text = 'S,1,5,0,1,1\n0,0,1,0,7,0\n1,5,1,1,1,0\n0,1,0,0,1,1\n1,7,1,0,0,E';
    expect(parseMaze(text, { wall: '0' }).legend.open).toEqual(['1', '5', '7']);
    expect(['0', 'either-is-wall']).toContain(attempt(() => parseMaze(text).legend.wall.join()));
  });

  test('for letters as walls, which are no doubled tiles', () => {
    for (const seed of range(10)) {
      const rows = mazeRows('backtracker', 15, seed);
      const text = rows.map((row) => row.map((value) => (value ? 'X' : ' ')).join('')).join('\n');
      expect(rowsOf(parseMaze(text).maze)).toEqual(rows);
    }
  });

  test('for an exit in a last column that is otherwise blank', () => {
    expect(parseMaze('S # \n# # \n#   \n###E').exits).toEqual([[3, 3]]);
  });

  test('for a drawing whose long walls have no posts', () => {
    const rim = `+${'-'.repeat(19)}+`;
    const rows = [rim, '| S                 |', '+---+---+---+---+   |', '| E                 |', rim];
    expect(parseMaze(rows.join('\n'))).toMatchObject({ maze: { rows: 5, cols: 11 }, exits: [[3, 1]] });
  });

  test('for a drawing whose posts are all blank', () => {
    const { maze } = parseMaze(
      [' - - - ', '|S  |E|', '   -   ', '| |   |', '', '|     |', ' - - - '].join('\n'),
    );
    expect(rowsOf(maze).map((row) => row.join(''))).toEqual([
      '1111111',
      '1000101',
      '1011101',
      '1010001',
      '1010101',
      '1000001',
      '1111111',
    ]);
  });

  test('for art with two characters a tile', () => {
    const parsed = parseMaze(written(['██', '  ', 'S ', 'EE']));
    expect(parsed).toMatchObject({ start: [1, 1], notes: ['Each pair of characters is read as one tile.'] });
    expect(parseMaze('######\n######\n      \n######\n######').maze.cols).toBe(6);
    expect(rowsOf(parsed.maze)).toEqual(WALLS);
  });

  test('for a table whose rows and columns are numbered', () => {
    const rows = written('10SE', ',')
      .split('\n')
      .map((row, at) => `${at},${row}`);
    const parsed = parseMaze([',0,1,2,3,4,5,6,7,8', ...rows].join('\n'));
    expect(rowsOf(parsed.maze)).toEqual(WALLS);
    expect(parsed.notes).toEqual([
      expect.stringMatching(/first column/),
      expect.stringMatching(/^Line 1 was/),
    ]);
  });

  test('for any two symbols in the only gaps of the border', () => {
    const rows = UNMARKED.replaceAll(' ', '')
      .replace('\n1', '\n+')
      .replace(/1\n(\d+)$/, '-\n$1');
    expect(parseMaze(rows)).toMatchObject({ start: [1, 0], exits: [[5, 8]] });
  });

  test.each([
    ['an object with a field for each row', JSON.stringify(Object.fromEntries(WALLS.entries()))],
    ['the same, indented', JSON.stringify(Object.fromEntries(WALLS.entries()), null, 2)],
    [
      'a variable for each row',
      `${WALLS.map((row, at) => `row${at} = [${row.join()}]`).join('\n')}\nmaze = [${range(7)
        .map((at) => `row${at}`)
        .join()}]`,
    ],
    ['a string that is joined from rows', `var maze = '${PLAN.join("\\n' +\n  '")}';\nsolve(maze);`],
    ['the same, in brackets', `maze = (\n${PLAN.map((row) => `  "${row}\\n"\n`).join('')})`],
    ['the same, inside a class', `class A {\n  String maze =\n    "${PLAN.join('\\n"\n    + "')}";\n}`],
  ])('for %s', (_, text) => {
    expect(rowsOf(parseMaze(text).maze)).toEqual(WALLS);
  });

  test('from what the file says of it', () => {
    const text = '// 1 = path, 0 = blocked\n[[1,1,0],[0,1,1],[0,0,1]]';
    expect(parseMaze(text)).toMatchObject({ legend: { wall: ['0'] }, start: [0, 0], exits: [[2, 2]] });
  });
});

describe('where two readings are plausible', () => {
  test.each([
    [written('wgqz'), /"q" at row 2, column 2 could be an end.* --start q or --exit q/],
    ['YYNN\nNYYN\nYNYY\nNNNY', /Either "Y" or "N" could be the wall\. Settle it with --wall Y or --wall N\./],
    ['1 1 1 1\n0 0 0 1\n0 1 0 1\n0 0 0 1', /Either "1" or "0" could be the wall.* --wall 1 or --wall 0/],
    [FIELD_OF_ONES, /Either "1" or "0"/],
    [DIAGONAL_WAY, /Either "0" or "1"/],
    ['011101\n010101\n110111\n100100\n111110', /Either "1" or "0"/],
    [written('#.IS'), /"I" at row 2, column 2 could be an end/],
    [written('X +-'), /"\+" at row 2, column 2 could be an end/],
    [written(['#', '.', 'S', 'NaN'], ','), /"NaN" at row 6/],
    ['########\n#S*****#\n#.####*#\n#...#E*#\n########', /"\*" could be wall, or a trail.* --open '\*'/],
    ['#####\n#...#\n#.X.#\n#...#\n#####', /"X" at row 3, column 3 could be an end/],
  ])('%j is refused, with the symbols and the flags', (text, message) => {
    expect(() => parseMaze(text)).toThrow(message);
  });

  test('a reading with no way through and no better rival stands, with a note', () => {
    expect(parseMaze('0110\n0110\n0110\n0110').notes).toContain(
      'With "1" as wall there is no way through. It may be meant as floor.',
    );
  });
});

describe('a given legend', () => {
  test.each([
    [written('wgqz'), { start: 'q' }],
    [written('wgqz'), { exit: ['Z'] }],
    [written('.#SE'), { wall: '.' }],
    [
      written(
        [' ', '#', 'S', 'E'].map((each) => `'${each}'`),
        ',',
      ).replace(/.+/g, '[$&]'),
      { wall: 'space' },
    ],
    [written('#.ES'), { start: 'E' }],
    [written(['-1', '10', '7', '70'], ' '), { wall: '-1', start: '7', exit: '70,71' }],
    [`Here 0 = wall\n${written('10SE')}`, { wall: '1' }],
  ])('has the last word on %j as %j', (text, legend) => {
    const { maze, start, exits } = parseMaze(text, legend);
    expect([rowsOf(maze), start, exits]).toEqual([WALLS, [1, 1], [[5, 7]]]);
  });

  test('leaves the commonest symbol as floor, however few the walls', () => {
    expect(parseMaze('S*****\n******\n****VV\n*****E', { wall: 'V' }).legend.open).toEqual(['*']);
  });

  test('can be the one that came back', () => {
    const first = parseMaze(written('% P.'));
    expect(parseMaze(written('% P.'), first.legend)).toEqual({ ...first, notes: [] });
  });

  test.each([
    [{ start: 'q' }, '"q" is not in the maze, whose symbols are "#" "S" "." "E".'],
    [{ wall: '#', open: '.#' }, '"#" is given two meanings.'],
    [{ walls: '#' }, 'A legend has no "walls".'],
  ])('%j is refused', (legend, message) => {
    expect(() => parseMaze(written('#.SE'), legend)).toThrow(message);
  });

  test('is not the index that `map` passes', () => {
    expect(['S.E', 'SE.'].map(parseMaze).map(({ exits }) => exits)).toEqual([[[0, 2]], [[0, 1]]]);
  });
});

describe('beside the grid', () => {
  const json = JSON.stringify(WALLS);

  test.each([
    `7 9\n1 1\n5 7\n${UNMARKED}`,
    `9\n7\n${UNMARKED}\n1 1\n5 7`,
    `${UNMARKED}\n1,1,5,7`,
    `Start: (1, 1)\nGoal: (5, 7)\n${UNMARKED}`,
    `{"start": [1, 1], "maze": ${json}, "end": [5, 7]}`,
    JSON.stringify(
      { width: 9, height: 7, grid: WALLS, start: { y: 1, x: 1 }, exit: { x: 7, y: 5 } },
      null,
      2,
    ),
    `{"maze": ${json}, "entrance": {"row": 1, "col": 1}, "target": {"col": 7, "row": 5}}`,
    JSON.stringify({ goal: [5, 7], start: [1, 1], maze: WALLS }, null, 2),
    `{"start": [1.0, 1.0], "end": [5.0, 7.0], "maze": ${json}}`,
    `{"start": ["1", "1"], "end": {"x": "7", "y": "5"}, "maze": ${json}}`,
    `{"start": "1,1", "end": "(5, 7)", "maze": ${json}}`,
    `maze = ${json}\nstart = (1, 1)\nend = (5, 7)`,
    `int maze[7][9] = ${json};\nint startRow = 1, startCol = 1;\nint endRow = 5, endCol = 7;`,
  ])('the ends are read from %j', (text) => {
    expect(parseMaze(text)).toMatchObject({ start: [1, 1], exits: [[5, 7]], notes: [] });
  });

  test.each([
    `7 9\n1 0\n7 5\n${UNMARKED.replace('1 1', '1 0')}`,
    `m = ${json.replace('1,1', '1,0')}\nstartPt(1, 0)\nendPt(7, 5)`,
  ])('positions that fit only as x,y are read so, with a note: %j', (text) => {
    expect(parseMaze(text)).toMatchObject({
      start: [0, 1],
      exits: [[5, 7]],
      notes: ['The positions are read as x,y: the column and then the row.'],
    });
  });

  test('positions that may count from 1, or that name their axes, are not turned round', () => {
    for (const ends of ['start = (7, 1)\nend = (1, 5)', 'start = {row: 8, col: 0}'])
      expect(() => parseMaze(`m = ${json}\n${ends}`)).toThrow(/Line 2: The start [78],[01] is outside/);
  });

  test.each(['6 6\n0 0\n5 5\n2 3\n1 4\n4 2', '3\n2\n-1\n0\n12\n-1\n7\n-1'])(
    '%j is named as a list',
    (text) => {
      expect(() => parseMaze(text)).toThrow(/list of positions or values/);
    },
  );

  test('a position says what the mark that stands there means', () => {
    expect(parseMaze(`start 1,1\n${written('10ES')}`)).toMatchObject({ start: [1, 1], exits: [[5, 7]] });
    expect(parseMaze(`start 1,1\nend 5,7\n${written('# XO')}`).legend).toMatchObject({
      start: ['X'],
      exit: ['O'],
    });
  });

  test('a short row is not filled out where a letter is the floor', () => {
    expect(() => parseMaze(written('weMg').slice(0, -2))).toThrow(/row 7 is too short/);
  });

  test('a mark counts for more than a position, and a note says so', () => {
    expect(parseMaze(`start 1,2\n${written('#.SE')}`)).toMatchObject({
      start: [1, 1],
      notes: ['Line 1 gives an end at 1,2, but the mark in the maze is used.'],
    });
  });

  test.each([
    [
      `My cave\nby a friend\n\n7 9\n${written('#.SE')}\n\nGood luck`,
      ['Lines 1 to 2 were skipped, starting with "My cave"', 'Line 13 was skipped: "Good luck"'],
    ],
    ['m = [\n["S",0,0],\n# [0,1,1],\n[1,1,0],\n["E",0,0],\n]', ['Line 3 was skipped: "# [0,1,1],"']],
    [`1\n7 9\n${written('#.SE')}`, ['Line 1 was skipped: "1"']],
    ['#####\n#S E\n#####', ["The maze's row 2 is short, and was filled out with open tiles."]],
  ])('nothing in %j is dropped silently', (text, notes) => {
    expect(parseMaze(text).notes).toEqual(notes);
  });
});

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
