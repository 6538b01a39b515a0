import { range } from '../../../shared/base/lists.js';
import { seedRandom } from '../../../shared/base/random.js';
import { newStats, type RacerStats, updateStats } from '../../../shared/formats/cup/tally.js';
import { type Grid, neighbour, opposite, type Tile } from '../../../shared/maze/grid.js';
import { hooksOf } from '../../../shared/mechanics/index.js';
import { junctionState } from '../../../shared/mechanics/junctions.js';
import type { SettledRace } from '../../../shared/mechanics/mechanic.js';
import type { PowerName } from '../../../shared/mechanics/powers/names.js';
import { pursuitNumbers, waitOf } from '../../../shared/mechanics/pursuit.js';
import { sideState } from '../../../shared/mechanics/sides.js';
import { MODES } from '../../../shared/modes/index.js';
import type { ModeName } from '../../../shared/modes/settings.js';
import { Refusal } from '../../../shared/protocol/errors.js';
import type { RecordedRace } from '../../../shared/protocol/replay-file.js';
import { type Action, type Command, isTakeover, schedule, takeDue } from '../../../shared/race/commands.js';
import { blankFogMap, MARGIN_STEPS, reveal } from '../../../shared/race/fog.js';
import { fuse } from '../../../shared/race/fuse.js';
import type { Traits } from '../../../shared/race/skills.js';
import type { Standing } from '../../../shared/race/standings.js';
import { type Level, nearestTile, type Racer, racerAt } from '../../../shared/race/state.js';
import {
  COMMIT_TICKS,
  EARLY_TICKS,
  FRAME_TICKS,
  LATE_TICKS,
  RIVAL_LEAD_TICKS,
} from '../../../shared/race/timing.js';
import { type RaceView, viewFor, type ViewSource } from '../../../shared/race/view.js';
import { routesOf } from '../../../shared/routes/plan.js';
import { startingState } from '../../../shared/step/start.js';
import { alone, step, stepTo } from '../../../shared/step/step.js';
import { type Chaser, chasersDue, newChaser, planStride } from '../bots/chaser.js';
import { newRival, type Rival, show, think } from '../bots/rival.js';
import { type StandIns, steerStandIns } from './stand-ins.js';

/** Ends a race early, to bound its memory. A full room presses some 150 keys a second, so this is over half an hour. */
const MAX_COMMANDS = 300_000;

/** A race being run: the truth, its bots and its commands. Plain data, with no clock of its own. */
export interface Race extends ViewSource, Omit<SettledRace, 'state' | 'pending'> {
  readonly mode: ModeName;
  readonly chasers: Chaser[];
  rivals: readonly Rival[];
  /** Null where nobody gets one. */
  readonly standIns: StandIns | null;
  givenUpOn: readonly number[];
  /** Accepted since the last advance. They stay out of `pending`, and so of snapshots, until a frame relays them. */
  readonly inbox: Command[];
  /** Every command carried out so far. */
  readonly log: Command[];
  /** The tiles that each racer has run over, in order. */
  readonly trails: readonly Tile[][];
  /** For awards. Empty where there are none. */
  readonly stats: readonly RacerStats[];
  readonly lastStamps: number[];
  endTick: number;
  inGrace: boolean;
  readonly isForOne?: boolean;
}

export interface RaceSetup {
  readonly mode?: ModeName;
  readonly level: Level;
  readonly fog: boolean;
  readonly seed: string;
  /** One for each racer: null for a human. */
  readonly traits: readonly (Traits | null)[];
  /** One for each racer. Left out, everyone needs every key. */
  readonly keysNeeded?: readonly number[];
  readonly sides?: readonly number[];
  readonly waits?: readonly number[];
  readonly waiters?: readonly number[];
  readonly deck?: readonly PowerName[];
  readonly hasStandIns?: boolean;
  readonly keepsStats?: boolean;
  /** Whether only one human's result matters, so that the race ends as they finish. */
  readonly isForOne?: boolean;
}

