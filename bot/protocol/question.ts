import { type Grid, type Tile, tileRows } from '../../shared/maze/grid.js';
import { detailLines, position } from './details.js';
import { goalOn } from './goal.js';
import { type Knowledge, plainGrid } from './sight.js';

export interface Question {
  /** It does not change as the fog lifts, so an answer is judged by what the program was told. */
  readonly known: Knowledge;
  readonly grid: Grid;
  readonly goal: Tile;
  readonly text: string;
}

export function questionOn(known: Knowledge, raceNumber: number): Question {
  const grid = plainGrid(known);
  const goal = goalOn(grid, known);
  const lines = [
    `maze ${grid.rows} ${grid.cols}`,
    ...tileRows(grid).map((row) => row.join(' ')),
    `you ${position(grid, known.you)}`,
    `goal ${position(grid, goal)}`,
    `race ${raceNumber}`,
    ...detailLines(known),
    'go',
  ];
  return { known, grid, goal, text: `${lines.join('\n')}\n` };
}
