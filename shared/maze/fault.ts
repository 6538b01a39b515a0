import type { FAULTS } from './english-faults.js';
import { type Grid, pointText, type Tile } from './grid.js';

export type FaultCode = keyof typeof FAULTS;

/** A code and its values, which any language can put into words. A value may be a phrase of its own, such as a place. */
export interface Fault {
  readonly code: FaultCode;
  readonly values?: Readonly<Record<string, string | number | Fault>>;
}

export function faultAt(code: FaultCode, grid: Grid, tile: Tile): Fault {
  return { code, values: { at: pointText(grid, tile) } };
}

type Wording = (code: FaultCode, values: Record<string, string | number>) => string;

export function worded({ code, values = {} }: Fault, word: Wording): string {
  const parts = Object.entries(values).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'object' ? worded(value, word) : value,
  ]);
  return word(code, Object.fromEntries(parts));
}
