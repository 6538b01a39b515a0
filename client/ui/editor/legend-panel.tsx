import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MazeError } from '../../../shared/maze/maze.js';
import { type Meaning, MEANINGS } from '../../../shared/maze/read/legend.js';
import { t } from '../../languages/translate.js';
import { faultText, sentences } from '../../languages/words.js';
import { Select, SignalSwitch } from '../parts/fields.js';
import { IconButton } from '../parts/icon.js';
import { notesText, symbolText } from '../parts/reading-words.js';
import type { Draft } from './draft.js';
import type { Source } from './source.js';

interface LegendPanelProps {
  draft: Draft;
  source: Source;
  /** Null if there is no picture. */
  showsPicture: Signal<boolean> | null;
}

/** What each symbol of a file was taken for, which the player can change, and whatever else was guessed or skipped. */
export function LegendPanel({ draft, source, showsPicture }: LegendPanelProps): VNode {
  const { content, grid, meanings, outcome } = source;
  const panel = useRef<HTMLElement>(null);
  // The buttons that open a file are at the other end of the palette.
  useEffect(() => panel.current?.scrollIntoView({ block: 'nearest' }), [content]);
  return (
    <section ref={panel} class="legend" aria-label={t('editor.legend')}>
      <header>
        <h2>{t('editor.legend')}</h2>
        {showsPicture && <SignalSwitch label={t('editor.showPicture')} signal={showsPicture} />}
        <IconButton icon="close" label={t('editor.hideLegend')} onClick={() => (draft.source.value = null)} />
      </header>
      <ul>
        {grid.symbols.map((symbol) => (
          <li key={symbol}>
            <samp aria-hidden="true" translate={false}>
              {symbolText(symbol)}
            </samp>
            <Select<Meaning | null>
              label={t('editor.meaningOf', { symbol: symbolText(symbol) })}
              hideLabel
              value={meanings.get(symbol) ?? null}
              options={meanings.has(symbol) ? MEANINGS : [null, ...MEANINGS]}
              nameOf={(meaning) => t(meaning ? `meaning.${meaning}` : 'editor.choose')}
              onChange={(meaning) => meaning && draft.setMeaning(symbol, meaning)}
            />
          </li>
        ))}
      </ul>
      {outcome instanceof MazeError ? (
        <p class="problem" role="alert">
          {sentences(faultText(outcome.fault), t('editor.settle'))}
        </p>
      ) : (
        <p class="hint reading" role="status">
          {sentences(
            showsPicture && t('editor.correct'),
            outcome === draft.layout.value && notesText(outcome),
          )}
        </p>
      )}
    </section>
  );
}
