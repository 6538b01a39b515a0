import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { pairsOf } from '../../../shared/base/lists.js';
import { MAX_FEATURE_TILES } from '../../../shared/maze/check-features.js';
import { isFeatureKind } from '../../../shared/maze/features.js';
import { directionTo } from '../../../shared/maze/grid.js';
import { type Layout, MazeError } from '../../../shared/maze/maze.js';
import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { FEATURE_LOOKS } from '../../features/index.js';
import { t } from '../../languages/translate.js';
import { clockText, sentences } from '../../languages/words.js';
import { unstoredDrafts } from '../../state/drafts.js';
import { launch } from '../../state/launch.js';
import '../../styles/editor.css';
import { Select } from '../parts/fields.js';
import { dropTarget, FileButton } from '../parts/files.js';
import { Page } from '../parts/page.js';
import { useCopyLink } from '../parts/share.js';
import { WatchSearchButton } from '../search/watch-search.js';
import { ExportDialog, NewDialog, PasteDialog } from './dialogs.js';
import type { Draft } from './draft.js';
import { DraftsDialog } from './drafts-dialog.js';
import { type Tool, TOOLS } from './edits.js';
import { LegendPanel } from './legend-panel.js';
import { Sheet } from './sheet.js';
import { SymbolSheet } from './symbol-sheet.js';
import { underlayOf } from './underlay.js';
import { linkTo, readFileInto, save, useDraft } from './use-draft.js';

const DIALOGS = { new: NewDialog, paste: PasteDialog, export: ExportDialog, drafts: DraftsDialog };

const reveal = (part: string): void => document.querySelector(part)?.scrollIntoView({ block: 'nearest' });

function hintFor(tool: Tool | null, layout: Layout): string | undefined {
  if (!tool || !isFeatureKind(tool)) return undefined;
  if (layout.features.size >= MAX_FEATURE_TILES) return t('fault.many-features', { most: MAX_FEATURE_TILES });
  return t(FEATURE_LOOKS[tool].obstacle?.(layout) ?? `toolHint.${tool}`);
}

function Report({ draft }: { draft: Draft }): VNode {
  const [verdict, { maze }] = [draft.verdict.value, draft.layout.value];
  const [cutOff, traps] = [draft.cutOff.value.length, draft.traps.value.length];
  // A portal's two ends are one step.
  const steps = pairsOf(draft.route.value).filter(
    ([from, to]) => directionTo(maze, from, to) !== null,
  ).length;
  return (
    <div class="report" role="status">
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
        )}
      </p>
    </div>
  );
}

interface ToolsProps {
  draft: Draft;
  tool: Signal<Tool | null>;
  zoom: Signal<number>;
}

function Tools({ draft, tool, zoom }: ToolsProps): VNode {
  const hint = hintFor(tool.value, draft.layout.value);
  return (
    <>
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
    </>
  );
}

export function EditorPage(): VNode {
  const draft = useDraft();
  const tool = useSignal<Tool | null>('wall');
  const zoom = useSignal(1);
  const dialog = useSignal<keyof typeof DIALOGS | null>(null);
  const showsPicture = useSignal(true);
  const source = draft.source.value;
  const underlay = useMemo(() => (source ? underlayOf(source) : undefined), [source]);
  // While a new file makes no maze, the old maze is hidden, or it would look like that file's.
  const unsettled = source?.outcome instanceof MazeError ? source : null;
  // Opening a file leaves the palette scrolled to its end. On a phone only one of these fits, so the sheet goes last.
  useEffect(() => {
    if (!source) return;
    reveal('.file-legend');
    if (!unsettled) reveal('.sheet');
  }, [source?.content]);
  const problem = draft.problem.value || (unstoredDrafts.value.length > 0 && t('editor.notKept'));
  const copyLink = useCopyLink();
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  const opener = (name: keyof typeof DIALOGS): VNode => (
    <button onClick={() => (dialog.value = name)}>{t(`editor.${name}`)}</button>
  );
  const onFile = (file: File): void => void readFileInto(draft, file);
  const race = (): void => {
    save(draft);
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
      <Page class="editor" title={t('home.editor')} actions={unsettled ? undefined : actions}>
        {unsettled ? (
          <SymbolSheet grid={unsettled.grid} />
        ) : (
          <Sheet
            draft={draft}
            tool={tool.value}
            zoom={zoom.value}
            underlay={showsPicture.value ? underlay : undefined}
          />
        )}
        <section class="card palette" aria-label={t('editor.tools')}>
          {source && (
            <LegendPanel draft={draft} source={source} showsPicture={underlay ? showsPicture : null} />
          )}
          {!unsettled && <Tools draft={draft} tool={tool} zoom={zoom} />}
          {problem && !OpenDialog && (
            <p class="problem refusal" role="alert">
              {problem}
            </p>
          )}
          <div class="row">
            {opener('new')}
            {opener('paste')}
            <FileButton label={t('editor.openFile')} onFile={onFile} />
            {opener('drafts')}
          </div>
        </section>
      </Page>
      {OpenDialog && <OpenDialog draft={draft} onClose={() => (dialog.value = null)} />}
    </div>
  );
}
