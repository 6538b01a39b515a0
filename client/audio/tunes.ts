import type { WorldName } from '../../shared/maze/worlds.js';

/** A line has one character for each eighth note: a degree of the scale in base 36, `-` to hold it, or `.` to rest. */
export interface Tune {
  readonly beatsPerMinute: number;
  /** The melody's degree 0, as a MIDI note. */
  readonly root: number;
  /** In semitones. */
  readonly scale: readonly number[];
  /** How late each off-beat comes, as a share of an eighth note. */
  readonly swing: number;
  readonly lead: OscillatorType;
  /** The degree that each bar's chord is built on. */
  readonly chords: string;
  /** One bar, counted from the chord's own degree. */
  readonly bass: string;
  readonly melody: readonly string[];
}

export const TUNES: Record<WorldName, Tune> = {
  neon: {
    beatsPerMinute: 124,
    root: 57,
    scale: [0, 2, 3, 5, 7, 8, 10],
    swing: 0,
    lead: 'square',
    chords: '05260534',
    bass: '07070707',
    melody: ['7.47.9-7', '5-.7.5-4', '4.24.6-9', '8-6-.345', '7.47.9-b', 'c-.b.9-7', 'a.7a.c-a', 'b-8-6-4.'],
  },
  marsh: {
    beatsPerMinute: 104,
    root: 62,
    scale: [0, 2, 3, 5, 7, 9, 10],
    swing: 0.3,
    lead: 'triangle',
    chords: '00300634',
    bass: '0.4.0.42',
    melody: ['0.24-.20', '4.6.4-..', '3.57-.53', '420-....', '7.64-.67', '8.6.3-..', '5.7.5353', '4-.1-.2.'],
  },
  speedway: {
    beatsPerMinute: 148,
    root: 52,
    scale: [0, 2, 4, 5, 7, 9, 10],
    swing: 0,
    lead: 'sawtooth',
    chords: '00630364',
    bass: '00700740',
    melody: ['77.9-b-.', 'b.9.79b-', 'd-.a-8-6', '7-a-c-a.', '77.9-b-e', '-.c.a-c.', 'd.dc-a-8', 'b---8.6.'],
  },
  castle: {
    beatsPerMinute: 112,
    root: 62,
    scale: [0, 2, 3, 5, 7, 8, 11],
    swing: 0,
    lead: 'square',
    chords: '03405344',
    bass: '0.420.42',
    melody: ['4-024-7-', '5-357-5-', '4568-643', '2-10--..', '5-79-75.', '7-53-57.', '8765468.', '6-4-1-4.'],
  },
  cosmos: {
    beatsPerMinute: 116,
    root: 65,
    scale: [0, 2, 4, 6, 7, 9, 11],
    swing: 0,
    lead: 'sine',
    chords: '01015241',
    bass: '0--4--7-',
    melody: ['4--7--6-', '5--3--1-', '2--4--9-', '8-----..', '9--7--5-', '6--4--2-', '4-6-8-b-', 'a---8-5-'],
  },
};

/** A gallop under a fanfare, for a cup's final in any world. */
export const FINAL_TUNE: Tune = {
  beatsPerMinute: 156,
  root: 55,
  scale: [0, 2, 3, 5, 7, 8, 11],
  swing: 0,
  lead: 'sawtooth',
  chords: '00530544',
  bass: '0.004.00',
  melody: ['7.77b-7.', '9.9ab---', 'c.cce-c.', 'a.abc---', 'e.e.b.9.', 'c.c.9.7.', '8.9.a.b.', 'd---b.bb'],
};
