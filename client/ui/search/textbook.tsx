import type { VNode } from 'preact';
import { range } from '../../../shared/base/lists.js';
import { colOf, rowOf, type Tile, WALL } from '../../../shared/maze/grid.js';
import type { SearchMoment } from '../../../shared/maze/trace.js';
import { t } from '../../languages/translate.js';
import type { Marked } from '../parts/maze-figure.js';

interface TextbookProps {
  layout: Marked;
  label: string;
  moment: SearchMoment;
  path: readonly Tile[];
}

/** Square cells with row, column and visit numbers. */
export function TextbookFigure({
  layout: { maze, start, exits },
  label,
  moment,
  path,
}: TextbookProps): VNode {
  const kindOf = (tile: Tile): string => {
    if (maze.tiles[tile] === WALL) return 'wall';
    if (path.includes(tile)) return 'path';
    if (tile === moment.current) return 'current';
    if (moment.waiting.includes(tile)) return 'waiting';
    return moment.visited.includes(tile) ? 'visited' : 'open';
  };
  return (
    <svg
      class="textbook"
      viewBox={`-.8 -.8 ${maze.cols + 0.9} ${maze.rows + 0.9}`}
      role="img"
      aria-label={label}
    >
      {range(maze.cols).map((col) => (
        <text key={col} class="axis" x={col + 0.5} y={-0.35}>
          {col}
        </text>
      ))}
      {range(maze.rows).map((row) => (
        <text key={row} class="axis" x={-0.35} y={row + 0.5}>
          {row}
        </text>
      ))}
      {range(maze.tiles.length).map((tile) => (
        <g key={tile} class={kindOf(tile)} transform={`translate(${colOf(maze, tile)} ${rowOf(maze, tile)})`}>
          <rect width="1" height="1" />
          <text x=".5" y=".54">
            {moment.visited.indexOf(tile) + 1 || ''}
          </text>
          {(tile === start || exits.includes(tile)) && (
            <text class="mark" x=".17" y=".2">
              {t(tile === start ? 'search.startMark' : 'search.exitMark')}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
