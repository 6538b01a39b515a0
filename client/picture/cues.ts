import { hasAllKeys, isRunning } from '../../shared/race/state.js';
import { type Picture, type Spot, spotDistance } from './picture.js';

export type CueKind = 'key' | 'exit-open' | 'dash' | 'near-miss' | 'caught' | 'finish';

/** Something that just happened to a racer and deserves a flash or a sound. */
export interface Cue {
  readonly kind: CueKind;
  readonly racer: number;
  readonly spot: Spot;
}

const NEAR_MISS_TILES = 1.3;
/** A longer gap between pictures is a seek or a resume, and nothing in it "just happened". */
const LONGEST_GAP_TICKS = 30;

function isNearChaser({ racers, chasers }: Picture, racer: number): boolean {
  const spot = racers[racer];
  return chasers.some((chaser) => chaser && spot && spotDistance(chaser, spot) < NEAR_MISS_TILES);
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
    if (now.catches > was.catches) add('caught');
    if (now.finishTick !== null && was.finishTick === null) add('finish');
    if (racer !== after.focus) return;
    if (now.keys > was.keys) add('key');
    if (now.keys > was.keys && hasAllKeys(after.scenery.level, now)) add('exit-open');
    const escaped = isRunning(now) && tick >= now.protectedUntil && !isNearChaser(after, racer);
    if (escaped && isNearChaser(before, racer)) add('near-miss');
  });
  return cues;
}
