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
import { isHunter } from '../../../shared/mechanics/sides.js';
import {
  type Action,
  type Command,
  DASH,
  isBarrier,
  POWER,
  type Press,
  tap,
} from '../../../shared/race/commands.js';
import { SIGHT_TILES } from '../../../shared/race/fog.js';
import {
  isGuided,
  isRunning,
  type RaceState,
  tileAhead,
  unitsPerTick,
  unitsToNextTile,
} from '../../../shared/race/state.js';
import type { RaceView } from '../../../shared/race/view.js';
import { type CostField, costIn, downhill, wayDown } from '../../../shared/routes/cost-field.js';
import { onwardWay } from '../../../shared/step/movement.js';
import { step } from '../../../shared/step/step.js';
import type { Errand, ErrandContext } from '../../../shared/mechanics/tactics.js';
import { type Exploration, exploreOn } from './exploration.js';
import { hunterErrand } from '../../../shared/mechanics/hunt/hunter.js';
import { chooseInFog, currentObjective, fieldAvoiding, type Objective } from './navigation.js';
import {
  isThreatened,
  notePower,
  type PowerMemory,
  wallToDrill,
  wantsDodge,
  wantsPower,
} from './rival-powers.js';
import { runnerErrand } from '../../../shared/mechanics/hunt/runner.js';
import type { Traits } from '../../../shared/race/skills.js';
import { teamCalls, teamErrand } from '../../../shared/mechanics/teams/tactics.js';
import { noticedChasers } from '../../../shared/mechanics/threats.js';

const DASH_AT_STEPS = 2;
const DODGE_AT_STEPS = 6;
/** Any longer, and being caught is quicker. */
const LONGEST_DETOUR_STEPS = 14;
const CLEAR_OF_CHASERS_TILES = 7;
const EXPLORE_FOR_PARS = 1.25;

export interface Rival extends PowerMemory {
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
  /** In a mode with sides, what its objective came from. */
  errand: Errand | null;
  readonly cagesReached: number[];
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
  const busyUntil = traits.reactionTicks + between(random, 0, traits.reactionTicks);
  return {
    racer,
    traits,
    random,
    predicted,
    view: null,
    humans,
    objective: null,
    errand: null,
    cagesReached: [],
    exploration: null,
    busyUntil,
    turnBack: null,
    wrongStepsLeft: 0,
    heldSince: null,
  };
}

/** One tick of one rival's thinking. */
interface RivalContext extends ErrandContext {
  readonly rival: Rival;
}

function chasersInMind({ rival, view, tile, tick }: RivalContext): Tile[] {
  return noticedChasers(view, tile, tick, rival.traits.reactionTicks);
}

/** Depth-first, until the goal is in sight or the race has gone on so long that it plans like the others. */
function explore({ rival, view, tile, tick }: RivalContext, objective: Objective): Direction | undefined {
  const { goals, collected } = objective;
  const { maze, parTicks } = view.level;
  if (rival.exploration?.collected !== collected)
    rival.exploration = { collected, goals, stack: [], visited: new Set() };
  const { exploration } = rival;
  const isNear = (each: Tile): boolean => straightDistance(maze, each, exploration.goals[0]!) <= SIGHT_TILES;
  const hasSeenGoal = exploration.stack.length > 0 && isNear(exploration.stack.at(-1)!);
  return hasSeenGoal || tick > EXPLORE_FOR_PARS * parTicks
    ? undefined
    : exploreOn(exploration, view.level, tile);
}

function extraSteps(tile: Tile, { field }: Objective, detour: CostField): number {
  return (costIn(detour, tile) - costIn(field, tile)) / TILE_UNITS;
}

/** The way round a chaser that is in the way, if there is no dash to get through it. */
function detourFor(context: RivalContext, objective: Objective): Objective | undefined {
  const { view, self, tile, tick } = context;
  if (self.dashReadyAt <= tick || self.dashUntil > tick || self.protectedUntil > tick) return undefined;
  const chasers = chasersInMind(context);
  if (!downhill(objective.field, tile, DODGE_AT_STEPS).some((each) => chasers.includes(each)))
    return undefined;
  const field = fieldAvoiding(view, objective, chasers, tile);
  return extraSteps(tile, objective, field) <= LONGEST_DETOUR_STEPS ? { ...objective, field } : undefined;
}

