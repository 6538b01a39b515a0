import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { colOf, type Grid, rowOf, type Tile } from '../../../shared/maze/grid.js';
import type { Level } from '../../../shared/race/state.js';
import { INK } from '../../art/palette.js';
import { CHASER_PATHS, disc, FLAG_PATH, KEY_PATH } from '../../art/shapes.js';
import { wallPath } from '../../art/walls.js';

export type Marked = Pick<Level, 'maze' | 'start' | 'exits' | 'keys' | 'lairs'>;

export function routePath(grid: Grid, route: readonly Tile[]): string {
  return route.map((tile, index) => `${index ? 'L' : 'M'}${colOf(grid, tile)} ${rowOf(grid, tile)}`).join('');
}

export function tilesPath(grid: Grid, tiles: Iterable<Tile>): string {
  let path = '';
  for (const tile of tiles) path += `M${colOf(grid, tile) - 0.5} ${rowOf(grid, tile) - 0.5}h1v1h-1z`;
  return path;
}

export function Marks({ layout, scale }: { layout: Marked; scale: number }): VNode {
  const { maze, start, exits, keys, lairs } = layout;
  const at = (tile: Tile): string => `translate(${colOf(maze, tile)} ${rowOf(maze, tile)}) scale(${scale})`;
  return (
    <g stroke-width=".22">
      {lairs.map((tile) => (
        <path
          key={tile}
          transform={at(tile)}
          d={CHASER_PATHS.hunter}
          fill={INK.dangerBody}
          stroke={INK.danger}
        />
      ))}
      {keys.map((tile) => (
        <g key={tile} transform={`${at(tile)} rotate(-45)`}>
          <path d={disc(1)} fill={INK.night} />
          <path d={KEY_PATH} stroke={INK.key} />
        </g>
      ))}
      {exits.map((tile) => (
        <g key={tile} transform={at(tile)}>
          <path d={disc(1)} fill={INK.exit} />
          <path d={FLAG_PATH} stroke={INK.night} />
        </g>
      ))}
      <path transform={at(start)} d={disc(0.7)} fill={INK.night} stroke={INK.light} stroke-width=".4" />
    </g>
  );
}

/** A still maze in the board's look. Children are drawn between the walls and the marks, one unit a tile. */
export function MazeFigure({
  layout,
  label,
  children,
}: {
  layout: Marked;
  label: string;
  children?: ComponentChildren;
}): VNode {
  const { maze } = layout;
  const walls = useMemo(() => wallPath(maze), [maze]);
  return (
    <svg
      class="maze-figure"
      viewBox={`-.8 -.8 ${maze.cols + 0.6} ${maze.rows + 0.6}`}
      role="img"
      aria-label={label}
    >
      <rect x="-.5" y="-.5" width={maze.cols} height={maze.rows} rx=".4" fill={INK.night} />
      <path d={walls} stroke={INK.wall} stroke-width=".26" />
      {children}
      <Marks layout={layout} scale={maze.cols < 13 ? 0.4 : 0.75} />
    </svg>
  );
}
