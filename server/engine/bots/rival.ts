import { between, chance, pick, type Random } from '../../../shared/base/random.js';
import { stepFrom } from '../../../shared/maze/features.js';
import {
  type Direction,
  DIRECTIONS,
  NO_TILE,
  opposite,
  straightDistance,
  type Tile,
} from '../../../shared/maze/grid.js';
import { keysAfter } from '../../../shared/maze/keys.js';
import { ticksToRun, TILE_UNITS } from '../../../shared/maze/speeds.js';
import { tacticsOf } from '../../../shared/mechanics/all-tactics.js';
import { waitOf } from '../../../shared/mechanics/pursuit.js';
import type { Errand, RivalContext, Tactics } from '../../../shared/mechanics/tactics.js';
import { noticedChasers } from '../../../shared/mechanics/threats.js';
import {
  type Action,
  type Command,
  DASH,
  isBarrier,
  type Press,
  tap,
} from '../../../shared/race/commands.js';
import { SIGHT_TILES } from '../../../shared/race/fog.js';
import type { Traits } from '../../../shared/race/skills.js';
import {
  isRunning,
  racerAt,
  type RaceState,
  tileAhead,
  unitsToNextTile,
} from '../../../shared/race/state.js';
import { onwardWay } from '../../../shared/race/steering.js';
import type { RaceView } from '../../../shared/race/view.js';
import { type CostField, costIn, downhill, wayDown } from '../../../shared/routes/cost-field.js';
import { unitsPerTick } from '../../../shared/step/movement.js';
import { step } from '../../../shared/step/step.js';
import { type Exploration, exploreOn } from './exploration.js';
import { chooseInFog, currentObjective, fieldAvoiding, type Objective } from './navigation.js';

const DASH_AT_STEPS = 2;
const DODGE_AT_STEPS = 6;
/** Any longer, and being caught is quicker. */
const LONGEST_DETOUR_STEPS = 14;
const CLEAR_OF_CHASERS_TILES = 7;
const EXPLORE_FOR_PARS = 1.25;

export interface Rival {
  readonly racer: number;
  readonly traits: Traits;
  readonly random: Random;
  /** Its own racer, predicted ahead of the server as a client would. */
  predicted: RaceState;
  /** In fog, the last view that it was given. */
  view: RaceView | null;
  /** Which racers are people, as the standings show. */
  readonly humans: readonly number[];
  objective: Objective | null;
  /** What its objective came from, if a mechanic gave it one. */
  errand: Errand | null;
  exploration: Exploration | null;
  /** It presses nothing before this tick. */
  busyUntil: number;
  /** A reversal, held back until the racer has touched the tile. */
  turnBack: Direction | null;
  wrongStepsLeft: number;
}

export function newRival(
  racer: number,
  traits: Traits,
  random: Random,
  predicted: RaceState,
  humans: readonly number[] = [],
): Rival {
  const startTick = waitOf(racerAt(predicted, racer));
  const busyUntil = startTick + traits.reactionTicks + between(random, 0, traits.reactionTicks);
  return {
    racer,
    traits,
    random,
    predicted,
    view: null,
    humans,
    objective: null,
    errand: null,
    exploration: null,
    busyUntil,
    turnBack: null,
    wrongStepsLeft: 0,
  };
}

/** One tick of one rival's thinking. */
interface Thinking extends RivalContext {
  readonly rival: Rival;
  readonly tactics: readonly Tactics[];
}

function chasersInMind({ rival, view, tile, tick }: Thinking): Tile[] {
  return noticedChasers(view, tile, tick, rival.traits.reactionTicks);
}

/** Depth-first, until the goal is in sight or the race has gone on so long that it plans like the others. */
function explore({ rival, view, tile, tick }: Thinking, objective: Objective): Direction | undefined {
  const { goals, collected } = objective;
  const { maze, parTicks } = view.level;
  if (rival.exploration?.collected !== collected)
    rival.exploration = { collected, goals, stack: [], visited: new Set() };
  const { exploration } = rival;
  const isNear = (each: Tile): boolean => straightDistance(maze, each, exploration.goals[0]!) <= SIGHT_TILES;
  const hasSeenGoal = exploration.stack.slice(-1).some(isNear);
  return hasSeenGoal || tick > EXPLORE_FOR_PARS * parTicks
    ? undefined
    : exploreOn(exploration, view.level, tile);
}

