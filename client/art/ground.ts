import { type Course, type Feature, FEATURE_KINDS } from '../../shared/maze/features.js';
import { type Grid, isOpen, pointOf, tileAt } from '../../shared/maze/grid.js';
import { FEATURE_LOOKS } from '../features/index.js';
import type { Layer } from './layers.js';
import { INK } from './palette.js';
import { type Area, wallPath, wholeOf } from './walls.js';
import type { WorldLook } from './worlds.js';

type Ground = Pick<Course, 'maze' | 'features'>;

/** The floor reaches from each open tile to the middle of the walls round it, but not beyond the grid. */
function floorPath(grid: Grid, { top, left, rows, cols }: Area): string {
  let path = '';
  for (let row = top; row < top + rows; row++) {
    for (let col = left; col < left + cols; col++) {
      const first = col;
      while (col < left + cols && isOpen(grid, tileAt(grid, row, col))) col++;
      if (col === first) continue;
      const [x, y] = [Math.max(-0.5, first - 1), Math.max(-0.5, row - 1)];
      path += `M${x} ${y}H${Math.min(grid.cols - 0.5, col)}V${Math.min(grid.rows - 0.5, row + 1)}H${x}Z`;
    }
  }
  return path;
}

function featuresIn(
  { maze, features }: Ground,
  { top, left, rows, cols }: Area,
): [x: number, y: number, Feature][] {
  return [...features].flatMap(([tile, feature]) => {
    const [y, x] = pointOf(maze, tile);
    return x >= left && y >= top && x < left + cols && y < top + rows ? [[x, y, feature]] : [];
  });
}

export function featuresUnderWalls(ground: Ground, area: Area = wholeOf(ground.maze)): Layer[] {
  const { maze, features } = ground;
  const inArea = featuresIn(ground, area);
  return FEATURE_KINDS.flatMap((kind) => {
    const isSame = (x: number, y: number): boolean => features.get(tileAt(maze, y, x))?.kind === kind;
    const tiles = inArea
      .filter(([, , feature]) => feature.kind === kind)
      .map(([x, y]) => ({ x, y, joinsRight: isSame(x + 1, y), joinsDown: isSame(x, y + 1) }));
    return FEATURE_LOOKS[kind].underWalls?.(tiles) ?? [];
  });
}

export function featuresOverWalls(ground: Ground, area: Area = wholeOf(ground.maze), scale = 1): Layer[] {
  return featuresIn(ground, area).flatMap(
    ([x, y, feature]) => FEATURE_LOOKS[feature.kind].overWalls?.(feature, x, y, scale) ?? [],
  );
}

/** All of a maze that never moves, in a world's look. */
export function groundLayers(
  ground: Ground,
  look: WorldLook,
  area: Area = wholeOf(ground.maze),
): [floor: Layer, ...rest: Layer[]] {
  const walls = wallPath(ground.maze, area);
  return [
    { path: floorPath(ground.maze, area), ink: look.floor },
    ...featuresUnderWalls(ground, area),
    ...look.walls.map((stroke) => ({ ...stroke, path: walls })),
    ...featuresOverWalls(ground, area),
  ];
}

/** The same, as far as it is known, on the dark of the unknown. */
export function foggedGroundLayers(ground: Ground, look: WorldLook, area: Area): Layer[] {
  const { rows, cols } = ground.maze;
  const [floor, ...rest] = groundLayers(ground, look, area);
  return [
    { path: `M-.5-.5h${cols}v${rows}h${-cols}Z`, ink: INK.unknown },
    { ...floor, ink: look.litFloor },
    ...rest,
  ];
}
