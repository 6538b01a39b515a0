import { useEffect, useMemo } from 'preact/hooks';
import { generatedLayout } from '../../../shared/maze/generate.js';
import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { paths } from '../../../shared/protocol/urls.js';
import { keptDrafts } from '../../state/drafts.js';
import { openMazeFile } from '../../state/maze-files.js';
import { hrefFor, route } from '../../state/route.js';
import { unreadText } from '../parts/reading-words.js';
import { Draft } from './draft.js';

/** Safari limits how often a page may change its address. */
const SAVE_DELAY_MS = 400;

export const linkTo = (draft: Draft): string => `${paths.editor}#${encodeLayout(draft.layout.peek())}`;

export function showInAddress(draft: Draft): void {
  if (route.peek().page === 'editor') history.replaceState(null, '', hrefFor(linkTo(draft)));
}

export function save(draft: Draft): void {
  draft.keep();
  // Until the first change the address is left alone, since it may be a damaged link that someone wants to mend.
  if (draft.hasChanged) showInAddress(draft);
}

export async function readFileInto(draft: Draft, file: File): Promise<void> {
  try {
    draft.read(await openMazeFile(file));
  } catch (error) {
    draft.problem.value = unreadText(error);
  }
}

/** The maze in the address, or else the newest draft, or else one to begin on. */
function firstDraft(): Draft {
  const draft = new Draft(generatedLayout('wilson', 17, 'first draft'));
  const link = location.hash.slice(1) || keptDrafts()[0];
  if (link) draft.openLink(link);
  return draft;
}

/** The maze lives in the address and among the kept drafts, so neither a reload nor leaving loses it. */
export function useDraft(): Draft {
  const draft = useMemo(firstDraft, []);
  useEffect(() => {
    const listeners = new AbortController();
    const isTyping = ({ target }: Event): boolean =>
      target instanceof Element && target.closest('dialog') !== null;
    const onPaste = (event: ClipboardEvent): void => {
      if (isTyping(event)) return;
      // A spreadsheet copies a picture of its cells along with their text.
      const [text = '', file] = [event.clipboardData?.getData('text/plain'), event.clipboardData?.files[0]];
      if (file && !text.includes('\n')) void readFileInto(draft, file);
      else draft.read(text);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || isTyping(event)) return;
      if (event.shiftKey) draft.redo();
      else draft.undo();
    };
    const onLink = (): unknown => location.hash.length > 1 && draft.openLink(location.hash.slice(1));
    window.addEventListener('hashchange', onLink, listeners);
    window.addEventListener('paste', onPaste, listeners);
    window.addEventListener('keydown', onKey, listeners);
    window.addEventListener('pagehide', () => draft.keep(), listeners);
    return () => {
      listeners.abort();
      draft.keep();
    };
  }, [draft]);
  useEffect(() => {
    const timer = setTimeout(() => save(draft), SAVE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [draft, draft.layout.value]);
  return draft;
}
