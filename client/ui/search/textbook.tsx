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

/** Browsers shape text badly at a fraction of a pixel, so a cell is many units wide. */
const CELL = 100;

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
      viewBox={`-60 -60 ${maze.cols * CELL + 62} ${maze.rows * CELL + 62}`}
      role="img"
      aria-label={label}
    >
      {range(maze.cols).map((col) => (
        <text key={col} class="axis" x={(col + 0.5) * CELL} y={-30}>
          {col}
        </text>
      ))}
      {range(maze.rows).map((row) => (
        <text key={row} class="axis" x={-32} y={(row + 0.5) * CELL}>
          {row}
        </text>
      ))}
      {range(maze.tiles.length).map((tile) => {
        const turn = moment.visited.indexOf(tile) + 1;
        const isEnd = tile === start || exits.includes(tile);
        return (
          <g
            key={tile}
            class={kindOf(tile)}
            transform={`translate(${colOf(maze, tile) * CELL} ${rowOf(maze, tile) * CELL})`}
          >
            <rect width={CELL} height={CELL} />
            {isEnd && (
              <text class="mark" x={17} y={18}>
                {t(tile === start ? 'search.startMark' : 'search.exitMark')}
              </text>
            )}
            <text class={turn > 99 ? 'long' : undefined} x={CELL / 2} y={isEnd ? 60 : CELL / 2}>
              {turn || ''}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
