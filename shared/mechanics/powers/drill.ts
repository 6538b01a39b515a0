import { integer } from '../../base/codec.js';
import { hasOneWays, isFixture } from '../../maze/features.js';
import {
  canGo,
  type Direction,
  DIRECTIONS,
  neighbour,
  NO_TILE,
  opposite,
  type Tile,
  UNREACHED,
} from '../../maze/grid.js';
import { canTake, type KeyRing, keysMissing } from '../../maze/keys.js';
import { TILE_UNITS } from '../../maze/speeds.js';
import { POWER, tap } from '../../race/commands.js';
import type { Level, Racer } from '../../race/state.js';
import { canTurnHere, takeWish } from '../../race/steering.js';
import { costIn } from '../../routes/cost-field.js';
import { bestPlan, routesOf } from '../../routes/plan.js';
import { reachFrom } from '../../routes/reach.js';
import { Numbers, State } from '../mechanic.js';
import { heldPower, isSecondThought, spend } from './meter.js';
import { impatience, type Power, type PowerTactics } from './power.js';

const drillState = new State('drill', {
  /** When the Drill in hand was started, or 0 while it is not running. */
  since: integer,
});

export function isDrilling(racer: Readonly<Racer>): boolean {
  return drillState.of(racer).since > 0;
}

/** The floor behind the wall in a direction, or null if there is no such wall, or no finishing from there. */
export function tileBehindWall(level: Level, from: Tile, way: Direction, ring: KeyRing): Tile | null {
  const { maze, features } = level;
  const wall = neighbour(maze, from, way);
  if (wall === NO_TILE || canGo(maze, from, way) || !canGo(maze, wall, way)) return null;
  const behind = neighbour(maze, wall, way);
  if (isFixture(features.get(behind))) return null;
  return bestPlan(routesOf(level), behind, ring).cost < Infinity ? behind : null;
}

/**
 * Gates can lead to traps, and the level's proof covers only what can be reached on foot. So among gates, a Drill goes
 * only where the racer could have walked with the keys that they hold now. It costs a search, so ask it last.
 */
export function isSafeToDrill(level: Level, from: Tile, behind: Tile, ring: KeyRing): boolean {
  if (!hasOneWays(level.features)) return true;
  const keysLeft = level.keys.filter((tile, key) => tile !== from && canTake(level, ring, key));
  const stops = keysMissing(ring) > 0 ? keysLeft : [...keysLeft, ...level.exits];
  return reachFrom(routesOf(level).graph, from, ring.keys, stops).steps[behind] !== UNREACHED;
}

/** A racer who asks for a wall sets off through it. They count as on the tile behind. */
function drillIfAsked(level: Level, racer: Racer, tick: number): boolean {
  const { wish } = racer;
  if (wish === null || !isDrilling(racer) || !canTurnHere(level, racer)) return false;
  const behind = tileBehindWall(level, racer.tile, wish, racer);
  if (behind === null || !isSafeToDrill(level, racer.tile, behind, racer)) return false;
  spend(racer, 'drill', tick);
  drillState.change(racer, { since: 0 });
  racer.tile = behind;
  racer.progress = -2 * TILE_UNITS;
  racer.steps++;
  takeWish(racer, wish);
  return true;
}

const wishesBack = ({ wish, heading }: Racer): boolean => wish === opposite(heading);

/** Once it is started, it takes the racer through the next wall that they steer into. */
export const drill: Power = {
  numbers: new Numbers('powers', {}),
  states: [drillState],
  odds: [3, 2, 1],
  needsMap: true,

  use(level, racer, tick) {
    if (!isDrilling(racer)) {
      drillState.change(racer, { since: tick });
      drillIfAsked(level, racer, tick);
    } else if (isSecondThought(level, drillState.of(racer).since, tick))
      drillState.change(racer, { since: 0 });
  },

  onWish: (level, racer, tick) =>
    !(racer.progress > 0 && wishesBack(racer)) && drillIfAsked(level, racer, tick),
  onArrival: (level, racer, tick) => !wishesBack(racer) && drillIfAsked(level, racer, tick),
};

/** A rival drills at once for a saving this large, and for less and less as its patience runs out. */
const [GOOD_SHORTCUT_STEPS, LEAST_SHORTCUT_STEPS] = [24, 4];

export const drillTactics: PowerTactics = {
  isGoodMoment: null,

  shortcut(context, field) {
    const { view, self, tile } = context;
    if (heldPower(self) !== 'drill' || impatience(context) < 0) return undefined;
    const wanted = Math.max(LEAST_SHORTCUT_STEPS, GOOD_SHORTCUT_STEPS * (1 - impatience(context)));
    const wall = DIRECTIONS.find((way) => {
      const behind = way === opposite(self.heading) ? null : tileBehindWall(view.level, tile, way, self);
      if (behind === null) return false;
      const saved = (costIn(field, tile) - costIn(field, behind)) / TILE_UNITS - 2;
      return saved >= wanted && isSafeToDrill(view.level, tile, behind, self);
    });
    return wall === undefined ? undefined : [POWER, tap(wall)];
  },
};
