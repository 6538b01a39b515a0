import { landingOf } from '../../maze/features.js';
import type { Direction, Tile } from '../../maze/grid.js';
import { type Level, nextTile, type Racer } from '../../race/state.js';
import { wayDown } from '../../routes/cost-field.js';
import { bestField, bestPlan, routesOf } from '../../routes/plan.js';

/** Where Guide takes a racer from the tile that they have reached. */
export function guidedWay(level: Level, racer: Readonly<Racer>): Direction | null {
  return wayDown(bestField(routesOf(level), racer.tile, racer), racer.tile);
}

/** Whether a racer between two tiles is running away from the finish. */
export function isOffCourse(level: Level, racer: Readonly<Racer>): boolean {
  const costVia = (tile: Tile): number => bestPlan(routesOf(level), landingOf(level, tile), racer).cost;
  return costVia(nextTile(level.maze, racer)) > costVia(racer.tile);
}
