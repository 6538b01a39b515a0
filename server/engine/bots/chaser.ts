import { minBy, range } from '../../../shared/base/lists.js';
import { between, pick, type Random, shuffled } from '../../../shared/base/random.js';
import { EVERY_KEY, NO_KEYS, stepFrom } from '../../../shared/maze/features.js';
import { type Tile, UNREACHED } from '../../../shared/maze/grid.js';
import { tacticsOf } from '../../../shared/mechanics/all-tactics.js';
import type { SettledRace } from '../../../shared/mechanics/mechanic.js';
import type { ChaserPlace } from '../../../shared/mechanics/tactics.js';
import { MODES } from '../../../shared/modes/index.js';
import type { ModeName } from '../../../shared/modes/settings.js';
import { chaserKind, type Stride } from '../../../shared/race/commands.js';
import { catchTicks, seconds } from '../../../shared/race/rules.js';
import { isRunning, type Level, type Racer, racerAt } from '../../../shared/race/state.js';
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

export interface Chaser extends ChaserPlace {
  readonly lair: Tile;
  /** What a guard watches over, and the tiles around it that it patrols. */
  readonly post: Tile;
  readonly beat: readonly Tile[];
  readonly stepsFromPost: Int32Array;
  mode: 'resting' | 'hunting' | 'retreating';
  modeUntil: number;
  prey: number | null;
  target: Tile;
  /** The tick of the state that it last read. */
  readTick: number;
}

/** Chasers read the settled race and nothing else: they cannot tell a human from a bot. */
export interface ChaserContext extends SettledRace {
  readonly mode: ModeName;
  readonly chasers: readonly Chaser[];
}

export function newChaser(level: Level, { index, tile: lair, nextTick }: ChaserPlace): Chaser {
  const { graph } = routesOf(level);
  const { steps } = reachFrom(graph, lair, NO_KEYS);
  const posts = [...level.keys, ...level.exits].filter((tile) => steps[tile] !== UNREACHED);
  const post = minBy(posts, (tile) => steps[tile]!) ?? lair;
  const fromPost = reachFrom(graph, post, NO_KEYS);
  return {
    index,
    lair,
    post,
    beat: Array.from(fromPost.order).filter((tile) => fromPost.steps[tile]! <= PATROL_STEPS),
    stepsFromPost: fromPost.steps,
    tile: lair,
    nextTick,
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
      racer.caughtBy === chaser.index &&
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
    const racer = racerAt(context.state, index);
    return isRunning(racer) && !racer.intangible && racer.protectedUntil <= tick;
  });
  const penalties = MODES[context.mode].preyPenalties(context);
  const costOf = (index: number, mostCost: number): number => {
    const otherChasers = context.chasers.filter((other) => other !== chaser && other.prey === index).length;
    const surcharge = otherChasers * SHARED_PREY_STEPS + (penalties[index] ?? 0);
    const steps = stepsTo(racerAt(context.state, index).tile, mostCost - surcharge);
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
  const steps = stepsFromPost[tile]!;
  return steps <= GUARD_ALERT_STEPS ? steps : UNREACHED;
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

/** The chasers that there should be by now. */
export function chasersDue(race: SettledRace): readonly ChaserPlace[] {
  const given = tacticsOf(race.level).find((each) => 'chasers' in each);
  return (
    given?.chasers?.(race) ??
    (race.state.tick === 0 ? race.level.lairs.map((tile, index) => ({ index, tile, nextTick: 1 })) : [])
  );
}

/** One step along a BFS shortest path to the chaser's target. It holds no keys, so no door opens for it. */
function ownStride(chaser: Chaser, context: ChaserContext): Stride {
  const { level, routes, state } = context;
  const search = searchFrom(routes.graph, chaser.tile, NO_KEYS);
  updateMode(chaser, context, search);
  const [bait] = tacticsOf(level).flatMap((each) => each.bait?.(context, chaser.nextTick) ?? []);
  if (bait) {
    chaser.prey = bait.racer;
    chaser.target = ambushTile(chaser, context, search, racerAt(state, bait.racer));
  } else if (chaser.mode === 'hunting') aim(chaser, context, search);
  else {
    chaser.prey = null;
    chaser.target = chaser.lair;
  }
  const { index, tile, nextTick: tick, target, prey } = chaser;
  const ticks = bait?.strideTicks ?? level.rules.strideTicks;
  return { tick, ticks, chaser: index, tile, direction: search.wayTo(target), prey };
}

/** Commits the chaser's next stride. */
export function planStride(chaser: Chaser, context: ChaserContext): Stride {
  const [stride = ownStride(chaser, context)] = tacticsOf(context.level).flatMap(
    (each) => each.stride?.(context, chaser) ?? [],
  );
  if (stride.direction !== null)
    chaser.tile = stepFrom(context.level, chaser.tile, stride.direction, EVERY_KEY);
  chaser.nextTick += stride.ticks;
  return stride;
}
