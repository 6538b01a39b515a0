import { sum } from '../../lists.js';
import { bfsPath } from '../bfs.js';
import type { Fault } from '../fault.js';
import { type Layout, MazeError } from '../maze.js';
import { assemble, type Assembly, type Ends } from './assemble.js';
import { readStatements } from './beside.js';
import { takeCensus } from './census.js';
import { inferMarks } from './infer-marks.js';
import { eitherIsWall, inferTerrain } from './infer-terrain.js';
import {
  Doubt,
  type GivenLegend,
  type Legend,
  legendOf,
  type Meanings,
  meaningsIn,
  MEANINGS,
} from './legend.js';
import { quote, type SymbolGrid } from './symbols.js';

export interface Reading extends Layout, Pick<Assembly, 'assumed'> {
  readonly legend: Required<Legend>;
  /** What else was guessed or skipped. */
  readonly notes: readonly Fault[];
}

/** What the user says of a maze, which counts for more than anything in its file. */
export interface Choices extends Pick<Ends, 'from' | 'to'> {
  readonly legend?: GivenLegend;
}

/** In a smaller grid, walls join the corners too often by chance. */
const LEAST_TELLING_SIDE = 4;

/** The maze as read with these meanings, if it has a way through. */
function solved(grid: SymbolGrid, meanings: Meanings, ends: Ends): Assembly | null {
  try {
    const reading = assemble(grid, meanings, ends);
    return bfsPath(reading.maze, reading.start, reading.exits) && reading;
  } catch (error) {
    if (error instanceof MazeError) return null;
    throw error;
  }
}

/** A way from corner to corner, or between given ends over ample floor. The wall that shuts a maze off is neither. */
function isConvincing({ maze: { tiles }, start, exits, assumed }: Assembly): boolean {
  const isFromCorner = start === 0 && exits[0] === tiles.length - 1;
  return isFromCorner || (!assumed.start && !assumed.exit && sum(tiles) * 2 < tiles.length);
}

/** A reading with no way through is refused if its rival has a convincing one. Otherwise it stands, with a note. */
function weigh(grid: SymbolGrid, meanings: Meanings, rival: Meanings, ends: Ends): Fault[] {
  if (Math.min(grid.rows, grid.cols) < LEAST_TELLING_SIDE || solved(grid, meanings, ends)) return [];
  const other = solved(grid, rival, ends);
  const [wall = '', floor] = (['wall', 'open'] as const).map((meaning) =>
    grid.symbols.find((symbol) => meanings.get(symbol) === meaning && rival.get(symbol) !== meaning),
  );
  if (other && floor === undefined) {
    const guess = new Map([...meanings].filter(([symbol]) => symbol !== wall));
    throw new Doubt(guess, 'wall-or-trail', { symbol: quote(wall) }, { wall: [wall], open: [wall] });
  }
  if (other && floor !== undefined && isConvincing(other)) throw eitherIsWall(meanings, wall, floor);
  return [{ code: 'may-be-floor', values: { symbol: quote(wall) } }];
}

/** Works out what a grid's symbols mean. The user comes first, then the file's own words, its format, and inference. */
export function interpret(grid: SymbolGrid, { legend = {}, from, to }: Choices = {}): Reading {
  const stated = readStatements(grid);
  const chosen = meaningsIn(legend, grid.symbols);
  const isTerrainChosen = [...chosen.values()].some((meaning) => meaning === 'wall' || meaning === 'open');
  const known = MEANINGS.flatMap((meaning) =>
    (grid.known?.[meaning] ?? [])
      .filter((symbol) => grid.symbols.includes(symbol))
      .map((symbol) => [symbol, meaning] as const),
  );
  const meanings: Meanings = new Map([...known, ...(isTerrainChosen ? [] : stated.meanings), ...chosen]);

  const census = takeCensus(grid);
  const guesses = inferMarks(grid, census, meanings);
  const rival = inferTerrain(grid, census, meanings);
  const ends = { start: stated.start, exit: stated.exit, from, to };
  if (rival) guesses.push(...weigh(grid, meanings, rival, ends));
  const { overruled, ...reading } = assemble(grid, meanings, ends);
  const notes = [...guesses, ...overruled, ...(grid.notes ?? []), ...stated.skipped];
  return { ...reading, legend: legendOf(meanings), notes };
}
