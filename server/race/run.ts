import { range } from '../../shared/lists.js';
import type { Tile } from '../../shared/maze/grid.js';
import { Refusal } from '../../shared/protocol/errors.js';
import { type Action, type Command, schedule, takeDue } from '../../shared/race/commands.js';
import { blankChart, MARGIN_STEPS, survey } from '../../shared/race/fog.js';
import type { Recording } from '../../shared/race/replay.js';
import { mapRoutes, type RouteMap } from '../../shared/race/route.js';
import { graceTicks, hardLimitTicks } from '../../shared/race/rules.js';
import { type Standing, standings } from '../../shared/race/standings.js';
import { isRunning, type Level, nearestTile, type Racer, startingState } from '../../shared/race/state.js';
import { alone, step, stepTo } from '../../shared/race/step.js';
import { COMMIT_TICKS, EARLY_TICKS, LATE_TICKS, RIVAL_LEAD_TICKS } from '../../shared/race/timing.js';
import { type Race, viewFor } from '../../shared/race/view.js';
import { type Random, seedRandom } from '../../shared/random.js';
import { type Chaser, newChaser, planStride } from '../bots/chaser.js';
import { newRival, type Rival, think } from '../bots/rival.js';
import type { Traits } from '../bots/skills.js';

/** Ends a race early, to bound its memory. A full room presses some 150 keys a second, so this is over half an hour. */
const MAX_COMMANDS = 300_000;

/** A race being run: the truth, its bots and its commands. Plain data, with no clock of its own. */
export interface Run extends Race {
  readonly routes: RouteMap;
  readonly random: Random;
  readonly chasers: readonly Chaser[];
  readonly rivals: readonly Rival[];
  readonly humans: readonly number[];
  /** Accepted since the last advance. They stay out of `pending`, and so of snapshots, until a frame relays them. */
  readonly inbox: Command[];
  /** Every command carried out so far. */
  readonly log: Command[];
  /** The tiles that each racer has run over, in order. */
  readonly trails: readonly Tile[][];
  readonly lastStamps: number[];

  endTick: number;
  inGrace: boolean;
}

export interface Lineup {
  readonly level: Level;
  readonly fog: boolean;
  readonly seed: string;
  /** One for each racer: null for a human. */
  readonly traits: readonly (Traits | null)[];
}

export function racerOf(run: Run, index: number): Readonly<Racer> {
  return run.state.racers[index]!;
}

function look(run: Run, racer: number, self: Readonly<Racer>, marginSteps: number): void {
  const outlook = run.outlooks?.[racer];
  if (!outlook) return;
  outlook.tile = nearestTile(run.level.maze, self);
  survey(outlook.chart, run.level.maze, outlook.tile, marginSteps);
}

/** Bots read only the settled state, so neither a command's lag nor the timing of frames can change what they do. */
function planBots(run: Run, issue: (command: Command) => void): void {
  const { tick } = run.state;
  for (const chaser of run.chasers) {
    while (chaser.nextTick <= tick + COMMIT_TICKS) issue(planStride(chaser, run));
  }
  for (const rival of run.rivals) {
    while (rival.predicted.tick < tick + RIVAL_LEAD_TICKS) {
      look(run, rival.racer, rival.predicted.racers[rival.racer]!, 0);
      think(rival, viewFor(run, rival.racer)).forEach(issue);
    }
  }
}

function lookForHumans(run: Run): void {
  if (!run.outlooks) return;
  for (const racer of run.humans) {
    const present = stepTo(run.level, alone(run.state, racer), run.pending, run.state.tick + LATE_TICKS);
    look(run, racer, present.racers[racer]!, MARGIN_STEPS);
  }
}

export function startRun({ level, fog, seed, traits }: Lineup): Run {
  const state = startingState(level, traits.length, level.lairs.length);
  const run: Run = {
    level,
    state,
    pending: [],
    outlooks: fog ? traits.map(() => ({ tile: level.start, chart: blankChart(level.maze) })) : null,
    routes: mapRoutes(level),
    random: seedRandom(seed),
    chasers: level.lairs.map((_, index) => newChaser(level, index)),
    rivals: traits.flatMap((each, racer) =>
      each ? [newRival(racer, each, seedRandom(`${seed}/${racer}`), alone(state, racer))] : [],
    ),
    humans: range(traits.length).filter((racer) => traits[racer] === null),
    inbox: [],
    log: [],
    trails: traits.map(() => [level.start]),
    lastStamps: traits.map(() => 0),

    endTick: hardLimitTicks(level.parTicks),
    inGrace: false,
  };
  planBots(run, (command) => schedule(run.pending, command));
  lookForHumans(run);
  return run;
}

/** Takes a human's command. One that is too late for its stamp acts at the earliest tick still open. */
export function submit(run: Run, racer: number, action: Action, stamp: number, nowTick: number): void {
  // Early in a countdown only the first tick is open, which shuts out presses meant for the race before.
  if (stamp > Math.max(nowTick + EARLY_TICKS, run.state.tick + 1)) throw new Refusal('too-early');
  const tick = Math.max(stamp, nowTick - LATE_TICKS, run.state.tick + 1, run.lastStamps[racer]!);

  run.lastStamps[racer] = tick;
  run.inbox.push({ tick, racer, action });
}

export function isOver(run: Run): boolean {
  const awaited = run.humans.length > 0 ? run.humans : run.rivals.map(({ racer }) => racer);
  return (
    run.state.tick >= run.endTick ||
    run.log.length >= MAX_COMMANDS ||
    !awaited.some((racer) => isRunning(racerOf(run, racer)))
  );
}

function extendTrails(run: Run): void {
  run.trails.forEach((trail, racer) => {
    const tile = nearestTile(run.level.maze, racerOf(run, racer));
    if (tile !== trail[trail.length - 1]) trail.push(tile);
  });
}

function startGraceIfDue(run: Run): void {
  if (run.inGrace || run.humans.every((racer) => racerOf(run, racer).finishTick === null)) return;
  run.inGrace = true;
  run.endTick = Math.min(run.endTick, run.state.tick + graceTicks(run.level.parTicks, run.outlooks !== null));
}

/** Settles the race up to `tick`, or to its end. Returns the commands that are new since the last call. */
export function advance(run: Run, tick: number): Command[] {
  const fresh: Command[] = [];
  const issue = (command: Command): void => {
    schedule(run.pending, command);
    fresh.push(command);
  };
  run.inbox.splice(0).forEach(issue);
  while (run.state.tick < tick && !isOver(run)) {
    const due = takeDue(run.pending, run.state.tick + 1);
    run.log.push(...due);
    run.state = step(run.level, run.state, due);
    extendTrails(run);
    startGraceIfDue(run);
    planBots(run, issue);
  }
  lookForHumans(run);
  return fresh;
}

export function standingsOf(run: Run): Standing[] {
  return standings(
    run.level.maze,
    run.routes,
    range(run.state.racers.length).map((racer) => racerOf(run, racer)),
  );
}

export function recordingOf({ level, state, log }: Run): Recording {
  return {
    level,
    racerCount: state.racers.length,
    chaserCount: state.chasers.length,
    commands: log,
    endTick: state.tick,
  };
}
