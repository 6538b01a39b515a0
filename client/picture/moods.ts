import { seconds } from '../../shared/race/rules.js';
import type { Mood } from '../art/characters.js';
import { looksOf } from '../mechanics/index.js';
import type { Cue } from './cues.js';
import { isDazed, type Picture, type RacerFigure, spotDistance } from './picture.js';

const GLOAT_TICKS = seconds(1.2);
const FLINCH_TILES = 3;

/** What each racer's face shows. */
export class Moods {
  private readonly triumphTicks: number[] = [];

  note({ kind, racer, by }: Cue, tick: number): void {
    const gloater = kind.gloats === 'causer' ? by : racer;
    if (kind.gloats && gloater !== undefined) this.triumphTicks[gloater] = tick;
  }

  of({ scenery, state: { tick }, chasers }: Picture, figure: RacerFigure): Mood {
    const { racer, index } = figure;
    const { isFast, flinches } = looksOf(scenery.level);
    if (racer.finishTick !== null) return 'cheer';
    if (isDazed(racer, tick)) return 'dizzy';
    if (tick < racer.dashUntil || isFast?.(racer, tick)) return 'strain';
    if (flinches?.(racer)) return 'flinch';
    const sinceTriumph = tick - (this.triumphTicks[index] ?? -Infinity);
    if (sinceTriumph >= 0 && sinceTriumph < GLOAT_TICKS) return 'gloat';
    return chasers.some((chaser) => chaser && spotDistance(chaser, figure) < FLINCH_TILES)
      ? 'flinch'
      : 'calm';
  }
}
