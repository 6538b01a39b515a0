import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { MAX_FEATURE_TILES } from '../../../shared/maze/check-features.js';
import { generatedLayout } from '../../../shared/maze/generate.js';
import { directionTo } from '../../../shared/maze/grid.js';
import type { Layout } from '../../../shared/maze/maze.js';
import { MAX_TEXT_LENGTH } from '../../../shared/maze/read/index.js';
import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { paths } from '../../../shared/protocol/urls.js';
import { launch } from '../../state/launch.js';
import { hrefFor, route } from '../../state/route.js';
import '../../styles/editor.css';
import { Select } from '../parts/fields.js';
import { dropTarget, FileButton } from '../parts/files.js';
import { Page } from '../parts/page.js';
import { useCopyLink } from '../parts/share.js';
import { WatchSearchButton } from '../search/watch-search.js';
import { capitalised, clockText, counted } from '../words.js';
import { ExportDialog, NewDialog, PasteDialog } from './dialogs.js';
import { Draft } from './draft.js';
import { type Tool, TOOLS } from './edits.js';
import { Sheet } from './sheet.js';

/** Safari limits how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;
const DIALOGS = { New: NewDialog, Paste: PasteDialog, Export: ExportDialog };

const TOOL_HINTS: Partial<Record<Tool, string>> = {
  mud: 'Draw on the floor to make it slow.',
  boost: 'Draw on the floor to make it fast.',
  gate: 'Tap to place a one-way gate, and again to turn it.',
  door: 'Tap to place a door, and again to change its key.',
  portal: 'Tap one end, and then the other.',
};

function hintFor(tool: Tool | null, { keys, features }: Layout): string | undefined {
  if (tool === null || !TOOL_HINTS[tool]) return undefined;
  if (features.size >= MAX_FEATURE_TILES)
    return `A maze has at most ${MAX_FEATURE_TILES} tiles with features.`;
  return tool === 'door' && keys.length === 0 ? 'A door needs a key, so place one first.' : TOOL_HINTS[tool];
}

const linkTo = (draft: Draft): string => `${paths.editor}#${encodeLayout(draft.layout.peek())}`;

function saveInAddress(draft: Draft): void {
  // Until the first change the address is left alone, since it may be a damaged link that someone wants to mend.
  const hasChanged = draft.past.peek().length + draft.future.peek().length > 0;
  if (route.peek().page === 'editor' && hasChanged) history.replaceState(null, '', hrefFor(linkTo(draft)));
}

/** The maze lives in the address, so a reload or the Back button loses nothing. */
function useDraft(): Draft {
  const draft = useMemo(() => new Draft(generatedLayout('wilson', 17, 'first draft')), []);
  useEffect(() => {
    const listeners = new AbortController();
    const openLink = (): void =>
      location.hash.length > 1 ? draft.openLink(location.hash.slice(1)) : undefined;
    const isTyping = ({ target }: Event): boolean =>
      target instanceof Element && target.closest('dialog') !== null;
    const onPaste = (event: ClipboardEvent): unknown =>
      isTyping(event) || draft.read(event.clipboardData?.getData('text/plain') ?? '');
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || isTyping(event)) return;
      if (event.shiftKey) draft.redo();
      else draft.undo();
    };
    openLink();
    window.addEventListener('hashchange', openLink, listeners);
    window.addEventListener('paste', onPaste, listeners);
    window.addEventListener('keydown', onKey, listeners);
    return () => listeners.abort();
  }, [draft]);
  useEffect(() => {
    const timer = setTimeout(() => saveInAddress(draft), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [draft, draft.layout.value]);
  return draft;
}

function Report({ draft }: { draft: Draft }): VNode {
  const [verdict, source, { maze }] = [draft.verdict.value, draft.source.value, draft.layout.value];
  const [cutOff, traps] = [draft.cutOff.value.length, draft.traps.value.length];
  // A portal's two ends are one step.
  const steps = draft.route.value
    .slice(1)
    .filter((tile, at) => directionTo(maze, draft.route.value[at]!, tile) !== null).length;
  return (
    <div class="report" role="status">
      {draft.problem.value && <p class="problem">{draft.problem.value}</p>}
      <p class={typeof verdict === 'string' ? 'problem' : 'verdict'}>
        {typeof verdict === 'string'
          ? verdict
          : `Best route: ${counted(steps, 'step')}, par ${clockText(verdict.parTicks)}`}
      </p>
      <p class="hint">
        {maze.rows} by {maze.cols}.{' '}
        {cutOff > 0 && `Red marks ${counted(cutOff, 'tile')} cut off from the start. `}
        {traps > 0 && `Crosses mark ${counted(traps, 'tile')} where a racer could be trapped. `}
        {source && Object.values(source.reading.assumed).join(' ')}
      </p>
      {source?.reading.numeric && (
        <p class="row hint">
          {source.oneIsOpen ? 'Read 1 as open and 0 as wall.' : 'Read 0 as open and 1 as wall.'}
          <button onClick={() => draft.read(source.text, !source.oneIsOpen)}>Swap 0 and 1</button>
        </p>
      )}
    </div>
  );
}

export function EditorPage(): VNode {
  const draft = useDraft();
  const tool = useSignal<Tool | null>('wall');
  const zoom = useSignal(1);
  const dialog = useSignal<keyof typeof DIALOGS | null>(null);
  const copyLink = useCopyLink();
  const hint = hintFor(tool.value, draft.layout.value);
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  const opener = (name: keyof typeof DIALOGS): VNode => (
    <button onClick={() => (dialog.value = name)}>{name}</button>
  );
  const onFile = (file: File): void =>
    void file
      .slice(0, MAX_TEXT_LENGTH + 1)
      .text()
      .then(
        (text) => draft.read(text),
        () => (draft.problem.value = 'That file could not be read.'),
      );
  const race = (): void => {
    saveInAddress(draft);
    launch({ settings: { customMaze: encodeLayout(draft.layout.value) } });
  };
  const actions = (
    <>
      {opener('Export')}
      <button onClick={() => copyLink(linkTo(draft))}>Copy link</button>
      <button class="primary" disabled={typeof draft.verdict.value === 'string'} onClick={race}>
        Race it
      </button>
    </>
  );
  return (
    <div class="drop-zone" {...dropTarget(onFile)}>
      <Page class="editor" title="Maze editor" actions={actions}>
        <Sheet draft={draft} tool={tool.value} zoom={zoom.value} />
        <section class="card palette" aria-label="Tools">
          <div class="presets" role="group" aria-label="Draw with">
            {[...TOOLS, null].map((each) => (
              <button key={each} aria-pressed={tool.value === each} onClick={() => (tool.value = each)}>
                {capitalised(each ?? 'scroll')}
              </button>
            ))}
            <Select
              label="Zoom"
              hideLabel
              value={zoom.value}
              options={[1, 2, 4, 8]}
              nameOf={(times) => `${times}×`}
              onChange={(times) => (zoom.value = times)}
            />
          </div>
          {hint && <p class="hint">{hint}</p>}
          <Report draft={draft} />
          <div class="row">
            <button disabled={draft.past.value.length === 0} onClick={() => draft.undo()}>
              Undo
            </button>
            <button disabled={draft.future.value.length === 0} onClick={() => draft.redo()}>
              Redo
            </button>
            <WatchSearchButton layout={draft.layout.value} level={draft.level.value} />
          </div>
          <div class="row">
            {opener('New')}
            {opener('Paste')}
            <FileButton label="Open file" onFile={onFile} />
          </div>
        </section>
      </Page>
      {OpenDialog && <OpenDialog draft={draft} onClose={() => (dialog.value = null)} />}
    </div>
  );
}
