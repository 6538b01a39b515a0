import { clamp } from '../../../shared/base/numbers.js';
import type { Spot } from '../../picture/picture.js';

/** A racer where it truly is. */
export interface Body extends Spot {
  /** It keeps its place and its size, and the rest make way. */
  readonly isPinned: boolean;
  readonly isMoving: boolean;
  /** It steps off the exit, which those who are still running must be able to see. */
  readonly hasFinished: boolean;
}

/** `x` and `y` say how far from its true place a racer is drawn. */
export interface Berth extends Spot {
  /** From 0 for a racer who is alone, towards 1 in the thick of a crowd. */
  readonly crowding: number;
  readonly size: number;
}

/** The corners between which racers may be drawn. */
interface Bounds {
  readonly from: Spot;
  readonly to: Spot;
}

const ALONE: Berth = { x: 0, y: 0, crowding: 0, size: 1 };

/** Steps are no longer than this, or the pushes would overshoot and the crowd would shake. */
const STEP_MS = 8;
// The shares of an overlap, of the way home, and of a change in crowding, that one step makes up.
const [PUSH, PULL, EASE] = [0.16, 0.018, 0.06];
/** Racers count as together in full within the first distance, and not at all beyond the second. */
export const [TOGETHER_TILES, APART_TILES] = [0.4, 1.2];
const [RADIUS_TILES, PINNED_RADIUS_TILES, EXIT_RADIUS_TILES] = [0.9, 1.65, 0.8];
/** Runners overlap, since a wide pack would hide the turns ahead. */
const RUNNING_SHARE = 0.58;
const SMALLEST_SIZE = 0.52;
/** With this many others on its tile, a racer's crowding is a half. */
const HALF_CROWD = 2;
/** Each racer leans its own way, which parts those on exactly one spot. The golden angle spreads any number evenly. */
const [LEAN_TILES, GOLDEN_ANGLE] = [0.04, Math.PI * (3 - Math.sqrt(5))];

interface Member {
  readonly body: Body;
  readonly lean: Spot;
  readonly berth: { -readonly [K in keyof Berth]: number };
  readonly push: { x: number; y: number };
  company: number;
}

type Pair = readonly [Member, Member, closeness: number];

function memberOf(body: Body, berth: Berth, index: number): Member {
  const angle = index * GOLDEN_ANGLE;
  return {
    body,
    lean: { x: LEAN_TILES * Math.cos(angle), y: LEAN_TILES * Math.sin(angle) },
    berth: body.isPinned ? { ...ALONE, crowding: berth.crowding } : { ...berth },
    push: { x: 0, y: 0 },
    company: 0,
  };
}

function pairsAmong(members: readonly Member[]): Pair[] {
  const pairs: Pair[] = [];
  members.forEach((a, at) => {
    for (let other = 0; other < at; other++) {
      const b = members[other]!;
      const gap = Math.sqrt((a.body.x - b.body.x) ** 2 + (a.body.y - b.body.y) ** 2);
      if (gap < APART_TILES)
        pairs.push([a, b, Math.min(1, (APART_TILES - gap) / (APART_TILES - TOGETHER_TILES))]);
    }
  });
  return pairs;
}

function radiusOf({ body, berth }: Member): number {
  return (
    (body.isPinned ? PINNED_RADIUS_TILES : RADIUS_TILES * berth.size) * (body.isMoving ? RUNNING_SHARE : 1)
  );
}

function pushApart([a, b, closeness]: Pair): void {
  const across = a.body.x + a.berth.x + a.lean.x - b.body.x - b.berth.x - b.lean.x;
  const down = a.body.y + a.berth.y + a.lean.y - b.body.y - b.berth.y - b.lean.y;
  const gap = Math.sqrt(across * across + down * down);
  const overlap = radiusOf(a) + radiusOf(b) - gap;
  if (overlap <= 0 || gap === 0) return;
  // A pinned racer gives no ground, so the other gives it all.
  const force = (PUSH * closeness * overlap * (a.body.isPinned || b.body.isPinned ? 2 : 1)) / gap;
  a.push.x += across * force;
  a.push.y += down * force;
  b.push.x -= across * force;
  b.push.y -= down * force;
}

function stepAside(member: Member): void {
  const { berth, lean, push } = member;
  const [across, down] = [berth.x + lean.x, berth.y + lean.y];
  const gap = Math.hypot(across, down);
  const overlap = EXIT_RADIUS_TILES + radiusOf(member) - gap;
  if (overlap <= 0 || gap === 0) return;
  push.x += (across * PUSH * overlap) / gap;
  push.y += (down * PUSH * overlap) / gap;
}

function move({ body, berth, push, company }: Member, { from, to }: Bounds, share: number): void {
  berth.crowding += (company / (company + HALF_CROWD) - berth.crowding) * EASE * share;
  if (!body.isPinned) {
    berth.size = 1 - (1 - SMALLEST_SIZE) * berth.crowding;
    berth.x = clamp(berth.x + (push.x - berth.x * PULL) * share, from.x - body.x, to.x - body.x);
    berth.y = clamp(berth.y + (push.y - berth.y * PULL) * share, from.y - body.y, to.y - body.y);
  }
  push.x = push.y = 0;
}

/**
 * Where racers are drawn `elapsedMs` after they had these berths. Those who are together shrink and push each other
 * aside, and each is pulled towards its true place. No places are dealt out, so nobody jumps when another comes or goes.
 */
export function fanOut(
  bodies: readonly (Body | null)[],
  berths: readonly Berth[],
  elapsedMs: number,
  bounds: Bounds,
): Berth[] {
  const all = bodies.map((body, index) => body && memberOf(body, berths[index] ?? ALONE, index));
  const members = all.filter((member) => member !== null);
  const pairs = pairsAmong(members);
  for (const [a, b, closeness] of pairs) {
    a.company += closeness;
    b.company += closeness;
  }
  const steps = Math.ceil(elapsedMs / STEP_MS);
  for (let step = 0; step < steps; step++) {
    for (const pair of pairs) pushApart(pair);
    for (const member of members) if (member.body.hasFinished) stepAside(member);
    for (const member of members) move(member, bounds, elapsedMs / steps / STEP_MS);
  }
  return all.map((member) => member?.berth ?? ALONE);
}
