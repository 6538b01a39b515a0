import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_PATH_TEXT } from '../../../shared/routes/read-path.js';
import { language, t } from '../../languages/translate.js';
import type { Marked } from '../parts/maze-figure.js';
import { type Check, checkPrinted } from './check-printed.js';
import { PathFigure } from './path-figure.js';

export function PathPane({ layout, printed }: { layout: Marked; printed: Signal<string> }): VNode {
  const isRefused = useSignal(false);
  const check = useMemo((): Check | null => {
    if (isRefused.value) return { isRight: false, verdict: t('unreadPath.tooLong') };
    return printed.value.trim() === '' ? null : checkPrinted(layout, printed.value);
  }, [layout, printed.value, isRefused.value, language.value]);
  // A browser takes seconds to lay out megabytes of text, so they never reach the box.
  const onPaste = (event: ClipboardEvent): void => {
    isRefused.value = (event.clipboardData?.getData('text/plain').length ?? 0) > MAX_PATH_TEXT;
    if (isRefused.value) event.preventDefault();
  };
  const onText = (text: string): void => {
    isRefused.value = false;
    printed.value = text;
  };
  return (
    <>
      <section class="path-pane">
        <h3>{t('ownCode.checkTitle')}</h3>
        <textarea
          aria-label={t('ownCode.path')}
          placeholder={t('ownCode.pathHint')}
          rows={3}
          spellcheck={false}
          value={printed.value}
          onPaste={onPaste}
          onInput={(event) => onText(event.currentTarget.value)}
        />
        <div role="status">
          {check && <p class={check.isRight ? 'path-verdict' : 'path-verdict amiss'}>{check.verdict}</p>}
          {check?.detail && <p class="path-detail">{check.detail}</p>}
        </div>
      </section>
      <div class="path-figure">
        <PathFigure layout={layout} check={check} />
      </div>
    </>
  );
}
