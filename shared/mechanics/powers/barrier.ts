import { integer } from '../../base/codec.js';
import { neighbour } from '../../maze/grid.js';
import type { Barrier } from '../../race/commands.js';
import { duration } from '../../race/rules.js';
import { type Level, type Racer, racerAt } from '../../race/state.js';
import { routeAhead } from '../../routes/plan.js';
import { Numbers, State } from '../mechanic.js';
import { attackState, isImmune, makeImmune } from './attacks.js';
import { othersInView, type Power, type PowerTactics } from './power.js';

export const barrierNumbers = new Numbers('powers', {
  /** How long it takes to rise, how long it lasts in all, and how long it can hold any one racer. */
  barrierRiseTicks: duration(30),
  barrierTicks: duration(570),
  barrierHoldTicks: duration(90),
});

const barrierState = new State('barrier', { waitedTicks: integer });

export function isBarred(racer: Readonly<Racer>): boolean {
  return barrierState.of(racer).waitedTicks > 0;
}

function barrierAhead(
  level: Level,
  racer: Readonly<Racer>,
  index: number,
  barriers: readonly Barrier[],
  tick: number,
): Barrier | undefined {
  // Whoever is too far on to turn at the last tile is already crossing.
  if (racer.progress < 0 || racer.progress > level.rules.cornerUnits) return undefined;
  const ahead = neighbour(level.maze, racer.tile, racer.heading);
  return barriers.find(
    (each) =>
      each.tile === ahead &&
      each.owner !== index &&
      tick >= each.tick + barrierNumbers.of(level).barrierRiseTicks,
  );
}

/** It shuts the tile that its user was on to everyone else. Whoever has waited at it long enough breaks through. */
export const barrier: Power = {
  numbers: barrierNumbers,
  states: [barrierState],
  odds: [6, 1, 0],

  aim: ({ level, state }, user) => [
    { owner: user, tile: racerAt(state, user).tile, ticks: barrierNumbers.of(level).barrierTicks },
  ],

  holds(level, racer, index, barriers, tick) {
    const isExposed = barriers.length > 0 && tick >= racer.protectedUntil && !isImmune(racer, tick);
    const ahead = isExposed ? barrierAhead(level, racer, index, barriers, tick) : undefined;
    if (!ahead) {
      if (isBarred(racer)) barrierState.change(racer, { waitedTicks: 0 });
      return false;
    }
    const waitedTicks = barrierState.of(racer).waitedTicks + 1;
    barrierState.change(racer, { waitedTicks });
    // Bumping into the same Barrier again is not another hit.
    const { hit } = attackState.of(racer);
    const isKnown = hit?.power === 'barrier' && hit.by === ahead.owner && hit.tick >= ahead.tick;
    if (!isKnown) attackState.change(racer, { hit: { power: 'barrier', by: ahead.owner, tick } });
    if (waitedTicks >= barrierNumbers.of(level).barrierHoldTicks) makeImmune(level, racer, tick);
    return true;
  },
};

/** A rival looks for a victim along this much of the others' routes. The nearest would cross before it rose. */
const [NEAREST_VICTIM_STEPS, FURTHEST_VICTIM_STEPS] = [15, 50];

export const barrierTactics: PowerTactics = {
  isGoodMoment(context) {
    const { view, self } = context;
    // In fog there is no map to follow their routes on, but whoever is in view is near.
    return othersInView(context).some(
      (other) =>
        view.fog ||
        routeAhead(view.level, other.tile, other, FURTHEST_VICTIM_STEPS).includes(
          self.tile,
          NEAREST_VICTIM_STEPS,
        ),
    );
  },

  obstacles: ({ rival, view }) => ({
    tiles: rival.predicted.barriers.filter(({ owner }) => owner !== rival.racer).map(({ tile }) => tile),
    delayTicks: barrierNumbers.of(view.level).barrierHoldTicks,
  }),
};
