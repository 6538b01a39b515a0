import { clamp } from '../../../shared/base/numbers.js';
import { type Spot, spotDistance } from '../../picture/picture.js';
import type { Box } from '../camera.js';

interface Side {
  readonly from: Spot;
  readonly to: Spot;
  /** How far round the track it begins. */
  readonly start: number;
  readonly length: number;
}

function grown({ left, top, width, height }: Box, by: number): Box {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

function nearestIn({ left, top, width, height }: Box, { x, y }: Spot): Spot {
  return { x: clamp(x, left, left + width), y: clamp(y, top, top + height) };
}

function holds(box: Box, spot: Spot): boolean {
  return spotDistance(nearestIn(box, spot), spot) === 0;
}

/** Moves sorted places as little as will leave `gap` between each and the next. */
function spaced(places: readonly number[], gap: number): number[] {
  const runs: { first: number; count: number }[] = [];
  for (const place of places) {
    let run = { first: place, count: 1 };
    for (let last = runs.at(-1); last && last.first + last.count * gap > run.first; last = runs.at(-1)) {
      const count = last.count + run.count;
      run = { first: (last.first * last.count + (run.first - last.count * gap) * run.count) / count, count };
      runs.pop();
    }
    runs.push(run);
  }
  return runs.flatMap(({ first, count }) => Array.from({ length: count }, (_, at) => first + at * gap));
}

/** The line on which pointers stand: just inside the clear part of the view, and round the minimap in its top right corner. */
export class Track {
  private readonly inner: Box;
  private readonly sides: Side[] = [];
  private readonly length: number = 0;

  constructor(
    private readonly clear: Box,
    private readonly minimap: Box | null,
    inset: number,
  ) {
    this.inner = grown(clear, -inset);
    const { left, top, width, height } = this.inner;
    const [right, bottom] = [left + width, top + height];
    const notch = minimap
      ? { x: minimap.left - inset, y: minimap.top + minimap.height + inset }
      : { x: right, y: top };
    const corners = [
      { x: left, y: top },
      { x: notch.x, y: top },
      notch,
      { x: right, y: notch.y },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ];
    for (const [at, from] of corners.entries()) {
      const to = corners[(at + 1) % corners.length]!;
      const length = spotDistance(from, to);
      if (length > 0) this.sides.push({ from, to, start: this.length, length });
      this.length += length;
    }
  }

  /** Whether neither the HUD nor the minimap can be over this spot. */
  shows(spot: Spot): boolean {
    return holds(this.clear, spot) && !(this.minimap && holds(this.minimap, spot));
  }

  /** For each target, where the line from `eye` through it meets the track, or as near as leaves `gap` along the track between them. */
  place(eye: Spot, targets: readonly Spot[], gap: number): Spot[] {
    const { length } = this;
    const wanted = targets
      .map((target, index) => ({ index, along: this.crossing(eye, target) }))
      .toSorted((a, b) => a.along - b.along);
    // The loop is cut open where it is emptiest.
    const rooms = wanted.map(({ along }, at) => along - wanted.at(at - 1)!.along + (at === 0 ? length : 0));
    const cut = rooms.indexOf(Math.max(...rooms));
    const inLine = [
      ...wanted.slice(cut),
      ...wanted.slice(0, cut).map(({ index, along }) => ({ index, along: along + length })),
    ];
    const places = spaced(
      inLine.map(({ along }) => along),
      Math.min(gap, length / targets.length),
    );
    const spots: Spot[] = [];
    inLine.forEach(({ index }, at) => (spots[index] = this.spotAt((places[at]! + length) % length)));
    return spots;
  }

  /** How far round the track the line meets it. */
  private crossing(eye: Spot, target: Spot): number {
    const { clear, inner } = this;
    // A racer who runs along the edge is outside the track, and a pointer must not land on them.
    const within = grown(inner, -1e-3);
    const [from, pulled, seen] = [
      nearestIn(within, eye),
      nearestIn(within, target),
      nearestIn(clear, target),
    ];
    const across = (seen.x === target.x ? pulled.x : target.x) - from.x;
    const down = (seen.y === target.y ? pulled.y : target.y) - from.y;
    let nearest = { reach: Infinity, along: 0 };
    for (const side of this.sides) {
      const reach =
        side.from.x === side.to.x ? (side.from.x - from.x) / across : (side.from.y - from.y) / down;
      if (!(reach > 0 && reach < nearest.reach)) continue;
      const hit = { x: from.x + across * reach, y: from.y + down * reach };
      const along = spotDistance(side.from, hit);
      if (along + spotDistance(hit, side.to) < side.length + 1e-6)
        nearest = { reach, along: side.start + along };
    }
    return nearest.along;
  }

  private spotAt(along: number): Spot {
    const { from, to, start, length } = this.sides.findLast((side) => side.start <= along)!;
    const share = (along - start) / length;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }
}
