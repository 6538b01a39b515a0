import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../shared/index.js';
import { readMaze } from '../../shared/maze/read/index.js';

const hall = (row) => ['#########', row, '#.......#', '#########'].join('\n');

describe('two kinds of exit', () => {
  test.each([
    ['#S..E..G#', 'Either "E" or "G" could be the exit. Settle it with --exit E or --exit G.'],
    ['#...E..G#', '--exit E or --exit G'],
    ['#P.G.E.G#', '--exit E or --exit G'],
    ['#S..B..E#', '--exit B or --exit E'],
    ['#s..e..g#', '--exit e or --exit g'],
  ])('in %s are asked about', (row, message) => {
    expect(() => parseMaze(hall(row))).toThrow(message);
  });

  test('are settled by naming one, both, or a place', () => {
    const text = hall('#S..E..G#');
    expect(parseMaze(text, { exit: 'G' })).toMatchObject({ exits: [[1, 7]], legend: { open: ['.', 'E'] } });
    expect(parseMaze(text, { open: 'G' }).exits).toEqual([[1, 4]]);
    expect(parseMaze(text, { exit: 'EG' }).exits).toHaveLength(2);
    expect(readMaze(text, { to: [2, 1] }).exits).toEqual([19]);
  });

  test('are not one letter, however often and in whichever case', () => {
    expect(parseMaze(hall('#S.E.e.E#')).exits).toHaveLength(3);
  });
});

describe('the only gap in the border is the other end', () => {
  test.each([
    ['#####\n#...#\n..#F#\n#####', [2, 0], [[2, 3]]],
    ['###.#\n#...#\n#S#.#\n#####', [2, 1], [[0, 3]]],
    [
      '#E###\n#....\n#.#.#\n###E#',
      [1, 4],
      [
        [0, 1],
        [3, 3],
      ],
    ],
    ['start = (2, 1)\n11101\n10001\n10101\n11111', [2, 1], [[0, 3]]],
  ])('of %j', (text, start, exits) => {
    expect(parseMaze(text)).toMatchObject({ start, exits });
  });

  test('when one end is given by its place', () => {
    expect(readMaze('###.#\n#...#\n#.#.#\n#####', { from: [2, 1] }).exits).toEqual([3]);
  });
});

test('a start is not assumed on an exit', () => {
  expect(parseMaze('#####\n#E..#\n#..E#\n#####').start).toEqual([2, 2]);
});
