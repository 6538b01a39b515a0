import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { MAX_FEATURE_TILES } from '../../../shared/maze/check-features.js';
import { FEATURE_KINDS } from '../../../shared/maze/features.js';
import { generatedLayout } from '../../../shared/maze/generate.js';
import { directionTo } from '../../../shared/maze/grid.js';
import type { Layout } from '../../../shared/maze/maze.js';
import { MAX_TEXT_LENGTH } from '../../../shared/maze/read/index.js';
import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { clockText, faultText, sentences } from '../../languages/words.js';
import { launch } from '../../state/launch.js';
import { hrefFor, route } from '../../state/route.js';
import '../../styles/editor.css';
import { Select } from '../parts/fields.js';
import { dropTarget, FileButton } from '../parts/files.js';
import { Page } from '../parts/page.js';
import { useCopyLink } from '../parts/share.js';
import { WatchSearchButton } from '../search/watch-search.js';
import { ExportDialog, NewDialog, PasteDialog } from './dialogs.js';
import { Draft } from './draft.js';
import { type Tool, TOOLS } from './edits.js';
import { Sheet } from './sheet.js';

/** Safari limits how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;
const DIALOGS = { new: NewDialog, paste: PasteDialog, export: ExportDialog };

function hintFor(tool: Tool | null, { keys, features }: Layout): string | undefined {
  const kind = FEATURE_KINDS.find((each) => each === tool);
  if (!kind) return undefined;
  if (features.size >= MAX_FEATURE_TILES) return t('fault.many-features', { most: MAX_FEATURE_TILES });
  return t(kind === 'door' && keys.length === 0 ? 'editor.doorNeedsKey' : `toolHint.${kind}`);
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
          : t('editor.bestRoute', { count: steps, time: clockText(verdict.parTicks) })}
      </p>
      <p class="hint">
        {sentences(
          t('editor.size', { rows: maze.rows, cols: maze.cols }),
          cutOff > 0 && t('editor.cutOff', { count: cutOff }),
          traps > 0 && t('editor.traps', { count: traps }),
          ...Object.values(source?.reading.assumed ?? {}).map(faultText),
        )}
      </p>
      {source?.reading.numeric && (
        <p class="row hint">
          {source.oneIsOpen ? t('editor.oneIsOpen') : t('editor.zeroIsOpen')}
          <button onClick={() => draft.read(source.text, !source.oneIsOpen)}>{t('editor.swap')}</button>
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
    <button onClick={() => (dialog.value = name)}>{t(`editor.${name}`)}</button>
  );
  const onFile = (file: File): void =>
    void file
      .slice(0, MAX_TEXT_LENGTH + 1)
      .text()
      .then(
        (text) => draft.read(text),
        () => (draft.problem.value = t('replay.unreadable')),
      );
  const race = (): void => {
    saveInAddress(draft);
    launch({ settings: { customMaze: encodeLayout(draft.layout.value) } });
  };
  const actions = (
    <>
      {opener('export')}
      <button onClick={() => copyLink(linkTo(draft))}>{t('common.copyLink')}</button>
      <button class="primary" disabled={typeof draft.verdict.value === 'string'} onClick={race}>
        {t('editor.race')}
      </button>
    </>
  );
  return (
    <div class="drop-zone" {...dropTarget(onFile)}>
      <Page class="editor" title={t('home.editor')} actions={actions}>
        <Sheet draft={draft} tool={tool.value} zoom={zoom.value} />
        <section class="card palette" aria-label={t('editor.tools')}>
          <div class="presets" role="group" aria-label={t('editor.drawWith')}>
            {[...TOOLS, null].map((each) => (
              <button key={each} aria-pressed={tool.value === each} onClick={() => (tool.value = each)}>
                {t(`tool.${each ?? 'scroll'}`)}
              </button>
            ))}
            <Select
              label={t('editor.zoom')}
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
              {t('editor.undo')}
            </button>
            <button disabled={draft.future.value.length === 0} onClick={() => draft.redo()}>
              {t('editor.redo')}
            </button>
            <WatchSearchButton layout={draft.layout.value} level={draft.level.value} />
          </div>
          <div class="row">
            {opener('new')}
            {opener('paste')}
            <FileButton label={t('editor.openFile')} onFile={onFile} />
          </div>
        </section>
      </Page>
      {OpenDialog && <OpenDialog draft={draft} onClose={() => (dialog.value = null)} />}
    </div>
  );
}
