import { clamp } from '../../../shared/base/numbers.js';
import type { Box } from '../../game/camera.js';
import { overlap } from '../../game/label-space.js';
import type { Spot } from '../../picture/picture.js';

/** The most of the board that names may cover. */
export const COVERED_SHARE = 0.085;
/** A name that has had to go stays away for this long, and a place must have been free for this long to get one. */
const [REST_MS, FREE_MS] = [1000, 250];
const FADE_MS = 160;
/** In a name's heights. It needs clear space to appear, and may brush another before it goes. */
const [ENTRY_MARGIN, STAYING_MARGIN] = [0.25, -0.14];
const [ABOVE, BELOW] = [-1, 1];

/** A name that would like to be shown. All lengths are in tiles. */
export interface Wish {
  readonly racer: number;
  readonly spot: Spot;
  readonly width: number;
  readonly height: number;
  /** From the racer's middle to the name's edge. */
  readonly gap: number;
  /** The leader's, which no other name may cover. Their own never waits. */
  readonly berth?: Box;
  /** It comes before those that are shown already. */
  readonly isUrgent: boolean;
  /** In the thick of a crowd nobody could tell whose it is, so it does not appear there. */
  readonly isCrowded: boolean;
}

export interface Placement<Named extends Wish> {
  readonly wish: Named;
  readonly box: Box;
  /** -1 above its racer, and 1 below. */
  readonly side: number;
  readonly alpha: number;
}

interface Memory {
  isShown: boolean;
  side: number;
  alpha: number;
  notBeforeMs: number;
}

function grown({ left, top, width, height }: Box, share: number): Box {
  const by = share * height;
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

/** Null where the board's top or bottom would cut it off. */
function boxOf({ spot, width, height, gap }: Wish, side: number, board: Box): Box | null {
  const top = spot.y + side * (gap + height / 2) - height / 2;
  if (top < board.top || top + height > board.top + board.height) return null;
  const left = clamp(spot.x - width / 2, board.left, board.left + board.width - width);
  return { left, top, width, height };
}

/** Shows a name on `side` once it has waited its turn, and starts the wait afresh if there is no room. */
function seat(memory: Memory, wish: Wish, side: number | undefined, nowMs: number): void {
  if (memory.isShown || side === undefined) {
    const waitMs = (memory.isShown ? REST_MS : FREE_MS) / (wish.isUrgent ? 2 : 1);
    memory.notBeforeMs = Math.max(memory.notBeforeMs, nowMs + waitMs);
  }
  memory.isShown = side !== undefined && (wish.berth !== undefined || nowMs >= memory.notBeforeMs);
  if (memory.isShown && side) memory.side = side;
}

/** Chooses whose names fit on the board. A name keeps its side and its turn for as long as it can, so that none flickers. */
export class NameLayout {
  private readonly memories = new Map<number, Memory>();
  private atMs: number | null = null;

  /** Earlier wishes come first. Only an urgent name appears over one of the `goals`. */
  place<Named extends Wish>(
    wishes: readonly Named[],
    board: Box,
    goals: readonly Box[],
    nowMs: number,
  ): Placement<Named>[] {
    const fade = (nowMs - (this.atMs ?? nowMs)) / FADE_MS;
    this.atMs = nowMs;
    const turnOf = (wish: Wish): number => (wish.isUrgent ? 0 : this.memoryOf(wish).isShown ? 1 : 2);
    const taken: Box[] = [];
    let spare = COVERED_SHARE * board.width * board.height;
    return wishes
      .toSorted((a, b) => turnOf(a) - turnOf(b))
      .flatMap((wish) => {
        const [memory, area] = [this.memoryOf(wish), wish.width * wish.height];
        const fits = (side: number, margin: number, others: readonly Box[]): boolean => {
          const box = boxOf(wish, side, board);
          return box !== null && !others.some((other) => overlap(grown(box, margin), other));
        };
        if (!(memory.isShown && area <= spare && fits(memory.side, STAYING_MARGIN, taken))) {
          const mayEnter = wish.isUrgent || (!wish.isCrowded && 2 * area <= spare);
          const others = wish.isUrgent ? taken : [...taken, ...goals];
          const side = [ABOVE, BELOW].find((each) => mayEnter && fits(each, ENTRY_MARGIN, others));
          seat(memory, wish, side, nowMs);
        }
        memory.alpha = clamp(memory.alpha + (memory.isShown ? fade : -fade), 0, 1);
        const { isShown, side, alpha } = memory;
        const box = boxOf(wish, side, board);
        if (wish.berth) taken.push(wish.berth);
        if (box && isShown) {
          taken.push(box);
          spare -= area;
        }
        return box && alpha > 0 ? [{ wish, box, side, alpha }] : [];
      });
  }

  private memoryOf({ racer }: Wish): Memory {
    const memory = this.memories.get(racer) ?? { isShown: false, side: ABOVE, alpha: 0, notBeforeMs: 0 };
    this.memories.set(racer, memory);
    return memory;
  }
}
