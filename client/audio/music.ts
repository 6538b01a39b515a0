import { playHiss, playTone } from './synth.js';
import type { Tune } from './tunes.js';

/** Each level adds to the one before: a snare and hats, then an arpeggio, then the melody an octave up. */
export type Tension = 0 | 1 | 2 | 3;

const STEPS_PER_BAR = 8;
const PACE = [1, 1, 1.06, 1.14] as const;
/** Brighter waves sound louder. */
const LEAD_VOLUMES: Partial<Record<OscillatorType, number>> = { square: 0.04, sawtooth: 0.045 };

function hertz({ root, scale }: Tune, degree: number): number {
  const note = root + scale[degree % scale.length]! + 12 * Math.floor(degree / scale.length);
  return 440 * 2 ** ((note - 69) / 12);
}

/** The note that starts on a step of a line, and how many steps it lasts. */
function noteAt(line: string, step: number): { degree: number; steps: number } | null {
  const [found] = /^\w-*/.exec(line.slice(step % line.length)) ?? [];
  return found ? { degree: Number.parseInt(found.charAt(0), 36), steps: found.length } : null;
}

/** Plays one tune, an eighth note at a time, so that it can follow the race. */
export class Band {
  private step = 0;
  private nextAt = 0;

  constructor(
    private readonly output: AudioNode,
    private readonly tune: Tune,
  ) {}

  /** Schedules every step that starts before `until`. After a gap it goes on from now, and does not catch up. */
  playUntil(until: number, tension: Tension): void {
    const length = 30 / this.tune.beatsPerMinute / PACE[tension];
    this.nextAt = Math.max(this.nextAt, this.output.context.currentTime);
    for (; this.nextAt < until; this.nextAt += length, this.step++) {
      const at = this.nextAt + (this.step % 2) * this.tune.swing * length;
      this.playDrums(at, length, tension);
      this.playNotes(at, length, tension);
    }
  }

  private playDrums(at: number, length: number, tension: Tension): void {
    const { output, step } = this;
    if (step % (tension >= 2 ? 2 : 4) === 0)
      playTone(output, { wave: 'sine', volume: 0.3, at, seconds: 0.2, fromHz: 160, toHz: 40 });
    if (tension === 0) return;
    if (step % 4 === 2) playHiss(output, { volume: 0.12, at, seconds: 0.16, fromHz: 1500 });
    for (const offset of tension === 3 ? [0, length / 2] : step % 2 ? [0] : [])
      playHiss(output, { volume: 0.06, at: at + offset, seconds: 0.06, fromHz: 7000 });
  }

  private playNotes(at: number, length: number, tension: Tension): void {
    const { output, step, tune } = this;
    const chord = Number(tune.chords[Math.floor(step / STEPS_PER_BAR) % tune.chords.length]);
    const play = (wave: OscillatorType, volume: number, fromHz: number, steps: number, late = 0): void =>
      playTone(output, {
        wave,
        volume,
        fromHz,
        at: at + late * length,
        seconds: steps * length * 1.2,
        sustain: 0.6,
      });
    const bass = noteAt(tune.bass, step);
    if (bass) play('triangle', 0.12, hertz(tune, chord + bass.degree) / 4, bass.steps);
    const melody = noteAt(tune.melody.join(''), step);
    const volume = LEAD_VOLUMES[tune.lead] ?? 0.09;
    if (melody) play(tune.lead, volume, hertz(tune, melody.degree), melody.steps);
    if (melody && tension === 3) play('triangle', 0.06, 2 * hertz(tune, melody.degree), melody.steps);
    for (const half of tension >= 2 ? [0, 1] : [])
      play('triangle', 0.05, 2 * hertz(tune, chord + 2 * ((2 * step + half) % 3)), 0.5, half / 2);
  }
}
