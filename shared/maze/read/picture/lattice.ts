import { type NonEmpty, pairsOf, range, sum } from '../../../base/lists.js';
import type { Ink } from './ink.js';

/** The pixels that one column or row of tiles takes. */
export type Span = readonly [from: number, to: number];

export const sizeOf = ([from, to]: Span): number => to - from;

/** Where the tiles lie in a picture. */
export interface Lattice {
  readonly across: readonly Span[];
  readonly down: readonly Span[];
  /** A wall's thickness over a corridor's width. It is 1 for blocks. */
  readonly thickness: number;
}

/** What lines across the ink meet, along one axis. */
interface Profile {
  readonly from: number;
  readonly to: number;
  /** For each place, how many lines enter ink there, and how many leave it. */
  readonly entering: Uint32Array;
  readonly leaving: Uint32Array;
  /** For each length, how many runs of floor and of ink have it. */
  readonly runs: readonly [floor: Uint32Array, ink: Uint32Array];
}

/** Edges that repeat: one lies at `phase`, and `fit` is 1 if all keep to the period exactly. */
interface Beat {
  readonly period: number;
  readonly phase: number;
  readonly fit: number;
}

const LEAST_FIT = 0.7;
/** How far the true period may be from the one that run lengths suggest. */
const PERIOD_SLACK = 0.22;
/** A shorter period, in pixels, must be exact. Blur would have wiped it out. */
const FINEST_SCALED = 3;
/** Fewer runs than this share are specks. */
const LEAST_RUN_SHARE = 0.1;
/** Walls and corridors that differ by less than this are blocks of one size. */
const UNEQUAL = 1.35;

function profileOf(
  { width, isBlurred, mask, box: { left, top, right, bottom } }: Ink,
  isAcross: boolean,
): Profile {
  const [from, to, step] = isAcross ? [left, right, 1] : [top, bottom, width];
  const [firstLine, endLine, lineStep] = isAcross ? [top, bottom, width] : [left, right, 1];
  const counts = (): Uint32Array => new Uint32Array(to + 2);
  const [entering, leaving, runs] = [counts(), counts(), [counts(), counts()] as const];
  for (let line = firstLine; line < endLine; line++) {
    let runStart = from;
    for (let at = from + 1, pixel = line * lineStep + at * step; at < to; at++, pixel += step) {
      const before = mask[pixel - step];
      if (mask[pixel] === before) continue;
      (before ? leaving : entering)[at]!++;
      // Blur rounds off corners, and a line that grazes one meets a sliver.
      const isStraight = (side: number): boolean =>
        mask[pixel + side] === mask[pixel] && mask[pixel + side - step] === before;
      const isSquare = !isBlurred || (isStraight(lineStep) && isStraight(-lineStep));
      if (runStart > from && isSquare) runs[before ? 1 : 0][at - runStart]!++;
      runStart = isSquare ? at : from;
    }
  }
  return { from, to, entering, leaving, runs };
}

/** The length of the shortest common runs, to a fraction of a pixel. */
function shortRun(runs: Uint32Array): number {
  const least = LEAST_RUN_SHARE * sum(runs);
  const countOf = (length: number): number => runs[length] ?? 0;
  const peak = runs.findIndex((count, length) => {
    const [shorter, longer] = [countOf(length - 1), countOf(length + 1)];
    return count > shorter && count >= longer && shorter + count + longer >= least;
  });
  // Scaling makes some runs a pixel shorter or longer, but twice as long is two tiles.
  const reach = peak === 1 ? 0 : Math.ceil(peak / 4);
  const lengths = range(Math.max(0, 2 * reach + 1)).map((at) => peak - reach + at);
  return sum(lengths.map((length) => length * countOf(length))) / sum(lengths.map(countOf));
}

/** The Fourier component of the edges at one period. Blur, and lines with no edge on them, barely move it. */
function beatAt(edges: Uint32Array, period: number): Beat {
  let [x, y, total] = [0, 0, 0];
  edges.forEach((count, at) => {
    if (count === 0) return;
    x += count * Math.cos((2 * Math.PI * at) / period);
    y += count * Math.sin((2 * Math.PI * at) / period);
    total += count;
  });
  return { period, phase: (Math.atan2(y, x) / (2 * Math.PI)) * period, fit: Math.hypot(x, y) / total || 0 };
}

