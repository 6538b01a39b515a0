import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMaze, solveBfs, solveDfs } from '../../shared/index.js';
import { exportMaze } from '../../shared/maze/export.js';
import { landingOf, stepFrom } from '../../shared/maze/features.js';
import { DIRECTIONS, NO_TILE } from '../../shared/maze/grid.js';
import { solveLayout } from '../../shared/routes/solve.js';
import { anyDraft, draftOf } from '../support/courses.js';

const keyBit = ({ keys }, tile) => (keys.includes(tile) ? 1 << keys.indexOf(tile) : 0);

/** A textbook BFS over each tile with the keys held on it. */
function fewestSteps(draft) {
  const queue = [[draft.start, 0, 0]];
  const seen = new Set();
  for (const [tile, held, steps] of queue) {
    if (draft.exits.includes(tile)) return steps;
    if (seen.has(`${tile} ${held}`)) continue;
    seen.add(`${tile} ${held}`);
    for (const next of DIRECTIONS.map((way) => stepFrom(draft, tile, way, held)))
      if (next !== NO_TILE) queue.push([next, held | keyBit(draft, next), steps + 1]);
  }
  return null;
}

function expectWalkable(draft, [start, ...rest]) {
  let [tile, held] = [start, 0];
  while (rest.length > 0) {
    const onto = rest.shift();
    const landing = landingOf(draft, onto) === onto ? onto : rest.shift();
    expect(DIRECTIONS.map((way) => stepFrom(draft, tile, way, held))).toContain(landing);
    [tile, held] = [landing, held | keyBit(draft, landing)];
  }
  expect([start, draft.exits.includes(tile)]).toEqual([draft.start, true]);
}

test('any maze with features is solved in the fewest steps that a racer could take, or has no way', () => {
  const outcomes = new Set();
  const property = fc.property(anyDraft, (draft) => {
    const way = solveLayout(draft, 'bfs');
    expect(way?.steps ?? null).toBe(fewestSteps(draft));
    if (way) expectWalkable(draft, way.path);
    outcomes.add(way === null);
  });
  fc.assert(property, { seed: 12, numRuns: 500 });
  expect(outcomes.size).toBe(2);
});

function columnsBy(solver, row) {
  const { maze, start, exits } = parseMaze(exportMaze(draftOf(row)));
  return solver(maze, start, exits[0])?.map(([, col]) => col) ?? null;
}

test.each([
  ['takes a portal', 'S1#1E', [0, 1, 3, 4]],
  ['goes back for the key of a door', 'KSDE', [1, 0, 1, 2, 3]],
  ['leaves a key that opens nothing', 'KS>E', [1, 2, 3]],
  ['stops at the wrong side of a gate', 'S<E', null],
  ['stops at a door whose key is behind it', 'SDKE', null],
  ['crosses mud and boost lanes', 'S~=E', [0, 1, 2, 3]],
])('the library %s', (_, row, columns) => {
  expect([columnsBy(solveBfs, row), columnsBy(solveDfs, row)]).toEqual([columns, columns]);
});

test('a maze too large to race is solved through mud, and refused if it has a gate', () => {
  expect(columnsBy(solveBfs, `S~${'.'.repeat(200)}E`)).toHaveLength(203);
  expect(() => columnsBy(solveBfs, `S>${'.'.repeat(200)}E`)).toThrow('at most 129 tiles a side');
});

test('an end on a door is refused, since nothing says whether its key is held', () => {
  const { maze, start } = parseMaze(exportMaze(draftOf('SDKE')));
  expect(() => solveBfs(maze, start, [0, 1])).toThrow('The door at 0,1');
});
