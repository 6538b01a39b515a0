import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { generatedLayout } from '../../../shared/maze/generate.js';
import { encodeLayout } from '../../../shared/protocol/maze-link.js';
import { paths } from '../../../shared/protocol/urls.js';
import { keptDrafts } from '../../state/drafts.js';
import { openMazeFile } from '../../state/maze-files.js';
import { takeProfileLink } from '../../state/profile/link.js';
import { hrefFor, route } from '../../state/route.js';
import { recall, remember } from '../../state/storage.js';
import { unreadText } from '../parts/reading-words.js';
import { Draft } from './draft.js';
import { historyShortcut } from './shortcuts.js';

/** Safari limits how often a page may change its address. */
const SAVE_DELAY_MS = 400;

const linkInAddress = (): string => location.hash.slice(1);
/** The link in the editor's own address. By the time that the editor closes, `location` is already the next page's. */
let addressShown = '';

export const linkTo = (draft: Draft): string => `${paths.editor}#${encodeLayout(draft.layout.peek())}`;

export function showInAddress(draft: Draft): void {
  if (route.peek().page !== 'editor') return;
  history.replaceState(null, '', hrefFor(linkTo(draft)));
  addressShown = linkInAddress();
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
    draft.refuse(() => unreadText(error));
  }
}

/** The address is updated late, and a closing page cannot change it. So the tab stores the link that it should have had. */
function leave(draft: Draft): void {
  draft.keep();
  const link = encodeLayout(draft.layout.peek());
  remember(
    'sessionStorage',
    'lateAddress',
    draft.hasChanged && link !== addressShown ? [addressShown, link] : null,
  );
}

/** The maze that this tab left at this address, or else the one in the address. */
function addressedLink(): string {
  const late = recall('sessionStorage', 'lateAddress');
  remember('sessionStorage', 'lateAddress', null);
  return Array.isArray(late) && late[0] === linkInAddress() ? String(late[1]) : linkInAddress();
}

/** The maze in the address, or else the newest draft, or else one to begin on. */
function firstDraft(): Draft {
  const draft = new Draft(generatedLayout('wilson', 17, 'first draft'));
  addressShown = linkInAddress();
  const addressed = addressedLink();
  const link = addressed || keptDrafts()[0];
  if (link) draft.openLink(link);
  if (addressed !== addressShown) showInAddress(draft);
  return draft;
}

/** The maze lives in the address and among the kept drafts, so neither a reload nor leaving loses it. */
export function useDraft(): Draft {
  const draft = useMemo(firstDraft, []);
  // A layout effect, so that even the first stroke is kept if the page goes at once.
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const isTyping = ({ target }: Event): boolean =>
      target instanceof Element && target.closest('dialog') !== null;
    const onPaste = (event: ClipboardEvent): void => {
      if (isTyping(event)) return;
      // A spreadsheet copies a picture of its cells along with their text.
      const [text = '', file] = [event.clipboardData?.getData('text/plain'), event.clipboardData?.files[0]];
      if (file && !text.includes('\n')) void readFileInto(draft, file);
      else if (!takeProfileLink(text)) draft.read(text);
    };
    const onKey = (event: KeyboardEvent): void => {
      const move = isTyping(event) ? null : historyShortcut(event);
      if (!move) return;
      event.preventDefault();
      draft[move]();
    };
    const onLink = (): void => {
      addressShown = linkInAddress();
      if (addressShown) draft.openLink(addressShown);
    };
    window.addEventListener('hashchange', onLink, listeners);
    window.addEventListener('paste', onPaste, listeners);
    window.addEventListener('keydown', onKey, listeners);
    // A phone may close a hidden tab with no further event.
    document.addEventListener('visibilitychange', () => document.hidden && draft.keep(), listeners);
    window.addEventListener('pagehide', () => leave(draft), listeners);
    return () => {
      listeners.abort();
      leave(draft);
    };
  }, [draft]);
  useEffect(() => {
    const timer = setTimeout(() => save(draft), SAVE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [draft, draft.layout.value]);
  return draft;
}