/** Asked now and then during long work, which breaks off once the answer is no, and goes on at the next `advance`. */
export type HasTime = () => boolean;
export const NO_HURRY: HasTime = () => true;

function look(race: Race, racer: number, self: Readonly<Racer>, marginSteps: number): void {
  const sight = race.sights[racer];
  if (!sight) return;
  sight.tile = nearestTile(race.level.maze, self);
  reveal(sight.map, race.level, sight.tile, marginSteps);
}

/** In fog a view takes long to cut, so a rival gets one for each frame, as a client does. The fuse makes that soon enough. */
function viewOf(race: Race, rival: Rival): RaceView {
  if (!race.fog) return viewFor(race, rival.racer);
  const { view } = rival;
  const isFresh = view !== null && race.state.tick < view.state.tick + FRAME_TICKS;
  return isFresh ? view : show(rival, viewFor(race, rival.racer));
}

/** Mechanics and bots read only the settled state, so neither lag nor the timing of frames can change what they do. */
function planAhead(race: Race, issue: (command: Command) => void): void {
  const { tick } = race.state;
  for (const order of hooksOf(race.level).issue.flatMap((hook) => hook(race))) issue(fuse(race.state, order));
  for (const place of chasersDue(race))
    if (!race.chasers.some(({ index }) => index === place.index))
      race.chasers.push(newChaser(race.level, place));
  for (const chaser of race.chasers)
    while (chaser.nextTick <= tick + COMMIT_TICKS) issue(planStride(chaser, race));
  if (race.standIns) steerStandIns(race, race.standIns, issue);
}

/** False if the time ran out first. The race then waits for them, so where it broke off changes nothing. */
function letRivalsThink(race: Race, issue: (command: Command) => void, hasTime: HasTime): boolean {
  const untilTick = race.state.tick + RIVAL_LEAD_TICKS;
  for (const rival of race.rivals) {
    if (rival.predicted.tick >= untilTick) continue;
    while (rival.predicted.tick < untilTick) {
      look(race, rival.racer, racerAt(rival.predicted, rival.racer), 0);
      for (const press of think(rival, viewOf(race, rival))) {
        race.lastStamps[rival.racer] = press.tick;
        issue(press);
      }
    }
    if (!hasTime()) return false;
  }
  return true;
}

function lookForHumans(race: Race): void {
  if (!race.fog) return;
  for (const racer of race.humans) {
    const present = stepTo(race.level, alone(race.state, racer), race.pending, race.state.tick + LATE_TICKS);
    look(race, racer, racerAt(present, racer), MARGIN_STEPS);
  }
}

export function createRace(setup: RaceSetup, hasTime: HasTime = NO_HURRY): Race {
  const { mode = 'race', level, fog, seed, traits, deck = [] } = setup;
  const keysNeeded = setup.keysNeeded ?? traits.map(() => level.keys.length);
  const state = startingState(level, keysNeeded, setup.sides, setup.waits, setup.waiters);
  const humans = range(traits.length).filter((racer) => traits[racer] === null);
  const race: Race = {
    mode,
    level,
    state,
    pending: [],
    fog,
    sights: fog ? traits.map(() => ({ tile: level.start, map: blankFogMap(level.maze) })) : [],
    routes: routesOf(level),
    random: seedRandom(seed),
    deck,
    chasers: [],
    rivals: traits.flatMap((each, racer) =>
      each ? [newRival(racer, each, seedRandom(`${seed}/${racer}`), alone(state, racer), humans)] : [],
    ),
    humans,
    standIns: setup.hasStandIns ? { away: [], bots: new Map() } : null,
    givenUpOn: [],
    inbox: [],
    log: [],
    trails: state.racers.map((racer) => [racer.tile]),
    stats: setup.keepsStats ? traits.map(newStats) : [],
    lastStamps: traits.map(() => 0),
    endTick: MODES[mode].timeLimitTicks(level, fog),
    inGrace: false,
    isForOne: setup.isForOne,
  };
  const issue = (command: Command): void => schedule(race.pending, command);
  planAhead(race, issue);
  if (hasTime()) letRivalsThink(race, issue, hasTime);
  lookForHumans(race);
  return race;
}

