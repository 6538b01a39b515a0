import { sum } from '../../lists.js';
import { bfsPath } from '../bfs.js';
import type { Fault } from '../fault.js';
import { tileAt } from '../grid.js';
import { type Layout, MazeError } from '../maze.js';
import { assemble, type Assembly, type Ends } from './assemble.js';
import { readStatements, type Statements } from './statements.js';
import { outlineOf, type Spread, takeCensus } from './census.js';
import { leaningOf } from './conventions.js';
import { inferMarks } from './infer-marks.js';
import { eitherIsWall, inferTerrain } from './infer-terrain.js';
import {
  Doubt,
  type GivenLegend,
  type Legend,
  legendOf,
  type Meanings,
  meaningsIn,
  meaningsOf,
  type Meaning,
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

/** Whether a rival reading that has a way through is as plausible as the usual one. */
function isConvincing(rival: Assembly, isUsualSolved: boolean): boolean {
  const { maze, start, exits, assumed } = rival;
  const isFromCorner = start === 0 && exits[0] === maze.tiles.length - 1;
  // The walls of a maze can join its corners too, but they do so along the border.
  const border = outlineOf(maze);
  if (isUsualSolved) return isFromCorner && sum(border) > border.length / 3;
  // The wall that shuts a maze off may touch both of its ends, but it is a small part of the grid.
  return isFromCorner || (!assumed.start && !assumed.exit && sum(maze.tiles) * 2 < maze.tiles.length);
}

/** Throws if the rival is plausible too. A reading with no way through that stands gets a note. */
function weigh(grid: SymbolGrid, meanings: Meanings, rival: Meanings, ends: Ends): Fault[] {
  if (Math.min(grid.rows, grid.cols) < LEAST_TELLING_SIDE) return [];
  const [usual, other] = [solved(grid, meanings, ends), solved(grid, rival, ends)];
  const [wall = '', floor] = (['wall', 'open'] as const).map((meaning) =>
    grid.symbols.find((symbol) => meanings.get(symbol) === meaning && rival.get(symbol) !== meaning),
  );
  if (usual && !usual.assumed.start && !usual.assumed.exit) return [];
  if (other && floor !== undefined && isConvincing(other, usual !== null))
    throw eitherIsWall(meanings, wall, floor);
  if (other && floor === undefined && !usual) {
    const guess = new Map([...meanings].filter(([symbol]) => symbol !== wall));
    throw new Doubt(guess, 'wall-or-trail', { symbol: quote(wall) }, { wall: [wall], open: [wall] });
  }
  return usual ? [] : [{ code: 'may-be-floor', values: { symbol: quote(wall) } }];
}

/** What the file says of its symbols: by its format, in words, or by giving the place of a mark as an end. */
function statedMeanings(
  grid: SymbolGrid,
  census: readonly Spread[],
  stated: Statements,
  chosen: Meanings,
): Meanings {
  const isChosen = (...wanted: Meaning[]): boolean =>
    [...chosen.values()].some((each) => wanted.includes(each));
  const known = meaningsOf(grid.known ?? {});
  const meanings = new Map([...known].filter(([symbol]) => grid.symbols.includes(symbol)));
  if (!isChosen('wall', 'open')) stated.meanings.forEach((meaning, symbol) => meanings.set(symbol, meaning));
  for (const end of ['start', 'exit'] as const) {
    const tile = stated[end] && tileAt({ ...grid, tiles: grid.cells }, ...stated[end].point);
    const mark = census.find(({ count, firstTile }) => count === 1 && firstTile === tile);
    if (mark && !leaningOf(mark.symbol) && !isChosen('start', 'exit')) meanings.set(mark.symbol, end);
  }
  return meanings;
}

/** Works out what a grid's symbols mean. The user comes first, then the file's own words, its format, and inference. */
export function interpret(grid: SymbolGrid, { legend = {}, from, to }: Choices = {}): Reading {
  const stated = readStatements(grid);
  const census = takeCensus(grid);
  const chosen = meaningsIn(legend, grid.symbols);
  const meanings: Meanings = new Map([...statedMeanings(grid, census, stated, chosen), ...chosen]);
  const guesses = inferMarks(grid, census, meanings);
  const rival = inferTerrain(grid, census, meanings);
  const ends = { start: stated.start, exit: stated.exit, from, to };
  if (rival) guesses.push(...weigh(grid, meanings, rival, ends));
  const { overruled, ...reading } = assemble(grid, meanings, ends);
  const notes = [...guesses, ...overruled, ...(grid.notes ?? []), ...stated.skipped];
  return { ...reading, legend: legendOf(meanings), notes };
}
