import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solveBfs, solveDfs } from '../../shared/index.js';
import { flood } from '../../shared/maze/bfs.js';
import { generateMaze } from '../../shared/maze/generate.js';
import { STYLES } from '../../shared/maze/styles.js';
import { openTiles, pointOf, waysOut } from '../../shared/maze/grid.js';
import { checkMaze, mazeFromRows } from '../../shared/maze/maze.js';
import { traceBfs, traceDfs } from '../../shared/maze/trace.js';
import { seedRandom } from '../../shared/base/random.js';
import { CLASSIC } from '../support/levels.js';

const text = (path) => path.map((point) => point.join('')).join(' ');

/** Relaxes every tile until nothing changes: slow, and nothing like BFS. */
function referenceSteps(rows, from, to) {
  const steps = rows.map((row) => row.map(() => Infinity));
  steps[from[0]][from[1]] = 0;
  for (let changed = true; changed;) {
    changed = false;
    rows.forEach((row, r) =>
      row.forEach((wall, c) => {
        const around = [steps[r - 1]?.[c], steps[r + 1]?.[c], steps[r][c - 1], steps[r][c + 1]];
        const best = 1 + Math.min(...around.map((each) => each ?? Infinity));
        if (!wall && best < steps[r][c]) [steps[r][c], changed] = [best, true];
      }),
    );
  }
  return steps[to[0]][to[1]];
}

/** BFS as a textbook has it, from the start alone. */
function textbookPath(rows, from, to) {
  const queue = [[from]];
  const seen = new Set([String(from)]);
  for (const path of queue) {
    const [row, col] = path.at(-1);
    if (row === to[0] && col === to[1]) return path;
    for (const next of [
      [row, col + 1],
      [row + 1, col],
      [row, col - 1],
      [row - 1, col],
    ]) {
      if (rows[next[0]]?.[next[1]] === 0 && !seen.has(String(next))) queue.push([...path, next]);
      seen.add(String(next));
    }
  }
  return null;
}

const queries = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }))
  .chain(([height, width]) => {
    const point = fc.tuple(fc.nat(height - 1), fc.nat(width - 1));
    const row = fc.array(fc.constantFrom(0, 0, 1), { minLength: width, maxLength: width });
    return fc.tuple(fc.array(row, { minLength: height, maxLength: height }), point, point);
  });

describe('solvers', () => {
  test('give the known paths through the classic maze', () => {
    expect(text(solveBfs(CLASSIC, [0, 0], [4, 4]))).toBe('00 01 11 21 22 23 24 34 44');
    expect(text(solveDfs(CLASSIC, [0, 0], [4, 4]))).toBe('00 10 11 21 22 23 24 34 44');
  });

  test('report the order of their visits, their queue and their stack', () => {
    const maze = mazeFromRows(CLASSIC);
    const named = (tiles) => text(tiles.map((tile) => pointOf(maze, tile)));
    const [bfs, dfs] = [traceBfs(maze, 0, [24]), traceDfs(maze, 0, [24])];
    expect(named(bfs.at(Infinity).visited)).toBe('00 01 10 11 21 22 31 23 30 24 13 40 34 03 44');
    expect(named(dfs.at(Infinity).visited)).toBe('00 10 11 01 21 31 30 40 22 23 13 03 04 24 34 44');
    expect(named(bfs.at(5).waiting)).toBe('22 31');
    expect(named(dfs.at(4).waiting)).toBe('00 10 11 01');
    expect(named(dfs.at(5).waiting)).toBe('00 10 11');
  });

  test('agree with a plain reference on any grid', () => {
    const property = fc.property(queries, ([rows, from, to]) => {
      for (const [row, col] of [from, to]) rows[row][col] = 0;
      const steps = referenceSteps(rows, from, to);
      const paths = [solveBfs(rows, from, to), solveDfs(rows, from, to)];
      expect(paths.map((path) => path === null)).toEqual([steps === Infinity, steps === Infinity]);
      if (steps === Infinity) return;
      expect(paths[0]).toHaveLength(steps + 1);
      expect(paths[0]).toEqual(textbookPath(rows, from, to));
      for (const path of paths) {
        expect([path[0], path.at(-1)]).toEqual([from, to]);
        expect(new Set(path.map(String)).size).toBe(path.length);
        expect(path.every(([row, col]) => rows[row][col] === 0)).toBe(true);
        expect(
          path
            .slice(1)
            .every(([row, col], at) => Math.abs(row - path[at][0]) + Math.abs(col - path[at][1]) === 1),
        ).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  test.each([solveBfs, solveDfs])('%o names a bad start, goal or maze', (solve) => {
    expect(() => solve(CLASSIC, [0, 2], [4, 4])).toThrow('The start 0,2 is on a wall.');
    expect(() => solve(CLASSIC, [0, 0], [0, 5])).toThrow('The goal 0,5 is outside the maze');
    expect(() => solve(CLASSIC, [-1, 0], [4, 4])).toThrow('outside');
    expect(() => solve(CLASSIC, [0.5, 0], [4, 4])).toThrow('outside');
    expect(() => solve([[0, 0], [0]], [0, 0], [0, 1])).toThrow('Row 1 has 1 tiles');
    expect(() => solve([[0, 256]], [0, 0], [0, 1])).toThrow('Tile 0,1 is neither 0 nor 1.');
  });

  test('follow a single corridor of two million tiles without overflowing the stack', () => {
    const side = 2001;
    const tiles = new Uint8Array(side * side);
    for (let row = 1; row < side; row += 2) {
      tiles.fill(1, row * side, (row + 1) * side);
      tiles[row * side + (row % 4 === 1 ? side - 1 : 0)] = 0;
    }
    const maze = checkMaze({ rows: side, cols: side, tiles });
    for (const solve of [solveBfs, solveDfs])
      expect(solve(maze, [0, 0], [2000, 2000]).length).toBe(1001 * side + 1000);
  });
});

describe('generators', () => {
  test.each(STYLES)('%s makes connected mazes with loops, the same for the same seed', (style) => {
    for (const side of [5, 7, 17, 31]) {
      const maze = generateMaze(style, side, seedRandom('a'));
      const open = openTiles(maze);
      const passages = open.reduce((sum, tile) => sum + waysOut(maze, tile).length, 0) / 2;
      expect(flood(maze, [open[0]]).order).toHaveLength(open.length);
      expect(passages).toBeGreaterThanOrEqual(open.length);
      expect(generateMaze(style, side, seedRandom('a'))).toEqual(maze);
    }
    expect(generateMaze(style, 31, seedRandom('a'))).not.toEqual(generateMaze(style, 31, seedRandom('b')));
  });

  test('differ in character: the backtracker has the fewest dead ends and Prim the most', () => {
    const [backtracker, prim, wilson] = STYLES.map((style) => {
      const maze = generateMaze(style, 101, seedRandom('character'));
      return openTiles(maze).filter((tile) => waysOut(maze, tile).length === 1).length;
    });
    expect(backtracker * 3).toBeLessThan(wilson);
    expect(wilson).toBeLessThan(prim);
  });
});
