import type { VNode } from 'preact';
import { tilesWith } from '../../../shared/maze/grid.js';
import type { SymbolGrid } from '../../../shared/maze/read/symbols.js';
import { t } from '../../languages/translate.js';
import { tilesPath } from '../parts/maze-figure.js';

/** Neighbours in the legend differ in lightness too, for those who see few hues. */
export const tintOf = (place: number): string => `hsl(${230 + place * 137} 70% ${place % 2 ? 72 : 42}%)`;

/** Stands in for the sheet while a file's symbols make no maze, with each of them in its colour from the legend. */
export function SymbolSheet({ grid }: { grid: SymbolGrid }): VNode {
  const { rows, cols, symbols, cells } = grid;
  const pathOf = (place: number): string => tilesPath({ rows, cols, tiles: cells }, tilesWith(cells, place));
  return (
    <div class="sheet card">
      <svg viewBox={`-.5 -.5 ${cols} ${rows}`} role="img" aria-label={t('editor.symbols')}>
        {symbols.map((symbol, place) => (
          <path key={symbol} d={pathOf(place)} fill={tintOf(place)} />
        ))}
      </svg>
    </div>
  );
}
