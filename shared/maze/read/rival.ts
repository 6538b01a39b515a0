import { sum } from '../../lists.js';
import { bfsPath } from '../bfs.js';
import type { Fault } from '../fault.js';
import { MazeError } from '../maze.js';
import { assemble, type Assembly, type Ends } from './assemble.js';
import { floorPieces, outlineOf, wholeness } from './census.js';
import { eitherIsWall } from './infer-terrain.js';
import { Doubt, type Meanings } from './legend.js';
import { quote, type SymbolGrid } from './symbols.js';

/** In a smaller grid, walls join the corners too often by chance. */
const LEAST_TELLING_SIDE = 4;
/** Shares of a floor that are in its largest piece. */
const [SCATTERED, WHOLE] = [0.7, 0.75];

type Outcome = Assembly & { readonly isSolved: boolean };

/** Null if these meanings make no maze, as when they put a given end on a wall. */
function outcomeOf(grid: SymbolGrid, meanings: Meanings, ends: Ends): Outcome | null {
  try {
    const read = assemble(grid, meanings, ends);
    return { ...read, isSolved: bfsPath(read.maze, read.start, read.exits) !== null };
  } catch (error) {
    if (error instanceof MazeError) return null;
    throw error;
  }
}

/** Whether reading wall and floor the other way round is as plausible as the usual reading. */
function isConvincing(rival: Outcome, usual: Outcome): boolean {
  const { maze, start, exits, assumed } = rival;
  // A maze's floor is all of a piece, and its walls may be in many.
  const [pieces, usualPieces] = [floorPieces(maze, 0), floorPieces(usual.maze, 0)];
  const isScattered = usualPieces.length > 2 && wholeness(usualPieces) < SCATTERED;
  if (isScattered && wholeness(pieces) > WHOLE && pieces[0]! * 3 > maze.tiles.length) return true;
  if (!rival.isSolved) return false;
  const isFromCorner = start === 0 && exits[0] === maze.tiles.length - 1;
  // Walls can join the corners too, but they do so along the border.
  const border = outlineOf(maze);
  if (usual.isSolved) return isFromCorner && sum(border) > border.length / 3;
  // The wall that shuts a maze off may touch both of its ends, but it is a small part of the grid.
  return isFromCorner || (!assumed.start && !assumed.exit && sum(maze.tiles) * 2 < maze.tiles.length);
}

/** Throws if the rival is plausible too. A reading with no way through that stands gets a note. */
export function weighRival(grid: SymbolGrid, meanings: Meanings, rival: Meanings, ends: Ends): Fault[] {
  if (Math.min(grid.rows, grid.cols) < LEAST_TELLING_SIDE) return [];
  const [usual, other] = [outcomeOf(grid, meanings, ends), outcomeOf(grid, rival, ends)];
  const [wall = '', floor] = (['wall', 'open'] as const).map((meaning) =>
    grid.symbols.find((symbol) => meanings.get(symbol) === meaning && rival.get(symbol) !== meaning),
  );
  if (!other || (usual?.isSolved && !usual.assumed.start && !usual.assumed.exit)) return [];
  if (floor !== undefined && (usual ? isConvincing(other, usual) : other.isSolved))
    throw eitherIsWall(meanings, wall, floor);
  if (usual?.isSolved) return [];
  if (floor !== undefined || !other.isSolved)
    return [{ code: 'may-be-floor', values: { symbol: quote(wall) } }];
  const guess = new Map([...meanings].filter(([symbol]) => symbol !== wall));
  throw new Doubt(guess, 'wall-or-trail', { symbol: quote(wall) }, { wall: [wall], open: [wall] });
}
