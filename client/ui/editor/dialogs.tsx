import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { exportMaze } from '../../../shared/maze/export.js';
import { generatedLayout } from '../../../shared/maze/generate.js';
import { MAX_RACE_SIDE } from '../../../shared/maze/grid.js';
import type { Layout } from '../../../shared/maze/maze.js';
import { readMaze } from '../../../shared/maze/read/index.js';
import { STYLES } from '../../../shared/maze/styles.js';
import { t } from '../../languages/translate.js';
import { copyText } from '../parts/copy.js';
import { Dialog } from '../parts/dialog.js';
import { Select } from '../parts/fields.js';
import { download } from '../parts/files.js';
import { MazeText } from '../parts/maze-text.js';
import type { Draft } from './draft.js';
import { blankLayout } from './edits.js';
import { SAMPLES } from './samples.js';

const SIDES = [5, 7, 9, 11, 17, 21, 31, 41, 51, 75, 101, MAX_RACE_SIDE];

export interface EditorDialogProps {
  draft: Draft;
  onClose: () => void;
}

export function NewDialog({ draft, onClose }: EditorDialogProps): VNode {
  const side = useSignal(21);
  const start = (layout: Layout): void => {
    draft.startAfresh(layout);
    onClose();
  };
  return (
    <Dialog title={t('editor.newTitle')} onClose={onClose}>
      <Select
        label={t('editor.side')}
        value={side.value}
        options={SIDES}
        onChange={(chosen) => (side.value = chosen)}
      />
      <div class="fields">
        {STYLES.map((style) => (
          <button
            key={style}
            onClick={() => start(generatedLayout(style, side.value, String(Math.random())))}
          >
            {t(`style.${style}`)}
          </button>
        ))}
        <button onClick={() => start(blankLayout(side.value, side.value))}>{t('editor.blank')}</button>
      </div>
      <h3>{t('editor.orSample')}</h3>
      {SAMPLES.map(({ name, rows }) => (
        <button key={name} onClick={() => start(readMaze(rows.join('\n')))}>
          {t(`sample.${name}`)}
        </button>
      ))}
    </Dialog>
  );
}

export function PasteDialog({ draft, onClose }: EditorDialogProps): VNode {
  const text = useSignal('');
  return (
    <Dialog title={t('editor.pasteTitle')} onClose={onClose}>
      <p class="hint">{t('editor.pasteForms')}</p>
      <MazeText label={t('editor.text')} rows={8} text={text} problem={draft.problem.value} />
      <button class="primary" onClick={() => draft.read(text.value) && onClose()}>
        {t('editor.use')}
      </button>
    </Dialog>
  );
}

export function ExportDialog({ draft, onClose }: EditorDialogProps): VNode {
  const text = exportMaze(draft.layout.value);
  return (
    <Dialog title={t('editor.exportTitle')} onClose={onClose}>
      <textarea aria-label={t('editor.text')} rows={10} wrap="off" readOnly value={text} />
      <div class="fields">
        <button onClick={() => copyText(text, 'maze')}>{t('editor.copy')}</button>
        <button onClick={() => download('maze.txt', text)}>{t('replay.download')}</button>
      </div>
    </Dialog>
  );
}
