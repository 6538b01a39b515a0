import { minBy } from '../../base/lists.js';
import { landingOf } from '../../maze/features.js';
import { hasKey, keysAfter } from '../../maze/keys.js';
import { TILE_UNITS } from '../../maze/speeds.js';
import { type Action, claim, HELP } from '../../race/commands.js';
import { seconds } from '../../race/rules.js';
import { isRunning, nearestTile, type Racer, racerAt, type RaceState } from '../../race/state.js';
import { COMMIT_TICKS } from '../../race/timing.js';
import { costIn, fieldTo } from '../../routes/cost-field.js';
import { fieldFor, routesOf } from '../../routes/plan.js';
import { racersOn, sideOf } from '../sides.js';
import type { Errand, RivalContext, Tactics } from '../tactics.js';
import { type Fetcher, splitKeys } from './split.js';
import { claimantOf, isCaged, keysLeftFor, needsRescue, teamState } from './teams.js';

/** Nobody goes further than this to a cage, unless they are called to it. */
const RESCUE_STEPS = 30;
/** A rescue may cost the rescuer this many times what it saves, if they have no key to fetch. */
const IDLE_GENEROSITY = 2;
/** What the dash and the protection that come with a rescue are taken to be worth. */
const SPUR_TICKS = seconds(2.5);
/** A teammate who has this many more steps to go is worth going back for. */
const ESCORT_STEPS = 20;

interface TeamErrand extends Errand {
  /** A key to claim. */
  readonly key?: number;
  /** By teammate, the catch whose cage the rival has already run past. */
  readonly cagesReached?: number[];
}

/** The settled race, with the rival's own racer as it is by now. */
function knownState({ rival, view, self }: RivalContext): RaceState {
  return { ...view.state, racers: view.state.racers.with(rival.racer, self) };
}

/** The key that it has claimed, or else its first in a split of those that nobody has. */
function keyToFetch(context: RivalContext, held: number): number | undefined {
  const { rival, view, self, tick } = context;
  const { level } = view;
  const routes = routesOf(level);
  const state = knownState(context);
  const side = sideOf(self);
  const isHuman = (racer: number): boolean => rival.humans.includes(racer);
  const left = keysLeftFor(level, state, side).filter((key) => !hasKey({ keys: held }, key));
  const claimed = new Map(left.map((key) => [key, claimantOf(state, side, key, isHuman)]));
  const claimBy = (racer: number): number | undefined => left.find((key) => claimed.get(key) === racer);
  const own = claimBy(rival.racer);
  if (own !== undefined && costIn(fieldFor(routes, own, held), context.tile) < Infinity) return own;

  const fetcherOf = (racer: number): Fetcher => {
    const { tile, stunnedUntil } = racerAt(state, racer);
    const cost = Math.max(0, stunnedUntil - tick) * level.rules.runUnitsPerTick;
    const key = racer === rival.racer ? undefined : claimBy(racer);
    return key === undefined
      ? { tile, cost }
      : { tile: level.keys[key]!, cost: cost + costIn(fieldFor(routes, key, held), tile) };
  };
  const unclaimed = left.filter((key) => claimed.get(key) === undefined);
  const firstAmong = (team: readonly number[]): number | undefined =>
    splitKeys(routes, team.map(fetcherOf), unclaimed, held).errands[team.indexOf(rival.racer)]?.[0];
  const team = racersOn(state, side).filter((racer) => isRunning(racerAt(state, racer)));
  // People are left their share, but a bot that has nothing else to do does not count on them.
  return firstAmong(team) ?? firstAmong(team.filter((racer) => racer === rival.racer || !isHuman(racer)));
}

