import { FEATURE_KINDS, type FeatureKind, isFixture, landingOf, lockOf } from '../../shared/maze/features.js';
import { straightDistance, type Tile } from '../../shared/maze/grid.js';
import { keysMissing } from '../../shared/maze/keys.js';
import { isRunning, type Level, type Racer } from '../../shared/race/state.js';
import { INK } from '../art/palette.js';
import { arpeggio, SOUNDS } from '../audio/effects.js';
import { FEATURE_LOOKS } from '../features/index.js';
import type { CueKind, RacerEvent } from '../mechanics/cue-kind.js';
import { looksOf, mechanicEvents } from '../mechanics/index.js';
import { isFollowed, type Picture, type Spot, spotDistance, tileSpot } from './picture.js';

/** Something that just happened to a racer and deserves a flash or a sound. */
export interface Cue extends RacerEvent {
  readonly racer: number;
  readonly spot: Spot;
}

export const CUES = {
  key: {
    sound: SOUNDS.key,
    burst: { ink: INK.key, radius: 2.6, sparks: 10, lifeMs: 550 },
    buzz: [25],
    gloats: 'racer',
  },
  'exit-open': {
    sound: { wave: 'sine', volume: 0.16, notes: [[0.2, 0.6, 392, 1568]] },
    burst: { ink: INK.exit, radius: 7, sparks: 14, lifeMs: 1300, word: 'board.open' },
  },
  dash: {
    sound: { wave: 'sawtooth', volume: 0.05, notes: [[0, 0.28, 180, 1100]] },
    burst: { radius: 1.8, sparks: 0, lifeMs: 300 },
  },
  'near-miss': {
    sound: { wave: 'sine', volume: 0.14, notes: [[0, 0.2, 1500, 600]] },
    burst: { ink: INK.light, radius: 1.5, sparks: 0, lifeMs: 700, word: 'board.close' },
    gloats: 'racer',
  },
  caught: {
    sound: { wave: 'sawtooth', volume: 0.1, notes: [[0, 0.5, 260, 45]] },
    burst: { ink: INK.danger, radius: 3, sparks: 12, lifeMs: 800, word: 'board.caught' },
    buzz: [140],
  },
  finish: {
    sound: { wave: 'triangle', volume: 0.2, notes: arpeggio([523, 659, 784, 1047, 1319], 0.09, 0.45) },
    burst: { radius: 5.5, sparks: 24, lifeMs: 1100 },
    buzz: [50, 50, 50, 50, 160],
  },
} satisfies Record<string, CueKind>;

export function featureCue(kind: FeatureKind): CueKind {
  const { sound, ink, burst } = FEATURE_LOOKS[kind];
  return { sound, burst: burst && { ink, ...burst } };
}

/** Those that a race can give with no mechanic on. */
export const PLAIN_CUES: readonly CueKind[] = [...FEATURE_KINDS.map(featureCue), ...Object.values(CUES)];

const NEAR_MISS_TILES = 1.3;
/** A longer gap between pictures is a seek or a resume, and nothing in it "just happened". */
const LONGEST_GAP_TICKS = 30;

function isNearChaser({ racers, chasers }: Picture, racer: number): boolean {
  const spot = racers[racer];
  return chasers.some((chaser) => chaser && spot && spotDistance(chaser, spot) < NEAR_MISS_TILES);
}

/** The feature that a racer has jumped through, if any. A slow screen may first show them a step or two beyond it. */
function jumpedThrough(level: Level, was: Readonly<Racer>, now: Readonly<Racer>): FeatureKind | null {
  const isBy = (racer: Readonly<Racer>, tile: Tile): boolean =>
    straightDistance(level.maze, racer.tile, tile) <= 2;
  if (isBy(was, now.tile)) return null;
  for (const [tile, { kind }] of level.features) {
    const landing = landingOf(level, tile);
    if (landing !== tile && isBy(was, tile) && isBy(now, landing)) return kind;
  }
  return null;
}

export function cuesBetween(before: Picture, after: Picture): Cue[] {
  const { scenery, state } = after;
  const { level, explored } = scenery;
  const gap = state.tick - before.state.tick;
  if (before.scenery !== scenery || gap < 0 || gap > LONGEST_GAP_TICKS) return [];
  const cues: Cue[] = [];
  for (const figure of after.racers) {
    const was = figure && before.state.racers[figure.index];
    if (!was) continue;
    const { racer: now, index } = figure;
    const add = (kind: CueKind, spot: Spot = figure): number => cues.push({ kind, racer: index, spot });
    if (now.dashUntil > was.dashUntil) add(CUES.dash);
    const jump = jumpedThrough(level, was, now);
    if (jump) add(featureCue(jump));
    if (now.catches > was.catches) add(looksOf(level).catchCue?.(now) ?? CUES.caught);
    if (now.finishTick !== null && was.finishTick === null) add(CUES.finish);
    for (const { kind, by } of mechanicEvents(was, now)) {
      if (!kind.isForCauser) cues.push({ kind, racer: index, spot: figure, by });
      else if (by !== undefined && isFollowed(after, by)) cues.push({ kind, racer: by, spot: figure });
    }
    if (!isFollowed(after, index) || now.intangible) continue;
    if (now.keys > was.keys) add(CUES.key);
    if (keysMissing(was) > 0 && keysMissing(now) === 0) add(CUES['exit-open']);
    const floor = level.features.get(now.tile);
    if (floor && !isFixture(floor) && level.features.get(was.tile)?.kind !== floor.kind)
      add(featureCue(floor.kind));
    // The doors that a new key has opened.
    for (const [tile, feature] of now.keys === was.keys ? [] : explored.features)
      if (lockOf(level, feature) & now.keys & ~was.keys)
        add(featureCue(feature.kind), tileSpot(level.maze, tile));
    const escaped = isRunning(now) && state.tick >= now.protectedUntil && !isNearChaser(after, index);
    if (escaped && isNearChaser(before, index)) add(CUES['near-miss']);
  }
  return cues;
}
