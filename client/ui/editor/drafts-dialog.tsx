import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Layout, MazeError, resultOrError } from '../../../shared/maze/maze.js';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { forgetDraft, keepDraft, keptDrafts } from '../../state/drafts.js';
import { Dialog } from '../parts/dialog.js';
import { MazeFigure } from '../parts/maze-figure.js';
import type { EditorDialogProps } from './dialogs.js';
import { showInAddress } from './use-draft.js';

/** Drawing hundreds of large mazes at once would freeze the page. */
const SHOWN_AT_ONCE = 50;

interface KeptMazeProps {
  link: string;
  layout: Layout;
  number: number;
  onOpen: () => void;
}

/** A deleted maze stays in view until the dialog closes, so that a slip can be taken back. */
function KeptMaze({ link, layout, number, onOpen }: KeptMazeProps): VNode {
  const isDeleted = useSignal(false);
  const { rows, cols } = layout.maze;
  const toggle = (): void => {
    isDeleted.value = !isDeleted.value;
    if (isDeleted.value) forgetDraft(link);
    else keepDraft(link);
  };
  return (
    <li>
      <button disabled={isDeleted.value} onClick={onOpen}>
        <MazeFigure layout={layout} label={t('editor.openDraft', { number, rows, cols })} />
      </button>
      <button class="quiet" onClick={onSingleClick(toggle)}>
        {t(isDeleted.value ? 'editor.restore' : 'editor.forget')}
      </button>
    </li>
  );
}

export function DraftsDialog({ draft, onClose }: EditorDialogProps): VNode {
  const kept = useMemo(() => {
    draft.keep();
    return keptDrafts().flatMap((link) => {
      const layout = resultOrError(() => decodeLayout(link));
      return layout instanceof MazeError ? [] : { link, layout };
    });
  }, [draft]);
  const shown = useSignal(SHOWN_AT_ONCE);
  const open = (link: string): void => {
    draft.openLink(link);
    showInAddress(draft);
    onClose();
  };
  return (
    <Dialog title={t('editor.drafts')} onClose={onClose}>
      <p class="hint">{kept.length > 0 ? t('editor.draftsHint') : t('editor.noDrafts')}</p>
      <ul class="drafts">
        {kept.slice(0, shown.value).map((each, at) => (
          <KeptMaze key={each.link} {...each} number={at + 1} onOpen={() => open(each.link)} />
        ))}
      </ul>
      {kept.length > shown.value && (
        <button onClick={() => (shown.value += SHOWN_AT_ONCE)}>{t('editor.older')}</button>
      )}
    </Dialog>
  );
}
