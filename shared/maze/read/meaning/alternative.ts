import { sum } from '../../../base/lists.js';
import { bfsPath } from '../../bfs.js';
import type { Fault } from '../../fault.js';
import { MazeError, resultOrError } from '../../maze.js';
import { borderOf } from '../census.js';
import { Doubt, eitherIs, type Meanings, without } from '../legend.js';
import { quote, type SymbolGrid } from '../symbols.js';
import { assemble, type Assembly, type Ends } from './assemble.js';

/** In a smaller grid, walls join the corners too often by chance. */
const TELLING = { side: 3, tiles: 15 };
/** Shares of the border that are open, as it is usually read. */
const GAPS = { few: 0.1, many: 1 / 3 };

type Outcome = Assembly & { readonly isSolved: boolean };

/** Null if these meanings make no maze, as when they put a given end on a wall. */
function outcomeOf(grid: SymbolGrid, meanings: Meanings, ends: Ends): Outcome | null {
  const read = resultOrError(() => assemble(grid, meanings, ends));
  if (read instanceof MazeError) return null;
  return { ...read, isSolved: bfsPath(read.maze, read.start, read.exits) !== null };
}

/** Whether what is usually wall runs from end to end, as a floor would. */
function runsLikeFloor(usual: Outcome, { maze, start, exits, assumed }: Outcome): boolean {
  // A maze's outer wall joins its ends too, so the fewer gaps it has, the less that tells.
  const border = borderOf(usual.maze);
  const gaps = (border.length - sum(border)) / border.length;
  if (gaps <= (usual.isSolved ? GAPS.many : GAPS.few)) return false;
  if (assumed.start ?? assumed.exit) return start === 0 && exits[0] === maze.tiles.length - 1;
  // The wall that shuts a maze off may touch both of its marks, but it is a small part of the grid.
  return sum(maze.tiles) * 2 < maze.tiles.length;
}

/** Throws if the alternative meanings are as plausible as the usual ones. Returns a note if the usual ones leave no way through. */
export function weighAlternative(
  grid: SymbolGrid,
  meanings: Meanings,
  alternative: Meanings,
  ends: Ends,
): Fault[] {
  if (Math.min(grid.rows, grid.cols) < TELLING.side || grid.cells.length < TELLING.tiles) return [];
  const [usual, other] = [outcomeOf(grid, meanings, ends), outcomeOf(grid, alternative, ends)];
  const [wall = '', floor] = (['wall', 'open'] as const).map((meaning) =>
    grid.symbols.find((symbol) => meanings.get(symbol) === meaning && alternative.get(symbol) !== meaning),
  );
  if (!other || (usual?.isSolved && !usual.assumed.start && !usual.assumed.exit)) return [];
  if (floor !== undefined && other.isSolved && (!usual || runsLikeFloor(usual, other)))
    throw eitherIs('wall', meanings, wall, floor);
  if (usual?.isSolved) return [];
  const values = { symbol: quote(wall) };
  if (floor !== undefined || !other.isSolved) return [{ code: 'may-be-floor', values }];
  throw new Doubt(without(meanings, wall), 'wall-or-trail', values, { wall: [wall], open: [wall] });
}
