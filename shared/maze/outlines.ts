/** Whether a cell is part of the maze. `x` and `y` run from -1 to 1. */
export type Outline = (x: number, y: number) => boolean;

const { abs, atan2, cos, hypot, max, min } = Math;

/** Each is in one piece at every size that a room offers. */
export const OUTLINES = {
  disc: (x, y) => hypot(x, y) <= 1.1,
  ring: (x, y) => hypot(x, y) <= 1.12 && hypot(x, y) >= 0.25,
  diamond: (x, y) => abs(x) + abs(y) <= 1.45,
  clover: (x, y) => hypot(x, y) <= 1.08 - 0.2 * cos(4 * atan2(y, x)),
  pond: (x, y) => hypot(x, y) <= 1.1 + 0.2 * cos(3 * atan2(y, x) + 1),
  track: (x, y) => abs(x) + abs(y) <= 1.6 && (abs(x) > 0.45 || abs(y) > 0.15),
  chicane: (x, y) => x - y <= 1.2 && y - x <= 1.2,
  cross: (x, y) => min(abs(x), abs(y)) <= 0.6,
  towers: (x, y) => max(abs(x), abs(y)) <= 0.75 || min(abs(x), abs(y)) >= 0.4,
} as const satisfies Record<string, Outline>;

export type OutlineName = keyof typeof OUTLINES;