/** The period near `guess` that all the lists of edges keep best, with each list's beat. */
function beatsNear(lists: NonEmpty<Uint32Array>, guess: number): Beat[] {
  const slack = guess < FINEST_SCALED ? 0 : PERIOD_SLACK * guess;
  const step = guess ** 2 / (8 * lists[0].length);
  let best = { period: guess, beats: lists.map((edges) => beatAt(edges, guess)) };
  const fitOf = (beats: Beat[]): number => sum(beats.map(({ fit }) => fit)) / beats.length;
  // The nearest of equal fits wins, since a few edges fit many periods.
  const tryPeriod = (period: number): void => {
    const beats = lists.map((edges) => beatAt(edges, period));
    if (fitOf(beats) > fitOf(best.beats) + 1e-4) best = { period, beats };
  };
  for (let offset = step; offset <= slack && fitOf(best.beats) < 0.999; offset += step) {
    tryPeriod(guess - offset);
    tryPeriod(guess + offset);
  }
  const middle = best.period;
  for (const eighths of slack > 0 ? range(15) : []) tryPeriod(middle + ((eighths - 7) * step) / 8);
  return fitOf(best.beats) >= LEAST_FIT ? best.beats : [];
}

/** Every tile whose middle is in the profile, when tiles of these sizes take turns from `phase`. */
function spansIn({ from, to }: Profile, { period, phase }: Beat, firstSize: number): Span[] {
  const first = Math.floor((from - phase) / period) - 1;
  const all = range(Math.ceil((to - from) / period) + 4).flatMap((at) => {
    const place = phase + (first + at) * period;
    return firstSize < period ? [place, place + firstSize] : [place];
  });
  // A hairline may be drawn a pixel short of its place.
  const isIn = ([start, end]: Span, at: number): boolean => {
    const [middle, slack] = [(start + end) / 2, firstSize * 2 < period - 1 && at % 2 === 0 ? 1 : 0];
    return middle > from - slack && middle < to + slack;
  };
  const spans = pairsOf(all);
  return spans.filter(isIn).length < 3
    ? []
    : spans.slice(spans.findIndex(isIn), spans.findLastIndex(isIn) + 1);
}

/** Walls and corridors take turns, as in nearly every maze. */
function alternating(profiles: readonly Profile[], wall: number, corridor: number): Lattice | null {
  const guess = wall + corridor;
  const axes = profiles.map((profile) => {
    const [entering, leaving] = beatsNear([profile.entering, profile.leaving], guess);
    if (!entering || !leaving) return null;
    const size = (leaving.phase - entering.phase + 2 * entering.period) % entering.period;
    return { spans: spansIn(profile, entering, size), thickness: size / (entering.period - size) };
  });
  const [across, down] = axes;
  if (!across || !down) return null;
  const thickness = Math.sqrt(across.thickness * down.thickness);
  const isEqual = Math.max(thickness, 1 / thickness) < UNEQUAL;
  return { across: across.spans, down: down.spans, thickness: isEqual ? 1 : thickness };
}

/** Tiles of one size, in any pattern. */
function uniform(profiles: readonly Profile[], size: number): Lattice | null {
  const [across, down] = profiles.map((profile) => {
    const edges = profile.entering.map((count, at) => count + profile.leaving[at]!);
    const [beat] = beatsNear([edges], size);
    return beat && spansIn(profile, beat, beat.period);
  });
  return across && down ? { across, down, thickness: 1 } : null;
}

/** Null if the ink does not lie on an even grid. */
export function latticeOf(ink: Ink): Lattice | null {
  const profiles = [profileOf(ink, true), profileOf(ink, false)];
  const [corridor = NaN, wall = NaN] = ([0, 1] as const).map((kind) => {
    const lengths = profiles.map(({ runs }) => shortRun(runs[kind])).filter((length) => length > 0);
    return Math.min(...lengths);
  });
  if (!Number.isFinite(corridor + wall)) return null;
  const size = Math.min(wall, corridor);
  const lattice =
    alternating(profiles, wall, corridor) ?? (ink.isBlurred && size < 2 ? null : uniform(profiles, size));
  return lattice && lattice.across.length > 0 && lattice.down.length > 0 ? lattice : null;
}