/** Takes a human's command. One that is too late for its stamp acts at the earliest tick still open. */
export function submit(race: Race, racer: number, action: Action, stamp: number, nowTick: number): void {
  // After a pause, a racer's last press may lie further ahead than a new one could, and new ones queue behind it.
  const firstOpen = Math.max(race.state.tick + 1, race.lastStamps[racer]!);
  // Early in a countdown no later tick is open, which shuts out presses meant for the race before.
  if (stamp > Math.max(nowTick + EARLY_TICKS, firstOpen)) throw new Refusal('too-early');
  const tick = Math.max(stamp, nowTick - LATE_TICKS, firstOpen);
  race.lastStamps[racer] = tick;
  const press = { tick, racer, action };
  race.inbox.push(press);
  if (isTakeover(press)) race.standIns?.bots.delete(racer);
}

export function isOver(race: Race): boolean {
  const { isForOne, humans } = race;
  if (isForOne && humans.some((human) => racerAt(race.state, human).finishTick !== null)) return true;
  return race.state.tick >= race.endTick || race.log.length >= MAX_COMMANDS || MODES[race.mode].isOver(race);
}

/** The wall that a racer is passing through, and the tile before it if the trail has not reached that yet. */
function tilesThroughWall(
  grid: Grid,
  { tile, heading }: Readonly<Racer>,
  trailEnd: Tile | undefined,
): Tile[] {
  const wall = neighbour(grid, tile, opposite(heading));
  const before = neighbour(grid, wall, opposite(heading));
  return before === trailEnd ? [wall] : [before, wall];
}

function extendTrails(race: Race): void {
  race.trails.forEach((trail, racer) => {
    const now = racerAt(race.state, racer);
    const tile = nearestTile(race.level.maze, now);
    if (tile === trail[trail.length - 1]) return;
    if (now.progress < 0) trail.push(...tilesThroughWall(race.level.maze, now, trail.at(-1)));
    trail.push(tile);
  });
}

function startGraceIfDue(race: Race): void {
  const graceTicks = race.inGrace ? null : MODES[race.mode].graceTicks(race);
  if (graceTicks === null) return;
  race.inGrace = true;
  race.endTick = Math.min(race.endTick, race.state.tick + graceTicks);
}

/** Settles the race up to `tick`, or to its end, or for as long as `hasTime`. Returns the commands that are new since the last call. */
export function advance(race: Race, tick: number, hasTime: HasTime = NO_HURRY): Command[] {
  const issued: Command[] = [];
  const issue = (command: Command): void => {
    schedule(race.pending, command);
    issued.push(command);
  };
  race.inbox.splice(0).forEach(issue);
  while (letRivalsThink(race, issue, hasTime) && race.state.tick < tick && !isOver(race)) {
    const due = takeDue(race.pending, race.state.tick + 1);
    race.log.push(...due);
    race.state = step(race.level, race.state, due);
    extendTrails(race);
    if (race.stats.length > 0) updateStats(race.stats, race, () => MODES[race.mode].rank(race, []));
    startGraceIfDue(race);
    planAhead(race, issue);
    if (!hasTime()) break;
  }
  lookForHumans(race);
  return issued;
}

export function standingsOf(race: Race, away: readonly number[] = []): Standing[] {
  return MODES[race.mode].results(race, away);
}

export function recordingOf({ mode, fog, level, state, log }: Race): RecordedRace {
  return {
    mode,
    fog,
    level,
    keysNeeded: state.racers.map((racer) => racer.keysNeeded),
    sides: state.racers.flatMap((racer) => sideState.of(racer).side ?? []),
    waits: pursuitNumbers.isIn(level) ? state.racers.map(waitOf) : [],
    waiters: state.racers.flatMap((racer, index) => (junctionState.of(racer).waits ? [index] : [])),
    commands: log,
    endTick: state.tick,
  };
}
