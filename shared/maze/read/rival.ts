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
const TELLING = { side: 3, tiles: 15 };
/** Shares of a floor that are in its largest piece. */
const [SHATTERED, SCATTERED, WHOLE] = [0.3, 0.7, 0.75];
/** Shares of the border that are open, as it is usually read. */
const GAPS = { few: 0.1, some: 0.15, many: 1 / 3 };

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

const hasCornerEnds = ({ maze, start, exits, assumed }: Outcome): boolean =>
  (assumed.start ?? assumed.exit) !== undefined && start === 0 && exits[0] === maze.tiles.length - 1;

/** Which way round wall and floor are. A maze's floor is all of a piece and joins its ends, while its walls may be in many. */
function judge(usual: Outcome, rival: Outcome): 'usual' | 'rival' | 'either' {
  const { maze, assumed, isSolved } = rival;
  // A maze's outer wall joins the corners too, so the fewer gaps it has, the less that tells.
  const [border, usualBorder] = [outlineOf(maze), outlineOf(usual.maze)];
  // A frame of some third symbol is wall either way, and so tells nothing.
  const gaps = Math.max(sum(border), border.length - sum(usualBorder)) / border.length;
  if (gaps <= (usual.isSolved ? GAPS.many : GAPS.few) || (hasCornerEnds(usual) && !isSolved)) return 'usual';

  const [pieces, usualPieces] = [floorPieces(maze, 0), floorPieces(usual.maze, 0)];
  const isWhole = wholeness(pieces) >= WHOLE && pieces[0]! * 3 > maze.tiles.length;
  const isScattered = usualPieces.length > 2 && wholeness(usualPieces) < SCATTERED;
  const isCutUp = gaps > GAPS.many ? usualPieces.length > 1 : gaps > GAPS.some && isScattered;
  if (isSolved && hasCornerEnds(rival)) return isWhole && isCutUp ? 'rival' : 'either';
  const joinsMarks = isSolved && !assumed.start && !assumed.exit;
  if (joinsMarks && pieces.length === 1 && wholeness(usualPieces) < SHATTERED) return 'rival';
  // The wall that shuts a maze off may touch both of its ends, but it is a small part of the grid.
  const isWide = sum(maze.tiles) * 2 < maze.tiles.length;
  return (joinsMarks && isWide) || (isWhole && isScattered) ? 'either' : 'usual';
}

/** Takes the rival's meanings if it is plainly better, and throws if both are plausible. Returns notes on what it chose. */
export function weighRival(grid: SymbolGrid, meanings: Meanings, rival: Meanings, ends: Ends): Fault[] {
  if (Math.min(grid.rows, grid.cols) < TELLING.side || grid.cells.length < TELLING.tiles) return [];
  const [usual, other] = [outcomeOf(grid, meanings, ends), outcomeOf(grid, rival, ends)];
  const [wall = '', floor] = (['wall', 'open'] as const).map((meaning) =>
    grid.symbols.find((symbol) => meanings.get(symbol) === meaning && rival.get(symbol) !== meaning),
  );
  if (!other || (usual?.isSolved && !usual.assumed.start && !usual.assumed.exit)) return [];
  const values = { symbol: quote(wall) };
  if (floor !== undefined) {
    const verdict = usual ? judge(usual, other) : other.isSolved ? 'either' : 'usual';
    if (verdict === 'either') throw eitherIsWall(meanings, wall, floor);
    if (verdict === 'rival') {
      meanings.set(wall, 'open').set(floor, 'wall');
      return [{ code: 'read-as-floor', values }];
    }
  }
  if (usual?.isSolved) return [];
  if (floor !== undefined || !other.isSolved) return [{ code: 'may-be-floor', values }];
  const guess = new Map([...meanings].filter(([symbol]) => symbol !== wall));
  throw new Doubt(guess, 'wall-or-trail', values, { wall: [wall], open: [wall] });
}