function extraSteps(tile: Tile, { field }: Objective, detour: CostField): number {
  return (costIn(detour, tile) - costIn(field, tile)) / TILE_UNITS;
}

/** The way round a chaser that is in the way, if there is no dash to get through it. */
function detourFor(context: Thinking, objective: Objective): Objective | undefined {
  const { view, self, tile, tick } = context;
  if (self.dashReadyAt <= tick || self.dashUntil > tick || self.protectedUntil > tick) return undefined;
  const chasers = chasersInMind(context);
  if (!downhill(objective.field, tile, DODGE_AT_STEPS).some((each) => chasers.includes(each)))
    return undefined;
  const field = fieldAvoiding(view, objective, chasers, tile);
  return extraSteps(tile, objective, field) <= LONGEST_DETOUR_STEPS ? { ...objective, field } : undefined;
}

/** The first answer that any mechanic has. */
function advice<Answer>(
  { tactics }: Thinking,
  ask: (each: Tactics) => Answer | null | undefined,
): Answer | undefined {
  for (const each of tactics) {
    const answer = ask(each);
    if (answer) return answer;
  }
  return undefined;
}

/** The way round what a mechanic has put in the way, if that is quicker than waiting at it. */
function bypassFor(context: Thinking, objective: Objective): Objective | undefined {
  const { view, tile } = context;
  return advice(context, (each) => {
    const obstacles = each.obstacles?.(context);
    if (!obstacles?.tiles.length) return undefined;
    if (!downhill(objective.field, tile, DODGE_AT_STEPS).some((ahead) => obstacles.tiles.includes(ahead)))
      return undefined;
    const field = fieldAvoiding(view, objective, obstacles.tiles, tile);
    const extraTicks = ticksToRun(extraSteps(tile, objective, field), view.level.rules);
    return extraTicks < obstacles.delayTicks ? { ...objective, field } : undefined;
  });
}

/** It keeps to the way that it has, with any detour, for as long as its errand leads to the same place. */
function objectiveOn(errand: Errand, { rival, tile, tick }: Thinking, collected: number): Objective {
  const { goal, field, wantsDash: isWary } = errand;
  const old = rival.objective;
  const holds =
    isWary === undefined &&
    old?.goals[0] === goal &&
    old.collected === collected &&
    costIn(old.field, tile) < Infinity;
  return holds ? old : { collected, featureCount: 0, goals: [goal], chosenTick: tick, field };
}

export function bestWay(context: Thinking): Direction | null {
  const { rival, view, self, tile, tick } = context;
  const { traits } = rival;
  const ring = { keys: keysAfter(view.level, self, tile), keysNeeded: self.keysNeeded };
  const planner = { known: view, traits, ring, from: tile, tick };
  if (view.fog && traits.inFog === 'depth-first') {
    // An explorer needs only its goal, so the way there is not kept up meanwhile.
    if (rival.objective?.collected !== ring.keys) rival.objective = chooseInFog(rival.objective, planner);
    const explored = explore(context, rival.objective);
    if (explored !== undefined) return explored;
  }
  const errand = (rival.errand = advice(context, (each) => each.errand?.(context)) ?? null);
  const objective = errand
    ? objectiveOn(errand, context, ring.keys)
    : currentObjective(rival.objective, planner);
  const dodges = traits.dodges && errand?.wantsDash === undefined;
  rival.objective =
    (dodges ? (detourFor(context, objective) ?? bypassFor(context, objective)) : undefined) ?? objective;
  return wayDown(rival.objective.field, tile);
}

/** Called as the racer is about to reach a tile. Returns the direction to press, if any. */
function steerOnTheRun(context: Thinking): Direction | null {
  const { rival, view, self, tile, tick } = context;
  const { traits, random } = rival;
  const back = opposite(self.heading);
  const best = bestWay(context);
  if (tick < rival.busyUntil || --rival.wrongStepsLeft >= 0) return null;

  const onward = onwardWay(view.level, tile, self.heading, self.keys);
  const isOpen = (way: Direction): boolean => stepFrom(view.level, tile, way, self.keys) !== NO_TILE;
  const others = DIRECTIONS.filter((way) => way !== back && way !== best && isOpen(way));
  if (best !== back && others.length > 0 && chance(random, traits.wrongTurnPercent)) {
    rival.wrongStepsLeft = traits.wrongSteps - 1;
    return pick(random, others);
  }
  if (best === null || best === onward) return null;
  if (best === back) {
    rival.turnBack = back;
    return null;
  }
  // A missed turn that would carry it past the junction costs the way there and back, so it is half as long.
  if (chance(random, traits.latePercent)) {
    rival.busyUntil = tick + (onward !== null ? traits.reactionTicks / 2 : traits.reactionTicks);
    return null;
  }
  return best;
}