/** The way round another racer's Barrier, if that is quicker than waiting at it. */
function bypassFor({ rival, view, tile }: RivalContext, objective: Objective): Objective | undefined {
  const { rules } = view.level;
  const barred = rival.predicted.barriers
    .filter(({ owner }) => owner !== rival.racer)
    .map((each) => each.tile);
  if (barred.length === 0) return undefined;
  if (!downhill(objective.field, tile, DODGE_AT_STEPS).some((each) => barred.includes(each)))
    return undefined;
  const field = fieldAvoiding(view, objective, barred, tile);
  const extraTicks = ticksToRun(extraSteps(tile, objective, field), rules);
  return extraTicks < rules.powers!.barrierHoldTicks ? { ...objective, field } : undefined;
}

function errandFor(context: RivalContext): Errand | null {
  const { teams, hunt } = context.view.level.rules;
  if (hunt) return isHunter(context.self) ? hunterErrand(context) : runnerErrand(context);
  return teams ? teamErrand(context) : null;
}

/** It keeps to the way that it has, with any detour, for as long as its errand leads to the same place. */
function objectiveOn(errand: Errand, { rival, tile, tick }: RivalContext, collected: number): Objective {
  const { goal, field, wantsDash: isWary } = errand;
  const old = rival.objective;
  const holds =
    isWary === undefined &&
    old?.goals[0] === goal &&
    old.collected === collected &&
    costIn(old.field, tile) < Infinity;
  return holds ? old : { collected, featureCount: 0, goals: [goal], chosenTick: tick, field };
}

function bestWay(context: RivalContext): Direction | null {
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
  const errand = (rival.errand = errandFor(context));
  const objective = errand
    ? objectiveOn(errand, context, ring.keys)
    : currentObjective(rival.objective, planner);
  const dodges = traits.dodges && errand?.wantsDash === undefined;
  rival.objective =
    (dodges ? (detourFor(context, objective) ?? bypassFor(context, objective)) : undefined) ?? objective;
  return wayDown(rival.objective.field, tile);
}

/** Called as the racer is about to reach a tile. Returns the direction to press, if any. */
function steerOnTheRun(context: RivalContext): Direction | null {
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

function isArriving({ view, self, tick }: RivalContext): boolean {
  return self.moving && unitsToNextTile(self) <= unitsPerTick(view.level, self, tick);
}

function steer(context: RivalContext): Direction | null {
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

function wantsDash(context: RivalContext): boolean {
  const { rival, view, self, tile, tick } = context;
  const { dash, reactionTicks } = rival.traits;
  if (dash === 'never' || tick < self.dashReadyAt || !self.moving || !rival.objective) return false;
  if (rival.errand?.wantsDash !== undefined) return rival.errand.wantsDash;
  const keepsIt = isThreatened(context);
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

/** After Guide or a Drill, its plans are out of date. */
function forgetPlans(rival: Rival): Action[] {
  rival.objective = rival.turnBack = null;
  rival.wrongStepsLeft = 0;
  return [];
}

function decide(context: RivalContext): Action[] {
  const { rival, self, tile, tick } = context;
  notePower(context);
  if (!isRunning(self) || tick < self.stunnedUntil) return [];
  if (isGuided(self, tick)) return forgetPlans(rival);
  const extras = [...(wantsDodge(context) ? [DASH] : []), ...(wantsPower(context) ? [POWER] : [])];
  // Dashing changes the tick at which the next tile is reached, so it waits for a tick with no turn at stake.
  if (self.progress >= 0 && self.progress < TILE_UNITS / 2 && rival.turnBack === null && wantsDash(context))
    return [...extras, DASH];
  const direction = steer(context);
  const wall =
    rival.objective && isArriving(context) ? wallToDrill(context, tile, rival.objective.field) : undefined;
  if (wall === undefined) return direction === null ? extras : [...extras, tap(direction)];
  forgetPlans(rival);
  return [...extras, POWER, tap(wall)];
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
  const self = predicted.racers[racer]!;
  const tile = tileAhead(view.level, self);
  const context = { rival, view, self, tick, tile };
  const actions = decide(context);
  if (view.level.rules.teams && isRunning(self)) actions.push(...teamCalls(context, rival.errand?.key));
  const commands = actions.map((action) => ({ tick, racer, action }));
  const due: Command[] = [];
  for (const command of view.pending) {
    if (command.tick > tick) break;
    if (command.tick === tick) due.push(command);
  }
  rival.predicted = step(view.level, predicted, commands.length > 0 ? [...due, ...commands] : due);
  return commands;
}
