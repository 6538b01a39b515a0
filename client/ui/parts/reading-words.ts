import type { Fault } from '../../../shared/maze/fault.js';
import { MazeError } from '../../../shared/maze/maze.js';
import type { Reading } from '../../../shared/maze/read/index.js';
import { HUES, SHADES } from '../../../shared/maze/read/picture/tones.js';
import { BLANK, MEANINGS, quote } from '../../../shared/maze/read/symbols.js';
import { t } from '../../languages/translate.js';
import { faultText, sentences } from '../../languages/words.js';

const TONES = [...SHADES, ...HUES];

/** A symbol as it is written, or a word for one that cannot be seen. */
export function symbolText(symbol: string): string {
  const word = symbol === BLANK ? 'space' : TONES.find((each) => each === symbol);
  return word ? t(`symbol.${word}`) : quote(symbol).slice(1, -1);
}

/** A picture's symbols are words, which have to be translated. */
export function symbolFaultText({ code, values = {} }: Fault): string {
  const entries = Object.entries(values).map(([name, value]) => {
    const tone = name !== 'text' && TONES.find((each) => quote(each) === value);
    return [name, tone ? quote(symbolText(tone)) : value] as const;
  });
  return faultText({ code, values: Object.fromEntries(entries) });
}

/** Why a file or some text gave no maze. */
export function unreadText(error: unknown): string {
  return error instanceof MazeError ? faultText(error.fault) : t('replay.unreadable');
}

export function legendText({ legend }: Reading): string {
  const used = MEANINGS.filter((meaning) => legend[meaning].length > 0);
  return sentences(
    ...used.map((meaning) =>
      t('editor.legendPart', {
        meaning: t(`meaning.${meaning}`),
        symbols: legend[meaning].map((symbol) => `“${symbolText(symbol)}”`).join(' '),
      }),
    ),
  );
}

export function notesText({ assumed, notes }: Reading): string {
  return sentences(...[...Object.values(assumed), ...notes].map(symbolFaultText));
}