function isArriving({ view, self, tick }: Thinking): boolean {
  return self.moving && unitsToNextTile(self) <= unitsPerTick(view.level, self, tick);
}

function steer(context: Thinking): Direction | null {
  const { rival, self, tick } = context;
  if (!self.moving) {
    rival.turnBack = null;
    rival.wrongStepsLeft = 0;
    return tick < rival.busyUntil ? null : bestWay(context);
  }
  const { turnBack } = rival;
  rival.turnBack = null;
  if (turnBack !== null) return self.progress > 0 ? opposite(self.heading) : turnBack;
  return isArriving(context) ? steerOnTheRun(context) : null;
}

function wantsDash(context: Thinking): boolean {
  const { rival, view, self, tile, tick } = context;
  const { dash, reactionTicks } = rival.traits;
  if (dash === 'never' || tick < self.dashReadyAt || !self.moving || !rival.objective) return false;
  if (rival.errand?.wantsDash !== undefined) return rival.errand.wantsDash;
  const keepsIt = context.tactics.some((each) => each.keepsDash?.(context));
  if (dash === 'spend' && !keepsIt) return tick >= self.dashReadyAt + 4 * reactionTicks;
  const { maze } = view.level;
  const chasers = chasersInMind(context);
  const ahead = [tile, ...downhill(rival.objective.field, tile, DASH_AT_STEPS)];
  if (tick >= self.protectedUntil && ahead.some((each) => chasers.includes(each))) return true;
  return (
    dash === 'both' &&
    !keepsIt &&
    chasers.every((each) => straightDistance(maze, tile, each) > CLEAR_OF_CHASERS_TILES)
  );
}

/** Once a mechanic has moved it, its plans are out of date. */
function forgetPlans(rival: Rival): Action[] {
  rival.objective = rival.turnBack = null;
  rival.wrongStepsLeft = 0;
  return [];
}

function decide(context: Thinking): Action[] {
  const { rival, tactics, self, tick } = context;
  if (!isRunning(self) || tick < self.stunnedUntil) return [];
  if (tactics.some((each) => each.isSteered?.(context))) return forgetPlans(rival);
  const extras: Action[] = [];
  for (const each of tactics) if (each.presses) extras.push(...each.presses(context));
  // Dashing changes the tick at which the next tile is reached, so it waits for a tick with no turn at stake.
  if (self.progress >= 0 && self.progress < TILE_UNITS / 2 && rival.turnBack === null && wantsDash(context))
    return [...extras, DASH];
  const direction = steer(context);
  const field = rival.objective?.field;
  const shortcut = field && isArriving(context) && advice(context, (each) => each.shortcut?.(context, field));
  if (!shortcut) return direction === null ? extras : [...extras, tap(direction)];
  forgetPlans(rival);
  return [...extras, ...shortcut];
}

/** Gives a rival in fog a new view. A barrier can come into view long after it rose. */
export function show(rival: Rival, view: RaceView): RaceView {
  const risen = view.pending.filter(isBarrier).filter(({ tick }) => tick <= rival.predicted.tick);
  rival.predicted = { ...rival.predicted, barriers: [...view.state.barriers, ...risen] };
  return (rival.view = view);
}

/** Thinks through the rival's next tick. All that it learns of the race comes from `view`. */
export function think(rival: Rival, view: RaceView): Press[] {
  const { predicted, racer } = rival;
  const tick = predicted.tick + 1;
  const self = racerAt(predicted, racer);
  const tile = tileAhead(view.level, self);
  const context = { rival, tactics: tacticsOf(view.level), view, self, tick, tile };
  const actions = decide(context);
  for (const each of context.tactics) if (each.calls && isRunning(self)) actions.push(...each.calls(context));
  const commands = actions.map((action) => ({ tick, racer, action }));
  const due: Command[] = [];
  for (const command of view.pending) {
    if (command.tick > tick) break;
    if (command.tick === tick) due.push(command);
  }
  rival.predicted = step(view.level, predicted, commands.length > 0 ? [...due, ...commands] : due);
  return commands;
}
