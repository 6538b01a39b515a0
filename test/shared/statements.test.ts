import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../shared/index.js';
import { UNMARKED, WALLS, written } from '../support/plan.js';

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
