import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { hrefFor, route } from '../../state/route.js';
import '../../styles/own-code.css';
import type { Marked } from '../parts/maze-figure.js';
import { ArrayPane } from './array-pane.js';
import { PathPane } from './path-pane.js';

/** A maze to copy into a learner's program, and a check of the path that it prints. */
export function OwnCodeView({ layout, printed }: { layout: Marked; printed: Signal<string> }): VNode {
  const link = useMemo(() => hrefFor(`${paths.editor}#${encodeLayout(layout)}`), [layout]);
  return (
    <div class="own-code">
      <ArrayPane layout={layout}>
        {/* It opens beside this page, which may hold a seat in a room or a replay from a file. */}
        {route.value.page !== 'editor' && (
          <a class="button" href={link} target="_blank" rel="noopener">
            {t('ownCode.openEditor')}
          </a>
        )}
      </ArrayPane>
      <PathPane layout={layout} printed={printed} />
      <p class="hint race-live">{t('ownCode.raceLive')}</p>
    </div>
  );
}
