import { type FeatureKind, isFixture, landingOf, lockOf } from '../../shared/maze/features.js';
import { straightDistance, type Tile } from '../../shared/maze/grid.js';
import { keysMissing } from '../../shared/maze/keys.js';
import { huntState, isHunter } from '../../shared/mechanics/hunt/hunt.js';
import { type Attack, attackOn, attackState } from '../../shared/mechanics/powers/attacks.js';
import { meterState } from '../../shared/mechanics/powers/meter.js';
import type { PowerName } from '../../shared/mechanics/powers/names.js';
import { strikeState } from '../../shared/mechanics/powers/strike.js';
import { teamNumbers, teamState } from '../../shared/mechanics/teams/teams.js';
import { isRunning, type Level, type Racer } from '../../shared/race/state.js';
import { isNewer, type Picture, type Spot, spotDistance, tileSpot } from './picture.js';

type AttackCue = 'strike-warning' | 'lure-warning' | 'struck' | 'barred' | 'lured' | 'dodged';

type SideCue = 'caged' | 'freed' | 'help' | 'claim' | 'turned' | 'gotcha';
/** A power's own name is the cue for using it. */
export type CueKind =
  | 'key'
  | 'exit-open'
  | 'dash'
  | 'near-miss'
  | 'caught'
  | 'finish'
  | 'dealt'
  | PowerName
  | AttackCue
  | FeatureKind
  | SideCue;

/** Something that just happened to a racer and deserves a flash or a sound. */
export interface Cue {
  readonly kind: CueKind;
  readonly racer: number;
  readonly spot: Spot;
  /** The racer who caused it. */
  readonly by?: number;
}

const NEAR_MISS_TILES = 1.3;
/** A longer gap between pictures is a seek or a resume, and nothing in it "just happened". */
const LONGEST_GAP_TICKS = 30;

function isNearChaser({ racers, chasers }: Picture, racer: number): boolean {
  const spot = racers[racer];
  return chasers.some((chaser) => chaser && spot && spotDistance(chaser, spot) < NEAR_MISS_TILES);
}

const HIT_CUES: Partial<Record<PowerName, CueKind>> = {
  strike: 'struck',
  barrier: 'barred',
  lure: 'lured',
};

function powersOf(
  racer: Readonly<Racer>,
): Record<'strike' | 'lure' | 'hit' | 'dodge', Attack | null> & ReturnType<typeof meterState.of> {
  const [strike = null, lure = null] = [attackOn(racer, 'strike'), attackOn(racer, 'lure')];
  return { ...meterState.of(racer), ...attackState.of(racer), ...strikeState.of(racer), strike, lure };
}

function powerCues(before: Readonly<Racer>, after: Readonly<Racer>): Pick<Cue, 'kind' | 'by'>[] {
  const [was, now] = [powersOf(before), powersOf(after)];
  const cues: Pick<Cue, 'kind' | 'by'>[] = [];
  if (now.held !== null && was.held === null) cues.push({ kind: 'dealt' });
  if (isNewer(now.used, was.used)) cues.push({ kind: now.used.power });
  if (isNewer(now.strike, was.strike)) cues.push({ kind: 'strike-warning', by: now.strike.by });
  if (isNewer(now.lure, was.lure)) cues.push({ kind: 'lure-warning', by: now.lure.by });
  if (isNewer(now.hit, was.hit)) cues.push({ kind: HIT_CUES[now.hit.power]!, by: now.hit.by });
  if (isNewer(now.dodge, was.dodge)) cues.push({ kind: 'dodged', by: now.dodge.by });
  return cues;
}

function sideCues(before: Readonly<Racer>, after: Readonly<Racer>): Pick<Cue, 'kind' | 'by'>[] {
  const [was, now] = [teamState.of(before), teamState.of(after)];
  const cues: Pick<Cue, 'kind' | 'by'>[] = [];
  if (now.rescuers.length > was.rescuers.length) cues.push({ kind: 'freed', by: now.rescuers.at(-1) });
  if ((now.helpTick ?? 0) > (was.helpTick ?? 0)) cues.push({ kind: 'help' });
  if (isNewer(now.claim, was.claim)) cues.push({ kind: 'claim' });
  return cues;
}

function catchCue(level: Level, racer: Readonly<Racer>): CueKind {
  return isHunter(racer) ? 'turned' : teamNumbers.isIn(level) ? 'caged' : 'caught';
}

/** The feature that a racer has jumped through, if any. A slow screen may first show them a step or two beyond it. */
function jumpCue(
  { scenery: { level } }: Picture,
  was: Readonly<Racer>,
  now: Readonly<Racer>,
): FeatureKind | null {
  const isBy = (racer: Readonly<Racer>, tile: Tile): boolean =>
    straightDistance(level.maze, racer.tile, tile) <= 2;
  if (isBy(was, now.tile)) return null;
  for (const [tile, { kind }] of level.features) {
    const landing = landingOf(level, tile);
    if (landing !== tile && isBy(was, tile) && isBy(now, landing)) return kind;
  }
  return null;
}

/** What the followed racer has run onto, and the doors that their new key has opened. */
function featureCues(
  { scenery: { level, explored } }: Picture,
  was: Readonly<Racer>,
  now: Readonly<Racer>,
): (Pick<Cue, 'kind'> & { spot?: Spot })[] {
  const floor = level.features.get(now.tile);
  const isNewFloor = floor && !isFixture(floor) && level.features.get(was.tile)?.kind !== floor.kind;
  const opened =
    now.keys === was.keys
      ? []
      : [...explored.features].filter(([, feature]) => lockOf(level, feature) & now.keys & ~was.keys);
  return [
    ...(isNewFloor ? [{ kind: floor.kind }] : []),
    ...opened.map(([tile, { kind }]) => ({ kind, spot: tileSpot(level.maze, tile) })),
  ];
}

export function cuesBetween(before: Picture, after: Picture): Cue[] {
  const { tick } = after.state;
  const gap = tick - before.state.tick;
  if (before.scenery !== after.scenery || gap < 0 || gap > LONGEST_GAP_TICKS) return [];
  const cues: Cue[] = [];
  after.state.racers.forEach((now, racer) => {
    const [was, spot] = [before.state.racers[racer], after.racers[racer]];
    if (!now || !was || !spot) return;
    const add = (kind: CueKind): number => cues.push({ kind, racer, spot });
    if (now.dashUntil > was.dashUntil) add('dash');
    const jump = jumpCue(after, was, now);
    if (jump) add(jump);
    if (now.catches > was.catches) add(catchCue(after.scenery.level, now));
    if (now.catches > was.catches && huntState.of(now).captors.at(-1) === after.focus)
      cues.push({ kind: 'gotcha', racer: after.focus, spot });
    if (now.finishTick !== null && was.finishTick === null) add('finish');
    if (was.states !== now.states)
      for (const cue of [...powerCues(was, now), ...sideCues(was, now)]) cues.push({ ...cue, racer, spot });
    if (racer !== after.focus || isHunter(now)) return;
    if (now.keys > was.keys) add('key');
    if (keysMissing(was) > 0 && keysMissing(now) === 0) add('exit-open');
    for (const cue of featureCues(after, was, now)) cues.push({ racer, spot, ...cue });
    const escaped = isRunning(now) && tick >= now.protectedUntil && !isNearChaser(after, racer);
    if (escaped && isNearChaser(before, racer)) add('near-miss');
  });
  return cues;
}
