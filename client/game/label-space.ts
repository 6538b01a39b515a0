import type { Box } from './camera.js';

export function overlap(a: Box, b: Box): boolean {
  return (
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}

/** Keeps one frame's labels off each other. Whichever asks first has the place. */
export class LabelSpace {
  private readonly taken: Box[] = [];

  /** The first free place among the box itself and those that are `shifts` lines lower. Null if there is none. */
  claim(wanted: Box, shifts: readonly number[]): Box | null {
    for (const lines of shifts) {
      const box = { ...wanted, top: wanted.top + lines * wanted.height };
      if (this.taken.some((other) => overlap(box, other))) continue;
      this.taken.push(box);
      return box;
    }
    return null;
  }
}
