import { minBy, range } from '../../base/lists.js';
import { WORLD_NAMES, type WorldName } from '../../maze/worlds.js';
import type { StageRun } from './medals.js';

export const STAGES_PER_WORLD = 8;
export const STAGE_COUNT = STAGES_PER_WORLD * WORLD_NAMES.length;
/** The ladder that came before the tour had this many stages. */
export const LADDER_STAGES = 12;

/** A medal is stored as its place in this list, from 1. 0 is none. */
export const TOUR_MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;

/** Two stages of each world can be left out. */
const MEDALS_PER_WORLD = 6;
/** So many stages are open beyond the furthest medal in a world, so that one can be skipped. */
const STAGES_AHEAD = 2;

/** A player's best on one stage. The medal and the time may come from different runs. */
export interface StageBest {
  readonly medal: number;
  /** Null for a medal that came from the ladder or an assisted run, until the stage is finished unassisted. */
  readonly ticks: number | null;
  /** The ghost of that time, if it is stored. */
  readonly replayId: string | null;
}

/** By stage number. */
export type Progress = Readonly<Partial<Record<number, StageBest>>>;

export function worldOfStage(stage: number): WorldName {
  return WORLD_NAMES[Math.floor(stage / STAGES_PER_WORLD)]!;
}

export function stagesIn(world: WorldName): number[] {
  return range(STAGES_PER_WORLD).map((index) => WORLD_NAMES.indexOf(world) * STAGES_PER_WORLD + index);
}

export function medalOn(progress: Progress, stage: number): number {
  return progress[stage]?.medal ?? 0;
}

export function medalCount(progress: Progress): number {
  return range(STAGE_COUNT).filter((stage) => medalOn(progress, stage) > 0).length;
}

/** How many more medals would open a world. */
export function medalsShort(progress: Progress, world: WorldName): number {
  return Math.max(0, WORLD_NAMES.indexOf(world) * MEDALS_PER_WORLD - medalCount(progress));
}

function furthestMedal(progress: Progress, stages: readonly number[]): number {
  return stages.findLast((stage) => medalOn(progress, stage) > 0) ?? stages[0]! - 1;
}

/** Only the client asks. The server cannot read progress while its database is down, and an early stage cheats nobody. */
export function isStageOpen(progress: Progress, stage: number): boolean {
  const world = worldOfStage(stage);
  const isInReach = stage <= furthestMedal(progress, stagesIn(world)) + STAGES_AHEAD;
  return stage in progress || (medalsShort(progress, world) === 0 && isInReach);
}

/** The first open stage beyond the furthest medal. With none, the open stage that has the least medal. */
export function nextStage(progress: Progress): number {
  const open = range(STAGE_COUNT).filter((stage) => isStageOpen(progress, stage));
  const furthest = furthestMedal(progress, open);
  return open.find((stage) => stage > furthest) ?? minBy(open, (stage) => medalOn(progress, stage))!;
}

/** The better medal and the better time. Of equal times, the older keeps its ghost. */
export function betterOf(old: StageBest | undefined, run: StageBest): StageBest {
  const { ticks, replayId } = old && (old.ticks ?? Infinity) <= (run.ticks ?? Infinity) ? old : run;
  return { medal: Math.max(old?.medal ?? 0, run.medal), ticks, replayId };
}

/** Whether a run has a better medal or a better time than any so far. */
export function improves(progress: Progress, { stage, medal, ticks }: StageRun): boolean {
  return medal > medalOn(progress, stage) || (ticks ?? Infinity) < (progress[stage]?.ticks ?? Infinity);
}

export function merged(old: Progress, news: Progress): Progress {
  const all = { ...old };
  for (const stage of range(STAGE_COUNT)) if (news[stage]) all[stage] = betterOf(old[stage], news[stage]);
  return all;
}

/** What a run is worth keeping as. Null with neither a medal nor a time. Only a time has a ghost. */
export function bestFrom({ medal, ticks }: StageRun, replayId: string | null): StageBest | null {
  if (ticks !== null) return { medal, ticks, replayId };
  return medal > 0 ? { medal, ticks, replayId: null } : null;
}

export function withRun(progress: Progress, run: StageRun, replayId: string | null = null): Progress {
  const best = bestFrom(run, replayId);
  return best ? merged(progress, { [run.stage]: best }) : progress;
}

/** Of any races, those that hold a stage's best time or its best medal. Of equal runs, the first. */
export function bestRuns<Race extends { readonly stageRun?: StageRun }>(races: readonly Race[]): Race[] {
  const runs = races.flatMap((race) => (race.stageRun ? [{ race, run: race.stageRun }] : []));
  const ticksOf = ({ run }: { run: StageRun }): number => run.ticks ?? Number.MAX_SAFE_INTEGER;
  let progress: Progress = {};
  return runs
    .toSorted((a, b) => ticksOf(a) - ticksOf(b) || b.run.medal - a.run.medal)
    .filter(({ run }) => {
      const isBest = improves(progress, run);
      progress = withRun(progress, run);
      return isBest;
    })
    .map(({ race }) => race);
}

/** Each win on the ladder is a bronze medal, from the first stage on. */
export function carriedOver(ladderWins: number): Progress {
  return Object.fromEntries(
    range(ladderWins).map((stage) => [stage, { medal: 1, ticks: null, replayId: null }]),
  );
}
