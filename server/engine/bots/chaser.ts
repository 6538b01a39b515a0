import { minBy, range } from '../../../shared/base/lists.js';
import { between, pick, type Random, shuffled } from '../../../shared/base/random.js';
import { NO_KEYS, stepFrom } from '../../../shared/maze/features.js';
import { type Tile, UNREACHED } from '../../../shared/maze/grid.js';
import { isHunter } from '../../../shared/mechanics/sides.js';
import { MODES } from '../../../shared/modes/index.js';
import type { SettledRace } from '../../../shared/modes/mode.js';
import type { ModeName } from '../../../shared/modes/settings.js';
import { chaserKind, isEffect, type Stride } from '../../../shared/race/commands.js';
import { catchTicks, seconds } from '../../../shared/race/rules.js';
import { isRunning, type Level, type Racer } from '../../../shared/race/state.js';
import { downhill } from '../../../shared/routes/cost-field.js';
import { bestField, routesOf } from '../../../shared/routes/plan.js';
import { reachFrom, Search, searchFrom } from '../../../shared/routes/reach.js';

const FIRST_REST_TICKS = seconds(1.5);
const REST_TICKS = seconds(1.5);
const HUNT_TICKS = [seconds(14), seconds(22)] as const;
/** A racer whom another chaser already hunts counts as this much further away. */
const SHARED_PREY_STEPS = 12;
/** Strides are planned about six of a racer's steps before they happen, so an ambush aims well beyond that. */
const AMBUSH_STEPS = 14;
const PATROL_STEPS = 5;
const GUARD_ALERT_STEPS = 12;

export interface Chaser {
  readonly index: number;
  readonly lair: Tile;
  /** What a guard watches over, and the tiles around it that it patrols. */
  readonly post: Tile;
  readonly beat: readonly Tile[];
  readonly stepsFromPost: Int32Array;
  /** Where and when its committed strides end. */
  tile: Tile;
  nextTick: number;
  mode: 'resting' | 'hunting' | 'retreating';
  modeUntil: number;
  prey: number | null;
  target: Tile;
  /** The tick of the state that it last read. */
  readTick: number;
}

/** Chasers read the settled race and nothing else: they cannot tell a human from a bot. */
export interface ChaserContext extends Pick<
  SettledRace,
  'level' | 'routes' | 'state' | 'pending' | 'random'
> {
  readonly mode: ModeName;
  readonly chasers: readonly Chaser[];
}

export function newChaser(level: Level, index: number, lair: Tile = level.lairs[index]!): Chaser {
  const { links } = routesOf(level);
  const { steps } = reachFrom(links, lair, NO_KEYS);
  const posts = [...level.keys, ...level.exits].filter((tile) => steps[tile] !== UNREACHED);
  const post = minBy(posts, (tile) => steps[tile]!) ?? lair;
  const fromPost = reachFrom(links, post, NO_KEYS);
  return {
    index,
    lair,
    post,
    beat: Array.from(fromPost.order).filter((tile) => fromPost.steps[tile]! <= PATROL_STEPS),
    stepsFromPost: fromPost.steps,
    tile: lair,
    nextTick: 1,
    mode: 'resting',
    modeUntil: FIRST_REST_TICKS,
    prey: null,
    target: lair,
    readTick: 0,
  };
}

function updateMode(chaser: Chaser, { level, state, random }: ChaserContext, search: Search): void {
  const now = chaser.nextTick;
  const hasCaught = state.racers.some(
    (racer) =>
      racer?.caughtBy === chaser.index &&
      racer.stunnedUntil - catchTicks(level.rules, racer.catches).stun > chaser.readTick,
  );
  chaser.readTick = state.tick;
  if (chaser.mode === 'hunting' && (hasCaught || now >= chaser.modeUntil)) chaser.mode = 'retreating';
  // One that a gate has cut off from its lair rests where it is.
  if (chaser.mode === 'retreating' && search.wayTo(chaser.lair) === null) {
    chaser.mode = 'resting';
    chaser.modeUntil = now + REST_TICKS;
  } else if (chaser.mode === 'resting' && now >= chaser.modeUntil) {
    chaser.mode = 'hunting';
    chaser.modeUntil = now + between(random, ...HUNT_TICKS);
  }
}

