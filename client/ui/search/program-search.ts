import { NO_FEATURES } from '../../../shared/maze/features.js';
import type { Grid } from '../../../shared/maze/grid.js';
import type { SearchTrace } from '../../../shared/maze/trace.js';
import type { ReplayFile } from '../../../shared/protocol/replay-file.js';
import type { Marked } from '../parts/maze-figure.js';

/** A search that somebody's program reported, with the question that it answered as a layout. */
export interface ReportedSearch {
  readonly name: string;
  readonly layout: Marked;
  readonly trace: SearchTrace;
}

export function reportedSearchIn(
  { search, racers }: ReplayFile,
  { rows, cols }: Grid,
): ReportedSearch | undefined {
  if (!search) return undefined;
  const { grid, from, to, seen, path } = search;
  const maze = { rows, cols, tiles: Uint8Array.from(grid, Number) };
  return {
    name: racers.find(({ isProgram }) => isProgram)?.name ?? '?',
    layout: { maze, start: from, exits: [to], keys: [], lairs: [], features: NO_FEATURES },
    trace: {
      moves: seen.length,
      path: path.length > 0 ? path : null,
      at(moves) {
        const visited = seen.slice(0, moves);
        return { visited, waiting: [], current: visited.at(-1), done: moves >= seen.length };
      },
    },
  };
}
