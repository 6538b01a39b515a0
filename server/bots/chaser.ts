import { minBy, range } from '../../shared/lists.js';
import { NO_KEYS, stepFrom } from '../../shared/maze/features.js';
import { type Tile, UNREACHED } from '../../shared/maze/grid.js';
import { MODES } from '../../shared/modes/index.js';
import type { SettledRace } from '../../shared/modes/mode.js';
import type { ModeName } from '../../shared/protocol/settings.js';
import { chaserKind, isEffect, type Stride } from '../../shared/race/commands.js';
import { catchTicks, seconds } from '../../shared/race/rules.js';
import { isRunning, type Level, type Racer } from '../../shared/race/state.js';
import { between, pick, type Random, shuffled } from '../../shared/random.js';
import { downhill } from '../../shared/routes/cost-field.js';
import type { Links } from '../../shared/routes/links.js';
import { bestField, routesOf } from '../../shared/routes/plan.js';
import { blankReach, type Reach, reachFrom, wayTo } from '../../shared/routes/reach.js';
import { isHunter } from '../../shared/sides/part.js';

const FIRST_REST_TICKS = seconds(1.5);
const REST_TICKS = seconds(1.5);
const HUNT_TICKS = [seconds(14), seconds(22)] as const;
/** A racer whom another chaser already hunts counts as this much further away. */
const SHARED_PREY_STEPS = 12;
/** Strides are planned about six of a racer's steps before they happen, so an ambush aims well beyond that. */
const AMBUSH_STEPS = 14;
const PATROL_STEPS = 5;
const GUARD_ALERT_STEPS = 12;

/** Allocating costs more than a search, and each is finished with before the next begins. */
const searchSpaces = new WeakMap<Links, Reach>();

export function searchFrom(links: Links, tile: Tile, held: number): Reach {
  if (!searchSpaces.has(links)) searchSpaces.set(links, blankReach(links));
  return reachFrom(links, tile, held, [], searchSpaces.get(links));
}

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

function updateMode(chaser: Chaser, { level, state, random }: ChaserContext, reach: Reach): void {
  const now = chaser.nextTick;
  const hasCaught = state.racers.some(
    (racer) =>
      racer?.caughtBy === chaser.index &&
      racer.stunnedUntil - catchTicks(level.rules, racer.catches).stun > chaser.readTick,
  );
  chaser.readTick = state.tick;
  if (chaser.mode === 'hunting' && (hasCaught || now >= chaser.modeUntil)) chaser.mode = 'retreating';
  // One that a gate has cut off from its lair rests where it is.
  if (chaser.mode === 'retreating' && wayTo(reach, chaser.lair) === null) {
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
  stepsTo: Int32Array,
  withinSteps: number,
): number | null {
  const { racers, tick } = context.state;
  const exposed = range(racers.length).filter((index) => {
    const racer = racers[index];
    return racer && isRunning(racer) && !isHunter(racer) && racer.protectedUntil <= tick;
  });
  const penalties = MODES[context.mode].preyPenalties(context);
  const catchable = exposed
    .map((index) => ({ index, steps: stepsTo[racers[index]!.tile]! }))
    .filter(({ steps }) => steps !== UNREACHED && steps <= withinSteps)
    .map(({ index, steps }) => {
      const otherHunters = context.chasers.filter((other) => other !== chaser && other.prey === index).length;
      return { index, cost: steps + otherHunters * SHARED_PREY_STEPS + (penalties[index] ?? 0) };
    });
  const lowest = Math.min(...catchable.map(({ cost }) => cost));
  const nearest = catchable.filter(({ cost }) => cost === lowest).map(({ index }) => index);
  if (chaser.prey !== null && nearest.includes(chaser.prey)) return chaser.prey;
  // Ties are drawn by lot. Humans come first in the list, and must not be picked on for it.
  return shuffled(context.random, nearest)[0] ?? null;
}

/** A tile further along the racer's best route, or the racer itself once the ambusher is in its way. */
function ambushTile(chaser: Chaser, { routes }: ChaserContext, reach: Reach, racer: Readonly<Racer>): Tile {
  const way = downhill(bestField(routes, racer.tile, racer), racer.tile, AMBUSH_STEPS);
  return way.includes(chaser.tile)
    ? racer.tile
    : (way.findLast((tile) => reach.steps[tile] !== UNREACHED) ?? racer.tile);
}

function patrolTile({ beat, target, tile }: Chaser, random: Random): Tile {
  return target !== tile && beat.includes(target) ? target : pick(random, beat);
}

function aim(chaser: Chaser, context: ChaserContext, reach: Reach): void {
  const kind = chaserKind(chaser.index);
  chaser.prey =
    kind === 'guard'
      ? nearestPrey(chaser, context, chaser.stepsFromPost, GUARD_ALERT_STEPS)
      : nearestPrey(chaser, context, reach.steps, Infinity);
  const racer = chaser.prey === null ? null : context.state.racers[chaser.prey];
  if (racer) chaser.target = kind === 'ambusher' ? ambushTile(chaser, context, reach, racer) : racer.tile;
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
  const reach = searchFrom(routes.links, chaser.tile, NO_KEYS);
  updateMode(chaser, context, reach);
  const lured = rules.powers ? luredRacer(context, chaser.nextTick) : null;
  if (lured !== null) {
    chaser.prey = lured;
    chaser.target = ambushTile(chaser, context, reach, context.state.racers[lured]!);
  } else if (chaser.mode === 'hunting') aim(chaser, context, reach);
  else {
    chaser.prey = null;
    chaser.target = chaser.lair;
  }

  const direction = wayTo(reach, chaser.target);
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
