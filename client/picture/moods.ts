import { huntState } from '../../shared/mechanics/hunt/hunt.js';
import { attackOn } from '../../shared/mechanics/powers/attacks.js';
import { isGuided } from '../../shared/mechanics/powers/guide.js';
import { seconds } from '../../shared/race/rules.js';
import type { Mood } from '../art/characters.js';
import type { Cue, CueKind } from './cues.js';
import { type Picture, spotDistance } from './picture.js';

const GLOAT_TICKS = seconds(1.2);
const FLINCH_TILES = 3;
const OWN_TRIUMPHS: readonly CueKind[] = ['key', 'near-miss', 'dodged', 'strike', 'lure', 'barrier'];
/** Whoever caused one of these gloats. */
const TRIUMPHS_OVER: readonly CueKind[] = ['struck', 'barred', 'lured', 'freed'];

/** What each racer's face shows. */
export class Moods {
  private readonly triumphTicks: number[] = [];

  note({ kind, racer, by }: Cue, tick: number): void {
    if (OWN_TRIUMPHS.includes(kind)) this.triumphTicks[racer] = tick;
    else if (by !== undefined && TRIUMPHS_OVER.includes(kind)) this.triumphTicks[by] = tick;
  }

  of({ state: { racers, tick }, racers: spots, chasers }: Picture, index: number): Mood {
    const [racer, spot] = [racers[index]!, spots[index]!];
    if (racer.finishTick !== null) return 'cheer';
    if (tick < racer.stunnedUntil) return 'dizzy';
    if (tick < racer.dashUntil || isGuided(racer, tick)) return 'strain';
    if (attackOn(racer, 'strike') || huntState.of(racer).isAfraid) return 'flinch';
    const sinceTriumph = tick - (this.triumphTicks[index] ?? -Infinity);
    if (sinceTriumph >= 0 && sinceTriumph < GLOAT_TICKS) return 'gloat';
    return chasers.some((chaser) => chaser && spotDistance(chaser, spot) < FLINCH_TILES) ? 'flinch' : 'calm';
  }
}
