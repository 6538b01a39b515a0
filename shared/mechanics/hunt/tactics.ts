import { EVERY_KEY } from '../../maze/features.js';
import { TILE_UNITS } from '../../maze/speeds.js';
import { racerAt, tileAhead } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { searchFrom } from '../../routes/reach.js';
import type { Tactics } from '../tactics.js';
import { huntNumbers, isHunter } from './hunt.js';
import { type HunterErrand, hunterErrand } from './hunter.js';
import { runnerErrand } from './runner.js';

export const huntTactics: Tactics<HunterErrand> = {
  errand: (context) => (isHunter(context.self) ? hunterErrand(context) : runnerErrand(context)),

  /** A runner's beast rises where they were caught, once their stun has warned of it. */
  chasers: ({ state: { racers, tick } }) =>
    racers.flatMap((racer, index) => {
      if (!isHunter(racer)) return [];
      const nextTick = tick === 0 ? 1 : Math.max(racer.stunnedUntil, tick + COMMIT_TICKS);
      return [{ index, tile: racer.tile, nextTick }];
    }),

  /** One step along a BFS shortest path to the spark. A beast whose hunter has left hunts by itself. */
  stride({ level, routes, state }, { index: chaser, tile, nextTick: tick }) {
    const spark = racerAt(state, chaser);
    if (spark.retired) return undefined;
    const target = tileAhead(level, spark);
    const search = searchFrom(routes.graph, tile, EVERY_KEY);
    const direction = search.wayTo(target);
    // This is the leash: a spark that gets ahead, as it does in a dash, hauls its beast after it as fast.
    const units =
      search.stepsTo(target) > 1 ? level.rules.dashUnitsPerTick : huntNumbers.of(level).sparkUnitsPerTick;
    return { tick, ticks: Math.round(TILE_UNITS / units), chaser, tile, direction, prey: null };
  },
};
