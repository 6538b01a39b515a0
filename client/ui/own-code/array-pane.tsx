import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  byWallsAlone,
  CODE_LANGUAGES,
  isCodeLanguage,
  mazeAsCode,
  SYNTAX,
} from '../../../shared/maze/code.js';
import { t } from '../../languages/translate.js';
import { listText, sentences } from '../../languages/words.js';
import { toast } from '../../state/messages.js';
import { remembered } from '../../state/storage.js';
import { copyText } from '../parts/copy.js';
import { Select } from '../parts/fields.js';
import type { Marked } from '../parts/maze-figure.js';

/** Not among the preferences, which come with the menu. */
const chosen = remembered('codeLanguage', 'python', isCodeLanguage);

/** `children` are further things to do with the maze. */
export function ArrayPane({ layout, children }: { layout: Marked; children: ComponentChildren }): VNode {
  const language = chosen.value;
  const code = useMemo(() => mazeAsCode(layout, language), [layout, language]);
  const { nearestExit, leftOut } = useMemo(() => byWallsAlone(layout), [layout]);
  const kinds = listText(leftOut.map((kind) => t('ownCode.kinds', { kind })));
  const caveat = sentences(
    kinds && t('ownCode.leftOut', { kinds }),
    nearestExit === undefined && t('ownCode.noWayByWalls'),
  );
  // The toast lies behind the dialog, so the button repeats it.
  const isCopied = toast.value === t('common.copied', { what: 'maze' });
  return (
    <section class="array-pane">
      <h3>{t('ownCode.copyTitle')}</h3>
      <div class="row">
        <Select
          label={t('ownCode.language')}
          hideLabel
          value={language}
          options={CODE_LANGUAGES}
          nameOf={(each) => SYNTAX[each].name}
          onChange={(each) => (chosen.value = each)}
        />
        <button class="accent" onClick={() => copyText(code, 'maze')}>
          {t(isCopied ? 'ownCode.copied' : 'editor.copy')}
        </button>
        {children}
      </div>
      <textarea aria-label={t('ownCode.array')} rows={4} wrap="off" readOnly value={code} />
      {caveat && <p class="hint">{caveat}</p>}
    </section>
  );
}
