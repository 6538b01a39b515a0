import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { MazeError } from '../../../shared/maze/maze.js';
import { type Meaning, MEANINGS } from '../../../shared/maze/read/symbols.js';
import { t } from '../../languages/translate.js';
import { sentences } from '../../languages/words.js';
import { Select, SignalSwitch } from '../parts/fields.js';
import { IconButton } from '../parts/icon.js';
import { notesText, symbolFaultText, symbolText } from '../parts/reading-words.js';
import type { Draft } from './draft.js';
import type { Source } from './source.js';
import { tintOf } from './symbol-sheet.js';

interface LegendPanelProps {
  draft: Draft;
  source: Source;
  /** Null if there is no picture. */
  showsPicture: Signal<boolean> | null;
}

/** What each symbol of a file was taken for, which the player can change, and whatever else was guessed or skipped. */
export function LegendPanel({ draft, source, showsPicture }: LegendPanelProps): VNode {
  const { grid, meanings, outcome } = source;
  const isUnsettled = outcome instanceof MazeError;
  return (
    <section class="file-legend" aria-label={t('editor.legend')}>
      <header>
        <h2>{t('editor.legend')}</h2>
        <IconButton icon="close" label={t('editor.hideLegend')} onClick={() => (draft.source.value = null)} />
      </header>
      {isUnsettled && (
        <p class="problem reading" role="alert">
          {sentences(symbolFaultText(outcome.fault), t('editor.settle'))}
        </p>
      )}
      <ul>
        {grid.symbols.map((symbol, place) => (
          <li key={symbol}>
            <samp
              aria-hidden="true"
              translate={false}
              style={isUnsettled ? { borderColor: tintOf(place) } : {}}
            >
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
      {showsPicture && <SignalSwitch label={t('editor.showPicture')} signal={showsPicture} />}
      {!isUnsettled && (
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
