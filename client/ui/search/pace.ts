const SLOW_MOVE_MS = 450;
const MOVE_MS = 40;
const LONGEST_PLAY_MS = 12_000;

/** A search of `total` moves plays `stride` of them at a time. A slow one can be followed move by move. */
export function paceOf(total: number, isSlow: boolean): { everyMs: number; stride: number } {
  if (isSlow) return { everyMs: SLOW_MOVE_MS, stride: 1 };
  return { everyMs: MOVE_MS, stride: Math.ceil((total * MOVE_MS) / LONGEST_PLAY_MS) };
}