function nearestPrey(
  chaser: Chaser,
  context: ChaserContext,
  stepsTo: (tile: Tile, mostSteps: number) => number,
): number | null {
  const { racers, tick } = context.state;
  const exposed = range(racers.length).filter((index) => {
    const racer = racers[index];
    return racer && isRunning(racer) && !isHunter(racer) && racer.protectedUntil <= tick;
  });
  const penalties = MODES[context.mode].preyPenalties(context);
  const costOf = (index: number, mostCost: number): number => {
    const otherChasers = context.chasers.filter((other) => other !== chaser && other.prey === index).length;
    const surcharge = otherChasers * SHARED_PREY_STEPS + (penalties[index] ?? 0);
    const steps = stepsTo(racers[index]!.tile, mostCost - surcharge);
    return steps === UNREACHED ? Infinity : steps + surcharge;
  };
  // Nobody dearer than its present prey can be chosen, so the search need go no further.
  const bound =
    chaser.prey !== null && exposed.includes(chaser.prey) ? costOf(chaser.prey, Infinity) : Infinity;
  const costs = exposed.map((index) => costOf(index, bound));
  const lowest = Math.min(...costs);
  const nearest = exposed.filter((_, at) => costs[at] === lowest && lowest < Infinity);
  if (chaser.prey !== null && nearest.includes(chaser.prey)) return chaser.prey;
  // Ties are drawn by lot. Humans come first in the list, and must not be picked on for it.
  return shuffled(context.random, nearest)[0] ?? null;
}

/** A tile further along the racer's best route, or the racer itself once the ambusher is in its way. */
function ambushTile(chaser: Chaser, { routes }: ChaserContext, search: Search, racer: Readonly<Racer>): Tile {
  const way = downhill(bestField(routes, racer.tile, racer), racer.tile, AMBUSH_STEPS);
  return way.includes(chaser.tile)
    ? racer.tile
    : (way.findLast((tile) => search.stepsTo(tile) !== UNREACHED) ?? racer.tile);
}

function patrolTile({ beat, target, tile }: Chaser, random: Random): Tile {
  return target !== tile && beat.includes(target) ? target : pick(random, beat);
}

function stepsInAlert({ stepsFromPost }: Chaser, tile: Tile): number {
  return stepsFromPost[tile]! <= GUARD_ALERT_STEPS ? stepsFromPost[tile]! : UNREACHED;
}

function aim(chaser: Chaser, context: ChaserContext, search: Search): void {
  const kind = chaserKind(chaser.index);
  chaser.prey =
    kind === 'guard'
      ? nearestPrey(chaser, context, (tile) => stepsInAlert(chaser, tile))
      : nearestPrey(chaser, context, (tile, mostSteps) => search.stepsTo(tile, mostSteps));
  const racer = chaser.prey === null ? null : context.state.racers[chaser.prey];
  if (racer) chaser.target = kind === 'ambusher' ? ambushTile(chaser, context, search, racer) : racer.tile;
  else chaser.target = kind === 'guard' ? patrolTile(chaser, context.random) : chaser.lair;
}

/** The racer on whom a Lure will be at `tick`, if any. One that is still on the fuse counts from its own tick. */
function luredRacer({ state: { racers }, pending }: ChaserContext, tick: number): number | null {
  const lured = racers.findIndex(
    (racer) => racer && isRunning(racer) && tick < (racer.powers?.lure?.tick ?? 0),
  );
  if (lured >= 0) return lured;
  const coming = pending.filter(isEffect).find((each) => each.effect === 'lure' && each.tick <= tick);
  return coming?.target ?? null;
}

/** Commits the chaser's next stride: one step along a BFS shortest path to its target. It holds no keys, so no door opens for it. */
export function planStride(chaser: Chaser, context: ChaserContext): Stride {
  const { level, routes } = context;
  const { rules } = level;
  const search = searchFrom(routes.links, chaser.tile, NO_KEYS);
  updateMode(chaser, context, search);
  const lured = rules.powers ? luredRacer(context, chaser.nextTick) : null;
  if (lured !== null) {
    chaser.prey = lured;
    chaser.target = ambushTile(chaser, context, search, context.state.racers[lured]!);
  } else if (chaser.mode === 'hunting') aim(chaser, context, search);
  else {
    chaser.prey = null;
    chaser.target = chaser.lair;
  }

  const direction = search.wayTo(chaser.target);
  const stride = {
    tick: chaser.nextTick,
    ticks: lured === null ? rules.strideTicks : rules.powers!.lureStrideTicks,
    chaser: chaser.index,
    tile: chaser.tile,
    direction,
    prey: chaser.prey,
  };
  if (direction !== null) chaser.tile = stepFrom(level, chaser.tile, direction, NO_KEYS);
  chaser.nextTick += stride.ticks;
  return stride;
}
