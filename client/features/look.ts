import type { Course } from '../../shared/maze/features.js';
import type { Tile } from '../../shared/maze/grid.js';
import type { Layout } from '../../shared/maze/maze.js';
import type { Layer } from '../art/layers.js';
import type { Sound } from '../audio/synth.js';
import type { MessageKey } from '../languages/translate.js';

/** A tile's centre, and whether the same floor goes on to the right and downwards. */
export interface FloorTile {
  readonly x: number;
  readonly y: number;
  readonly joinsRight: boolean;
  readonly joinsDown: boolean;
}

/** A fogged level has `doorKeys` before its doors are seen. */
export type KeyedCourse = Course & { readonly doorKeys?: number };

/** Something drawn afresh on each frame, centred on a tile. Figures with the same name must look the same. */
export interface Figure {
  readonly tile: Tile;
  readonly name: string;
  readonly layers: readonly Layer[];
  readonly spins?: boolean;
}

interface Stamp<F> {
  /** What a tap places. The layout's tile has been cleared, and `old` was on it if it was of this kind. */
  tap(layout: Layout, tile: Tile, old: F | undefined): [Tile, F][];
  /** What is left of one once other tiles have been cleared. */
  without?(feature: F, tile: Tile, cleared: readonly Tile[]): F | null;
}

/**
 * How one kind of feature looks, sounds and is edited. One unit is a tile. Each kind differs from the rest in shape and
 * in lightness, so that none depends on colour.
 */
export interface FeatureLook<F> {
  /** On the minimap, and of its burst. */
  readonly ink: string;
  /** Two and a half units wide and two high, round the origin. */
  readonly icon: readonly Layer[];
  /** Baked with the maze, under its walls. */
  underWalls?(tiles: readonly FloorTile[]): Layer[];
  /** Baked with the maze, over its walls. */
  overWalls?(feature: F, x: number, y: number, scale: number): Layer[];
  /** For a racer who holds these keys. */
  figures?(placed: ReadonlyMap<Tile, F>, course: KeyedCourse, held: number): Figure[];

  /** Both come when a racer runs onto it as a floor, jumps through it, or takes its key. */
  readonly sound: Sound | null;
  readonly burst?: { readonly radius: number; readonly sparks: number; readonly lifeMs: number };
  /** What a racer is told while it slows or stops them. */
  advice?(feature: F, course: KeyedCourse): string;

  /** In the editor, a brush lays the same feature on each open tile of a stroke. */
  readonly tool: { readonly brush: F } | Stamp<F>;
  /** In place of the tool's usual hint, when it cannot be used yet. */
  obstacle?(layout: Layout): MessageKey | null;
}

export const ICON_FLOOR: readonly FloorTile[] = [-0.5, 0.5].map((x) => ({
  x,
  y: 0,
  joinsRight: x < 0,
  joinsDown: false,
}));

export function onEachTile(tiles: readonly FloorTile[], shape: (tile: FloorTile) => string): string {
  return tiles.map(shape).join('');
}

/** A draft may have more doors or portals than a race allows, so their signs come round again. */
export const signAt = (signs: readonly string[], index: number): string => signs[index % signs.length]!;

/** Each tap on a tile gives it the next choice, and the tap after the last clears it. */
export function nextChoice<F>(tile: Tile, choices: readonly F[], isOld: (choice: F) => boolean): [Tile, F][] {
  const next = choices[choices.findIndex(isOld) + 1];
  return next ? [[tile, next]] : [];
}
