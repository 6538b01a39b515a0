import type { Fault } from '../../fault.js';
import { tileAt } from '../../grid.js';
import type { Layout } from '../../maze.js';
import { type Spread, takeCensus } from '../census.js';
import { leaningOf } from '../conventions.js';
import { type GivenLegend, legendOf, type Meanings, meaningsIn, meaningsOf } from '../legend.js';
import type { Legend, Meaning, SymbolGrid } from '../symbols.js';
import { weighAlternative } from './alternative.js';
import { assemble, type Assembly, type Ends } from './assemble.js';
import { checkOneKind, inferMarks } from './infer-marks.js';
import { inferTerrain } from './infer-terrain.js';
import { readStatements, type Statements } from './statements.js';

export interface Reading extends Layout, Pick<Assembly, 'assumed'> {
  readonly legend: Required<Legend>;
  /** What else was guessed or skipped. */
  readonly notes: readonly Fault[];
}

/** What the user says of a maze, which counts for more than anything in its file. */
export interface Choices extends Pick<Ends, 'from' | 'to'> {
  readonly legend?: GivenLegend;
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
    const rank = census.findIndex(({ count, firstTile }) => count === 1 && firstTile === tile);
    const mark = census[rank];
    if (mark && (rank > 1 || !leaningOf(mark.symbol)) && !isChosen('start', 'exit'))
      meanings.set(mark.symbol, end);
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
  const alternative = inferTerrain(grid, census, meanings);
  if (!from && !legend.start?.length) checkOneKind('start', meanings);
  if (!to && !legend.exit?.length) checkOneKind('exit', meanings);
  const ends = { start: stated.start, exit: stated.exit, exits: stated.exits, from, to };
  if (alternative) guesses.push(...weighAlternative(grid, meanings, alternative, ends));
  const { overruled, ...reading } = assemble(grid, meanings, ends);
  const notes = [...guesses, ...overruled, ...(grid.notes ?? []), ...stated.notes];
  return { ...reading, legend: legendOf(meanings), notes };
}
