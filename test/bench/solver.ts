import assert from 'node:assert/strict';
import EasyStar from 'easystarjs';
import PF from 'pathfinding';
import { solveBfs } from '../../shared/index.js';
import { range } from '../../shared/base/lists.js';
import { generateMaze } from '../../shared/maze/generate.js';
import { STYLES } from '../../shared/maze/styles.js';
import { openTiles, pointOf } from '../../shared/maze/grid.js';
import { pick, seedRandom } from '../../shared/base/random.js';
import { benchFlags, median, report, round } from './report.js';

const flags = benchFlags({ rounds: 7 }, { rounds: 1 });
const QUERIES = { 41: 600, 101: 120, 511: 16 };

/** Each solver is set up once for a maze, and then answers with the length of its path. */
function solversFor(maze) {
  const matrix = range(maze.rows).map((row) =>
    Array.from(maze.tiles.subarray(row * maze.cols, (row + 1) * maze.cols)),
  );
  const grid = new PF.Grid(matrix);
  const finder = new PF.BreadthFirstFinder();
  const star = new EasyStar.js();
  star.setGrid(matrix);
  star.setAcceptableTiles([0]);
  star.enableSync();
  return {
    mazerush: (from, to) => solveBfs(maze, from, to).length,
    // Its manual says that a search spoils the grid, and to search a clone.
    pathfinding: (from, to) => finder.findPath(from[1], from[0], to[1], to[0], grid.clone()).length,
    easystarjs(from, to) {
      let length = 0;
      star.findPath(from[1], from[0], to[1], to[0], (path) => (length = Math.max(1, path.length)));
      star.calculate();
      return length;
    },
  };
}

function measure(side, style) {
  const random = seedRandom(`${style} ${side}`);
  const maze = generateMaze(style, side, random);
  const open = openTiles(maze);
  const queries = range(QUERIES[side]).map(() => range(2).map(() => pointOf(maze, pick(random, open))));
  const solvers = Object.entries(solversFor(maze));
  const lengths = solvers.map(([, solve]) => queries.map(([from, to]) => solve(from, to)));
  for (const each of lengths) assert.deepEqual(each, lengths[0], 'all three find shortest paths');

  const rounds = range(flags.rounds).map(() =>
    solvers.map(([, solve]) => {
      const startMs = performance.now();
      for (const [from, to] of queries) solve(from, to);
      return ((performance.now() - startMs) * 1000) / queries.length;
    }),
  );
  const [ours, ...theirs] = solvers.map((_, index) => median(rounds.map((times) => times[index])));
  const times = Object.fromEntries(
    [ours, ...theirs].map((time, index) => [`${solvers[index][0]}Us`, round(time, 1)]),
  );
  return { side, style, ...times, timesFaster: round(Math.min(...theirs) / ours, 1) };
}

const runs = Object.keys(QUERIES).flatMap((side) => STYLES.map((style) => measure(Number(side), style)));
report(flags, { runs }, runs);
