import type { FaultCode } from '../../../shared/maze/fault.js';
import { MAX_RACE_SIDE } from '../../../shared/maze/grid.js';
import { MazeError, resultOrError } from '../../../shared/maze/maze.js';
import { readGrid, type Reading, splitText } from '../../../shared/maze/read/index.js';
import { Doubt, legendOf, type Meanings, meaningsOf } from '../../../shared/maze/read/legend.js';
import { type Lattice, splitPicture } from '../../../shared/maze/read/picture/index.js';
import type { Meaning, SymbolGrid } from '../../../shared/maze/read/symbols.js';

const MENDED_BY_LEGEND: readonly FaultCode[] = ['two-starts', 'no-open-tile'];

/** Text or a picture that was read, kept so that its symbols can be given other meanings. */
export interface Source {
  readonly content: string | ImageData;
  readonly grid: SymbolGrid & { readonly lattice?: Lattice };
  /** The meanings that the player has set. */
  readonly chosen: Meanings;
  /** The meanings in use. A symbol that is in doubt has none. */
  readonly meanings: Meanings;
  /** The maze, or why these meanings make none. */
  readonly outcome: Reading | MazeError;
}

/** Throws a `MazeError` if the content has no grid, or one too large to edit. */
export function sourceOf(content: string | ImageData, chosen: Meanings = new Map()): Source {
  const legend = legendOf(chosen);
  const grid = typeof content === 'string' ? splitText(content) : splitPicture(content, legend);
  const { rows, cols } = grid;
  if (Math.max(rows, cols) > MAX_RACE_SIDE) {
    throw new MazeError('too-large-to-edit', { rows, cols, most: MAX_RACE_SIDE });
  }
  const outcome = resultOrError(() => readGrid(grid, { legend }));
  const source = { content, grid, chosen, outcome };
  if (outcome instanceof Doubt) return { ...source, meanings: outcome.guess };
  if (!(outcome instanceof MazeError)) return { ...source, meanings: meaningsOf(outcome.legend) };
  if (chosen.size === 0 && !MENDED_BY_LEGEND.includes(outcome.fault.code)) throw outcome;
  return { ...source, meanings: chosen };
}

/** Making the only floor a wall, or the only wall floor, swaps the two. A new start takes over from the old. */
export function withMeaning({ content, chosen, meanings }: Source, symbol: string, meaning: Meaning): Source {
  const old = meanings.get(symbol);
  const isSwap =
    [old, meaning].every((each) => each === 'wall' || each === 'open') &&
    [...meanings.values()].filter((each) => each === old).length === 1;
  const kept = [...chosen].filter(([, each]) => each !== meaning || !(isSwap || meaning === 'start'));
  return sourceOf(content, new Map([...kept, [symbol, meaning]]));
}
