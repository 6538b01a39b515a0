import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../shared/index.js';
import { range } from '../../shared/base/lists.js';
import { STYLES } from '../../shared/maze/styles.js';
import { mazeRows, rowsOf } from '../support/maze-files.js';
import { PLAN, WALLS, written } from '../support/plan.js';

const FIELD_OF_ONES = range(21)
  .map((row) => range(21).map((col) => Number((row * 2 + col) % 7 !== 3)))
  .join('\n');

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

  test('with 1 as wall for a maze without a border, and for one that is blocked', () => {
    for (const style of STYLES) {
      for (const seed of range(30)) {
        const rows = mazeRows(style, 11, seed);
        const bare = rows.slice(1, -1).map((row) => row.slice(1, -1));
        const blocked = rows.map((row, at) => (at === 4 ? row.map(() => 1) : row));
        for (const each of [bare, blocked]) expect(rowsOf(parseMaze(each.join('\n')).maze)).toEqual(each);
      }
    }
  });

  test('with 1 as wall for walled mazes side by side, whose outer wall joins the corners', () => {
    const block = mazeRows('wilson', 21, 1).map((row) => [...row, ...row]);
    const rows = [...block, ...block];
    expect(rowsOf(parseMaze(rows.join('\n')).maze)).toEqual(rows);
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
    [written('0111'), /Either "0" or "1"/],
    [written('0111').replace('0', '1'), /Either "0" or "1"/],
    [FIELD_OF_ONES, /Either "1" or "0"/],
    [written('#.IS'), /"I" at row 2, column 2 could be an end/],
    [written('X +-'), /"\+" at row 2, column 2 could be an end/],
    [written(['#', '.', 'S', 'NaN'], ','), /"NaN" at row 6/],
    ['########\n#S*****#\n#.####*#\n#...#E*#\n########', /"\*" could be wall, or a trail.* --open '\*'/],
    ['#####\n#...#\n#.X.#\n#...#\n#####', /"X" at row 3, column 3 could be an end/],
  ])('%j is refused, with the symbols and the flags', (text, message) => {
    expect(() => parseMaze(text)).toThrow(message);
  });

  test.each([
    ['an odd symbol in a corner', written('1007'), '--exit 7', { exit: '7' }],
    ['things that are dotted about', written('#.SE').replaceAll('#...', '#.cc'), '--open c', { open: 'c' }],
    ['costs on the floor', written('#.SE').replaceAll('#...', '#.23'), '--open 2', { open: '23' }],
    ['an A beside an S', written('#.SE').replace('#...#.', '#A..#.'), '--start S', { start: 'S' }],
  ])('it asks about %s, and the flag settles it', (_, text, flag, legend) => {
    expect(() => parseMaze(text)).toThrow(flag);
    const { maze, start, exits } = parseMaze(text, legend);
    expect([rowsOf(maze), start, exits]).toEqual([WALLS, [1, 1], [[5, 7]]]);
  });

  test.each([
    '1 0 0 0\n1 1 0 1\n0 1 0 0\n0 1 1 1',
    '1 0 0 0 0\n1 1 0 0 1\n0 1 1 0 0\n0 1 1 1 1',
    '1111011\n1001110\n1110011\n0011101\n1101011\n1111110\n1011011',
  ])('it asks about ones that run from corner to corner in %j', (text) => {
    expect(() => parseMaze(text)).toThrow('--wall 1 or --wall 0');
    const { maze, start, exits } = parseMaze(text, { wall: '0' });
    expect([start, exits]).toEqual([[0, 0], [[maze.rows - 1, maze.cols - 1]]]);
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
