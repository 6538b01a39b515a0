import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { exportMaze } from '../../../shared/maze/art.js';
import { generatedLayout } from '../../../shared/maze/generate.js';
import { STYLES } from '../../../shared/maze/styles.js';
import type { Layout } from '../../../shared/maze/maze.js';
import { readMaze } from '../../../shared/maze/read/index.js';
import { MAX_RACE_SIDE } from '../../../shared/race/rules.js';
import { copyText } from '../parts/copy.js';
import { Dialog } from '../parts/dialog.js';
import { Select } from '../parts/fields.js';
import { download } from '../parts/files.js';
import { MazeText } from '../parts/maze-text.js';
import { STYLE_NAMES } from '../words.js';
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
    draft.replace(layout);
    onClose();
  };
  return (
    <Dialog title="New maze" onClose={onClose}>
      <Select
        label="Tiles a side"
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
            {STYLE_NAMES[style]}
          </button>
        ))}
        <button onClick={() => start(blankLayout(side.value, side.value))}>Blank</button>
      </div>
      <h3>Or a sample</h3>
      {Object.entries(SAMPLES).map(([name, rows]) => (
        <button key={name} onClick={() => start(readMaze(rows.join('\n')))}>
          {name}
        </button>
      ))}
    </Dialog>
  );
}

export function PasteDialog({ draft, onClose }: EditorDialogProps): VNode {
  const text = useSignal('');
  return (
    <Dialog title="Paste a maze" onClose={onClose}>
      <p class="hint">
        An array from a program, rows of digits, cells from a spreadsheet, # art, a +--+ drawing or a Moving
        AI map.
      </p>
      <MazeText label="Maze text" rows={8} text={text} problem={draft.problem.value} />
      <button class="primary" onClick={() => draft.read(text.value) && onClose()}>
        Use this maze
      </button>
    </Dialog>
  );
}

export function ExportDialog({ draft, onClose }: EditorDialogProps): VNode {
  const text = exportMaze(draft.layout.value);
  return (
    <Dialog title="Export as text" onClose={onClose}>
      <textarea aria-label="Maze text" rows={10} wrap="off" readOnly value={text} />
      <div class="fields">
        <button onClick={() => copyText(text, 'Maze')}>Copy</button>
        <button onClick={() => download('maze.txt', text)}>Download</button>
      </div>
    </Dialog>
  );
}
