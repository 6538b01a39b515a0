import { landingOf } from '../../maze/features.js';
import type { Direction, Tile } from '../../maze/grid.js';
import { duration } from '../../race/rules.js';
import { type Level, nextTile, type Racer } from '../../race/state.js';
import { goOn, turnRound } from '../../race/steering.js';
import { wayDown } from '../../routes/cost-field.js';
import { bestField, bestPlan, routesOf } from '../../routes/plan.js';
import { Numbers } from '../mechanic.js';
import { spend, workingUntil } from './meter.js';
import type { Power, PowerTactics } from './power.js';

const numbers = new Numbers('powers', { guideTicks: duration(150) });

export function isGuided(racer: Readonly<Racer>, tick: number): boolean {
  return tick < workingUntil(racer, 'guide');
}

function guidedWay(level: Level, racer: Readonly<Racer>): Direction | null {
  return wayDown(bestField(routesOf(level), racer.tile, racer), racer.tile);
}

/** Whether a racer between two tiles is running away from the finish. */
function isOffCourse(level: Level, racer: Readonly<Racer>): boolean {
  const costVia = (tile: Tile): number => bestPlan(routesOf(level), landingOf(level, tile), racer).cost;
  return costVia(nextTile(level.maze, racer)) > costVia(racer.tile);
}

/** It runs the racer along their best route, as fast as a dash, and nothing can touch them meanwhile. */
export const guide: Power = {
  numbers,
  odds: [0, 4, 14],
  needsMap: true,

  use(level, racer, tick) {
    const { guideTicks } = numbers.of(level);
    spend(racer, 'guide', tick, guideTicks);
    racer.protectedUntil = Math.max(racer.protectedUntil, tick + guideTicks + level.rules.tapTicks);
    if (racer.progress > 0 && isOffCourse(level, racer)) turnRound(level.maze, racer);
    if (racer.progress === 0) racer.heading = guidedWay(level, racer) ?? racer.heading;
    racer.moving = true;
  },

  /** Its protection ends with it. Any that a catch gave, and that lasts longer, stays. */
  stop({ rules }, racer, tick) {
    if (racer.protectedUntil === workingUntil(racer, 'guide') + rules.tapTicks) racer.protectedUntil = tick;
  },

  speed: ({ rules }, racer, tick, usual) => (isGuided(racer, tick) ? rules.dashUnitsPerTick : usual),
  onWish: (_, racer, tick) => isGuided(racer, tick),

  onArrival(level, racer, tick) {
    if (!isGuided(racer, tick)) return false;
    goOn(racer, guidedWay(level, racer));
    return true;
  },
};

export const guideTactics: PowerTactics = {
  isGoodMoment: ({ self, tick }) => tick >= self.dashUntil,
  isSteered: ({ self, tick }) => isGuided(self, tick),
};
