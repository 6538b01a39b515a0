import { isNonEmpty, minBy, sum } from '../../../base/lists.js';
import type { Fault } from '../../fault.js';
import { OPEN, pointText, WALL } from '../../grid.js';
import { MazeError } from '../../maze.js';
import { borderOf, floorPieces } from '../census.js';
import { type GivenLegend, meaningsIn } from '../legend.js';
import { GridBuilder, type SymbolGrid } from '../symbols.js';
import { type Ink, inkOf, lengthOf } from './ink.js';
import { type Lattice, sizeOf, type Span } from './lattice.js';
import { HUES, LIGHTEST, type Pixels, type Shade, SHADES, type Tones, tonesOf } from './tones.js';
import { FRAMED, shareIn, trace, type Tracing } from './trace.js';

export type { Lattice, Pixels };

export interface PictureGrid extends SymbolGrid {
  readonly lattice: Lattice;
}

const OTHER_SHADE = { dark: 'light', light: 'dark' } as const;

/**
 * Chooses the wall when both shades trace a maze, one inside the other. Either the inner is the walls and the outer
 * a margin, or the outer is the walls and the inner the corridors, which then fall into many pieces.
 */
function likelier(a: Tracing, b: Tracing): Tracing {
  const [inner, outer] = lengthOf(a.ink.box) < lengthOf(b.ink.box) ? [a, b] : [b, a];
  const border = borderOf(inner);
  const gaps = border.filter((value, at) => value === OPEN && border.at(at - 1) === WALL).length;
  const isWalled = gaps === 0 || gaps === 2;
  const rim = (inner.ink.box.left - outer.ink.box.left) / sizeOf(outer.lattice.across[0]!);
  if (isWalled && Math.abs(rim - 1) > 0.25) return inner;
  const [innerPieces = 0, outerPieces = 0] = [inner, outer].map((each) => floorPieces(each, 1).length);
  if (innerPieces !== outerPieces) return innerPieces < outerPieces ? inner : outer;
  if (inner.lattice.thickness !== 1) return inner.lattice.thickness < 1 ? inner : outer;
  // With a rim just one tile wide, either can be right, and walls are usually dark.
  return isWalled && inner.ink.shade === 'dark' ? inner : outer;
}

/** Whether the ink runs along the top and the bottom of its box. A round or tilted maze only touches them. */
function isFramed({ width, mask, box: { left, top, right, bottom } }: Ink): boolean {
  const inked = [top, top + 1, bottom - 2, bottom - 1].map((y) =>
    sum(mask.subarray(y * width + left, y * width + right)),
  );
  return Math.max(...inked.slice(0, 2)) + Math.max(...inked.slice(2)) >= 2 * FRAMED * (right - left);
}

function gridOf({ width, levels }: Tones, tracing: Tracing): PictureGrid {
  const { cols, tiles, ink, lattice, unclear } = tracing;
  const [wall, floor] = [ink.shade, OTHER_SHADE[ink.shade]];
  const hues = HUES.map((name, at) => ({ name, level: LIGHTEST + 1 + at })).filter(({ level }) =>
    levels.includes(level),
  );
  const symbolAt = (tile: number, across: Span, down: Span): string => {
    if (tiles[tile] === WALL) return wall;
    const hue = hues.find(
      ({ level }) => shareIn(across, down, (x, y) => levels[y * width + x] === level) > 0.5,
    );
    return hue?.name ?? floor;
  };
  const builder = new GridBuilder();
  for (const [row, down] of lattice.down.entries())
    builder.add(
      lattice.across.map((across, col) => symbolAt(row * cols + col, across, down)),
      row + 1,
    );

  const notes: Fault[] = ink.hasMore ? [{ code: 'picture-skipped' }] : [];
  if (isNonEmpty(unclear)) {
    const values = { count: unclear.length, at: pointText(tracing, unclear[0]) };
    notes.push({ code: 'picture-unclear', values });
  }
  return { ...builder.finish(), known: { wall: [wall], open: [floor] }, lattice, notes };
}

/** Splits a picture of an upright rectangular maze into tiles that are `dark`, `light` or of some hue. */
export function splitPicture(pixels: Pixels, legend: GivenLegend = {}): PictureGrid {
  const tones = tonesOf(pixels);
  const given = meaningsIn(legend, [...SHADES, ...HUES]);
  const isWall = (shade: Shade): boolean =>
    given.get(shade) === 'wall' || given.get(OTHER_SHADE[shade]) === 'open';
  const inks = (SHADES.some(isWall) ? SHADES.filter(isWall) : SHADES).map((shade) => inkOf(tones, shade));
  const [first, second] = inks.flatMap((ink) => trace(ink) ?? []);
  if (first) return gridOf(tones, second ? likelier(first, second) : first);
  // A margin frames any picture, so it is the ink inside that tells what this one is.
  const inner = minBy(inks, ({ box }) => lengthOf(box));
  throw new MazeError(inner && isFramed(inner) ? 'picture-irregular' : 'picture-unframed');
}
