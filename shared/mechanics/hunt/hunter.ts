import { minBy } from '../../base/lists.js';
import { EVERY_KEY, stepFrom } from '../../maze/features.js';
import { NO_TILE, opposite, straightDistance, type Tile, UNREACHED } from '../../maze/grid.js';
import { ticksToRun, TILE_UNITS } from '../../maze/speeds.js';
import { isRunning, type Racer, racerAt } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { costIn, downhill, fieldTo } from '../../routes/cost-field.js';
import { routeAhead, routesOf } from '../../routes/plan.js';
import { reachFrom } from '../../routes/reach.js';
import type { Errand, RivalContext } from '../tactics.js';
import { huntNumbers, isHunter } from './hunt.js';

/** How much of a runner's best route a hunter takes them to follow. */
const FORESEEN_STEPS = 60;
/** As it chooses its prey, a runner who cannot be caught yet counts as further away by this much. */
const PROTECTED_STEPS = 20;
/** And as nearer by these: one who has been caught before, one whom a partner is near, and the one it is after already. */
const [WOUNDED_STEPS, PACK_STEPS, SAME_PREY_STEPS] = [15, 8, 8];
/** A partner leaves this many tiles next to the runner to the hunter who leads, and goes this far round to do so. */
const [LEAD_TILES, LONGEST_FLANK_STEPS] = [3, 24];
/** A spark must get about this far along a runner's route before its beast reaches them. */
const OVERTAKE_STEPS = 16;
const POUNCE_STEPS = 9;

export interface HunterErrand extends Errand {
  readonly prey?: number;
}

/** A hunter heads a runner off. With a partner nearer, it comes from the other side, to close the corridor. */
export function hunterErrand({
  rival,
  view,
  self,
  tile,
  tick,
}: RivalContext<HunterErrand>): HunterErrand | null {
  const { level, state } = view;
  const { graph } = routesOf(level);
  const present = state.racers.filter(
    (racer, index): racer is Racer => racer !== null && index !== rival.racer && isRunning(racer),
  );
  const partners = present.filter(isHunter);
  const { steps } = reachFrom(graph, tile, EVERY_KEY);
  const stepsTo = (to: Tile): number => steps[to]!;
  const hasPartnerNear = (runner: Racer): boolean =>
    partners.some((partner) => straightDistance(level.maze, partner.tile, runner.tile) < PACK_STEPS);
  const prey = minBy(
    present.filter((racer) => !isHunter(racer) && stepsTo(racer.tile) !== UNREACHED),
    (runner) =>
      stepsTo(runner.tile) +
      (runner.protectedUntil > tick + COMMIT_TICKS ? PROTECTED_STEPS : 0) -
      (hasPartnerNear(runner) ? PACK_STEPS : 0) -
      runner.catches * WOUNDED_STEPS -
      (state.racers[rival.errand?.prey ?? -1] === runner ? SAME_PREY_STEPS : 0),
  );
  if (!prey) return null;

  const towards = (goal: Tile, avoided: readonly Tile[] = []): HunterErrand => ({
    goal,
    prey: state.racers.indexOf(prey),
    field: fieldTo(graph, [goal], EVERY_KEY, avoided),
    wantsDash: stepsTo(prey.tile) <= POUNCE_STEPS && prey.protectedUntil <= tick + COMMIT_TICKS,
  });
  const beastOf = (hunter: Racer): Tile => state.chasers[state.racers.indexOf(hunter)]?.tile ?? hunter.tile;
  const direct = towards(prey.tile);
  const lead = minBy(partners, (partner) => costIn(direct.field, beastOf(partner)));
  if (
    lead &&
    costIn(direct.field, beastOf(lead)) < costIn(direct.field, beastOf(racerAt(state, rival.racer)))
  ) {
    const flank = towards(
      prey.tile,
      downhill(direct.field, beastOf(lead), Infinity).slice(-1 - LEAD_TILES, -1),
    );
    if (costIn(flank.field, tile) - costIn(direct.field, tile) <= LONGEST_FLANK_STEPS * TILE_UNITS)
      return flank;
  }
  const route = routeAhead(level, prey.tile, prey, FORESEEN_STEPS);
  const along = (at: number): Tile => route[Math.min(route.length - 1, at)] ?? prey.tile;
  const beastTicks = (to: Tile): number =>
    tick + COMMIT_TICKS + (stepsTo(to) * TILE_UNITS) / huntNumbers.of(level).sparkUnitsPerTick;
  const runnerTicks = (at: number): number =>
    Math.max(state.tick, prey.stunnedUntil) + ticksToRun(at + 1, level.rules);
  const ambush = route.find((each, at) => stepsTo(each) !== UNREACHED && beastTicks(each) <= runnerTicks(at));
  const place = route.indexOf(tile);
  if (place < 0) return ambush === undefined ? towards(along(OVERTAKE_STEPS)) : towards(ambush);
  // In the runner's way, it drags its beast over them: from behind if the beast is there, and otherwise head on.
  const isFollowing =
    stepFrom(level, tile, opposite(self.heading), EVERY_KEY) === (route[place - 1] ?? prey.tile);
  const isBeastAhead = route.includes(state.chasers[rival.racer]?.tile ?? NO_TILE, OVERTAKE_STEPS / 2);
  return isFollowing && !isBeastAhead && place < OVERTAKE_STEPS
    ? towards(along(place + OVERTAKE_STEPS))
    : direct;
}
