import { chance, type Random } from '../../../shared/base/random.js';
import { type Direction, DIRECTIONS, opposite, type Tile } from '../../../shared/maze/grid.js';
import { TILE_UNITS } from '../../../shared/maze/speeds.js';
import { isSafeToDrill, tileBehindWall } from '../../../shared/mechanics/powers/drill.js';
import type { Power } from '../../../shared/mechanics/powers/power.js';
import { isRunning, type Racer } from '../../../shared/race/state.js';
import type { RaceView } from '../../../shared/race/view.js';
import { type CostField, costIn } from '../../../shared/routes/cost-field.js';
import { routeAhead } from '../../../shared/routes/plan.js';
import type { Traits } from '../../../shared/race/skills.js';

/** A rival looks for a Barrier's victim along this much of the others' routes. The nearest would cross before it rose. */
const BARRIER_STEPS = { from: 15, to: 50 };
/** A Drill is used at once for a saving this large, and for less and less as patience runs out. */
const GOOD_SHORTCUT_STEPS = 24;
const LEAST_SHORTCUT_STEPS = 4;
/** A dash this long before a Strike lands is still going when it does. */
const DODGE_TICKS = 8;
/** Looking at everyone's routes on every tick would cost more than the rest of a rival's thinking. */
const GLANCE_TICKS = 10;

/** What a rival remembers about powers. */
export interface PowerMemory {
  /** When the power in hand arrived. */
  heldSince: number | null;
}

/** One tick of a rival's thinking about powers. */
export interface PowerContext {
  readonly rival: { readonly racer: number; readonly traits: Traits; readonly random: Random } & PowerMemory;
  readonly view: RaceView;
  readonly self: Readonly<Racer>;
  readonly tick: number;
}

function othersInView({ rival, view }: PowerContext): Readonly<Racer>[] {
  return view.state.racers
    .filter((racer) => racer !== null)
    .filter((racer) => racer !== view.state.racers[rival.racer] && isRunning(racer));
}

function isSomeoneComing(context: PowerContext): boolean {
  const { view, self } = context;
  // In fog there is no map to follow their routes on, but whoever is in view is near.
  if (view.fog) return othersInView(context).length > 0;
  return othersInView(context).some((other) =>
    routeAhead(view.level, other.tile, other, BARRIER_STEPS.to).includes(self.tile, BARRIER_STEPS.from),
  );
}

const IS_GOOD_MOMENT: Record<Exclude<Power, 'drill'>, (context: PowerContext) => boolean> = {
  guide: ({ self, tick }) => tick >= self.dashUntil,
  barrier: isSomeoneComing,
  strike: (context) => othersInView(context).some(({ powers }) => context.tick >= powers!.immuneUntil),
  lure: () => true,
};

/** From 0, as it notices its power, to 1, when it will wait no longer. Below 0 before it has noticed. */
function impatience({ rival: { heldSince, traits }, tick }: PowerContext): number {
  return heldSince === null ? -1 : (tick - heldSince - traits.powerDelayTicks) / traits.powerPatienceTicks;
}

export function notePower({ rival, self, tick }: PowerContext): void {
  rival.heldSince = self.powers?.held ? (rival.heldSince ?? tick) : null;
}

export function wantsPower(context: PowerContext): boolean {
  const held = context.self.powers?.held;
  const waited = impatience(context);
  if (!held || held === 'drill' || waited < 0 || context.tick % GLANCE_TICKS !== 0) return false;
  return waited >= 1 || IS_GOOD_MOMENT[held](context);
}

/** The wall to drill from the tile that it is about to reach, if one is worth it. `field` leads to its goal. */
export function wallToDrill(context: PowerContext, tile: Tile, field: CostField): Direction | undefined {
  const { view, self } = context;
  const waited = impatience(context);
  if (self.powers?.held !== 'drill' || waited < 0) return undefined;
  const wanted = Math.max(LEAST_SHORTCUT_STEPS, GOOD_SHORTCUT_STEPS * (1 - waited));
  return DIRECTIONS.find((way) => {
    const behind = way === opposite(self.heading) ? null : tileBehindWall(view.level, tile, way, self);
    if (behind === null) return false;
    const saved = (costIn(field, tile) - costIn(field, behind)) / TILE_UNITS - 2;
    return saved >= wanted && isSafeToDrill(view.level, tile, behind, self);
  });
}

/** One chance for each Strike, as the warning runs out. */
export function wantsDodge({ rival, self, tick }: PowerContext): boolean {
  const isDue = self.powers?.strike?.tick === tick + DODGE_TICKS;
  return isDue && tick >= self.dashReadyAt && chance(rival.random, rival.traits.dodgePercent);
}

/** A rival that answers attacks keeps its dash for them. */
export function isThreatened({ rival, self }: PowerContext): boolean {
  return rival.traits.dodgePercent > 0 && Boolean(self.powers?.strike ?? self.powers?.lure);
}