/** The nearest cage that is worth the detour from `usual`, unless another bot is nearer to it. */
function rescue(
  { rival, view, self, tile, tick }: RivalContext,
  usual: TeamErrand,
  cagesReached: number[],
): Errand | undefined {
  const { level, state } = view;
  const mates = racersOn(state, sideOf(self)).filter((racer) => racer !== rival.racer);
  const toTicks = (cost: number): number => cost / level.rules.runUnitsPerTick;
  const errands = mates
    .filter((mate) => needsRescue(view, mate) && cagesReached[mate] !== racerAt(state, mate).catches)
    .flatMap((mate) => {
      const caged = racerAt(state, mate);
      const goal = landingOf(level, nearestTile(level.maze, caged));
      const field = fieldTo(routesOf(level).graph, [goal], self.keys);
      const cost = costIn(field, tile);
      // The settled race will not show the rescue for a while yet, and there is no need to wait for that.
      if (cost <= TILE_UNITS) {
        cagesReached[mate] = caged.catches;
        return [];
      }
      const saved = caged.stunnedUntil - tick - COMMIT_TICKS - toTicks(cost - TILE_UNITS);
      const lost = toTicks(cost + costIn(usual.field, goal) - costIn(usual.field, tile) - 2 * TILE_UNITS);
      const isCalled =
        rival.humans.includes(mate) &&
        (teamState.of(caged).helpTick ?? -Infinity) >= caged.stunnedUntil - level.rules.stunTicks;
      const isNear =
        cost <= RESCUE_STEPS * TILE_UNITS &&
        lost <= (saved + SPUR_TICKS) * (usual.key === undefined ? IDLE_GENEROSITY : 1);
      const isLeftToAnother = mates.some((other) => {
        const racer = racerAt(state, other);
        const isFree = isRunning(racer) && !isCaged(level, racer, tick);
        return isFree && !rival.humans.includes(other) && costIn(field, racer.tile) < cost / 2;
      });
      return saved > 0 && (isCalled || isNear) && !isLeftToAnother ? [{ goal, field }] : [];
    });
  return minBy(errands, ({ field }) => costIn(field, tile));
}

/** With no key to fetch, it goes to meet the teammate who has furthest to come, to be near if they are caught. */
function escort({ rival, view, self, tile }: RivalContext, home: Errand): Errand | undefined {
  const { level, state } = view;
  const mates = racersOn(state, sideOf(self))
    .filter((racer) => racer !== rival.racer)
    .map((racer) => racerAt(state, racer))
    .filter(isRunning);
  const costHome = (mate: Readonly<Racer>): number => {
    const key = teamState.of(mate).claim?.key;
    if (key === undefined || hasKey(self, key)) return costIn(home.field, mate.tile);
    return (
      costIn(fieldFor(routesOf(level), key, self.keys), mate.tile) + costIn(home.field, level.keys[key]!)
    );
  };
  const last = minBy(mates, (mate) => -costHome(mate));
  if (!last || costHome(last) - costIn(home.field, tile) <= ESCORT_STEPS * TILE_UNITS) return undefined;
  return { goal: last.tile, field: fieldTo(routesOf(level).graph, [last.tile], self.keys) };
}

/** A teammate frees the caged, fetches its share of the keys, and then waits by the exit. */
function teamErrand(context: RivalContext<TeamErrand>): TeamErrand {
  const { rival, view, self, tile } = context;
  const { level } = view;
  const held = keysAfter(level, self, tile);
  const key = keyToFetch(context, held);
  const goal = key === undefined ? level.exits[0]! : level.keys[key]!;
  const usual = { goal, key, field: fieldFor(routesOf(level), key, held) };
  if (!rival.traits.rescues) return usual;
  const cagesReached = rival.errand?.cagesReached ?? [];
  const detour =
    rescue(context, usual, cagesReached) ?? (key === undefined ? escort(context, usual) : undefined);
  return { ...(detour ?? usual), cagesReached };
}

/** What a teammate says: a cry from the cage, or a claim on the key that it is going for. */
function teamCalls(context: RivalContext<TeamErrand>): Action[] {
  const { rival, view, self, tick } = context;
  const { level } = view;
  if (isCaged(level, self, tick))
    return tick === self.stunnedUntil - level.rules.stunTicks + 2 * rival.traits.reactionTicks ? [HELP] : [];
  const key = rival.errand?.key;
  if (key === undefined || hasKey(self, key)) return [];
  return claimantOf(knownState(context), sideOf(self), key, (racer) => rival.humans.includes(racer)) ===
    undefined
    ? [claim(key)]
    : [];
}

export const teamTactics: Tactics<TeamErrand> = { errand: teamErrand, calls: teamCalls };
