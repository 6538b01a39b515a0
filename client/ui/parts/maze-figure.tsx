import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { colOf, type Grid, rowOf, straightDistance, type Tile } from '../../../shared/maze/grid.js';
import type { Layout } from '../../../shared/maze/maze.js';
import { type WorldName, worldToSuit } from '../../../shared/maze/worlds.js';
import { chaserLayers } from '../../art/characters.js';
import { groundLayers } from '../../art/ground.js';
import { INK } from '../../art/palette.js';
import { disc, FLAG_PATH, KEY_PATH } from '../../art/shapes.js';
import { WORLD_LOOKS } from '../../art/worlds.js';
import { doorKeyTiles, keyTagLayers } from '../../features/door.js';
import { figuresOf } from '../../features/index.js';
import { Layers } from './layers.js';

export type Marked = Omit<Layout, 'maze'> & { readonly maze: Grid; readonly world?: WorldName };

const TAG_PLACE = 'translate(.62 .5) scale(.85)';

/** The line breaks where the route goes through a portal. */
export function routePath(grid: Grid, route: readonly Tile[]): string {
  const isStep = (from: Tile | undefined, to: Tile): boolean =>
    from !== undefined && straightDistance(grid, from, to) === 1;
  const moveTo = (tile: Tile, index: number): string =>
    `${isStep(route[index - 1], tile) ? 'L' : 'M'}${colOf(grid, tile)} ${rowOf(grid, tile)}`;
  return route.map(moveTo).join('');
}

/** `shape` is drawn from the top left corner of each tile. */
export function tilesPath(grid: Grid, tiles: Iterable<Tile>, shape = 'h1v1h-1z'): string {
  let path = '';
  for (const tile of tiles) path += `M${colOf(grid, tile) - 0.5} ${rowOf(grid, tile) - 0.5}${shape}`;
  return path;
}

/** The marks, the features' figures, and the tags on the keys that open doors. */
export function Marks({ layout, scale }: { layout: Marked; scale: number }): VNode {
  const { maze, start, exits, keys, lairs } = layout;
  const at = (tile: Tile, size = scale): string =>
    `translate(${colOf(maze, tile)} ${rowOf(maze, tile)}) scale(${size})`;
  const figureAt = (tile: Tile): string => at(tile, Math.min(1, scale * 1.35));
  return (
    <g stroke-width=".22">
      {lairs.map((tile) => (
        <Layers key={tile} transform={at(tile)} layers={chaserLayers('pursuer')} />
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
      {figuresOf(layout).map(({ tile, name, layers }) => (
        <Layers key={`${name} ${tile}`} layers={layers} transform={figureAt(tile)} />
      ))}
      {doorKeyTiles(layout).map((tile, door) => (
        <Layers key={tile} layers={keyTagLayers(door)} transform={`${figureAt(tile)} ${TAG_PLACE}`} />
      ))}
    </g>
  );
}

interface MazeFigureProps {
  layout: Marked;
  label: string;
  /** All are drawn one unit a tile: these on the floor, and children between the walls and the marks. */
  underWalls?: ComponentChildren;
  children?: ComponentChildren;
  overMarks?: ComponentChildren;
}

/** A still maze in the board's look. */
export function MazeFigure({ layout, label, underWalls, children, overMarks }: MazeFigureProps): VNode {
  const { maze, features, world = worldToSuit(features) } = layout;
  const { floor, rest, marks } = useMemo(() => {
    const [first, ...others] = groundLayers(layout, WORLD_LOOKS[world]);
    return {
      floor: <Layers layers={[first]} />,
      rest: <Layers layers={others} />,
      marks: <Marks layout={layout} scale={maze.cols < 13 ? 0.4 : 0.75} />,
    };
  }, [layout, world]);
  return (
    <svg
      class="maze-figure framed"
      style={{ background: WORLD_LOOKS[world].backdrop }}
      viewBox={`-.8 -.8 ${maze.cols + 0.6} ${maze.rows + 0.6}`}
      role="img"
      aria-label={label}
    >
      {floor}
      {underWalls}
      {rest}
      {children}
      {marks}
      {overMarks}
    </svg>
  );
}
