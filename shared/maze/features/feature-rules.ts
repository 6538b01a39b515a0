import type { NonEmpty } from '../../base/lists.js';
import type { Fault } from '../fault.js';
import type { Direction, Grid, Tile } from '../grid.js';
import type { Speeds } from '../speeds.js';

/** The maze that features of one kind are checked in. */
export interface Surroundings<F> {
  readonly maze: Grid;
  readonly keys: readonly Tile[];
  readonly exits: readonly Tile[];
  /** Every feature of this kind. */
  readonly placed: ReadonlyMap<Tile, F>;
  readonly hasFixture: (tile: Tile) => boolean;
}

/** All that one kind of feature does. `F` is its data, which must be plain JSON. */
export interface FeatureRules<F> {
  /** The rule that sets the speed on it. */
  readonly speed?: keyof Speeds;
  /** Whether it forbids a step in this direction, onto it or off it. */
  forbids?(feature: F, way: Direction): boolean;
  /** The tile of the key that is needed to step onto it. */
  keyOf?(feature: F): Tile;
  /** Where a step onto it ends. */
  landing?(feature: F): Tile;

  /** Why it cannot be here, even in a draft. */
  draftFault?(feature: F, tile: Tile, around: Surroundings<F>): Fault | null;
  /** Why a draft with these is not fit to race. */
  raceFault?(around: Surroundings<F>): Fault | null;

  /** The codes that it has in maze links and frames. Links are kept for ever, so a code never changes its meaning. */
  readonly codes: readonly [first: number, last: number];
  /** Which of its codes it takes, counted from 0, and then any further numbers. */
  encode(feature: F, keys: readonly Tile[]): [variant: number, ...more: number[]];
  decode(variant: number, keys: readonly Tile[], next: () => number): F | undefined;

  /** What follows its name on a line of a maze file. */
  readonly example: string;
  /** The same for all of this kind in an export, one text a line. `at` writes a tile as `row,col`. */
  toLines(placed: ReadonlyMap<Tile, F>, at: (tile: Tile) => string): string[];
  /** What a line with these tiles and words places, or null if it is not in this kind's form. */
  fromLine(tiles: NonEmpty<Tile>, words: readonly string[]): [Tile, F][] | null;
}

/** The rules of a floor: a feature that has no data, and only changes the speed. */
export function floorRules<F>(
  floor: F,
  { code, speed }: { code: number; speed: keyof Speeds },
): FeatureRules<F> {
  return {
    speed,
    codes: [code, code],
    encode: () => [0],
    decode: () => floor,
    example: '1,2 1,3',
    toLines: (placed, at) => [Array.from(Int32Array.from(placed.keys()).toSorted(), at).join(' ')],
    fromLine: (tiles) => tiles.map((tile) => [tile, floor]),
  };
}
