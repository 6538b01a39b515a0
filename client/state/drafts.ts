import { recall, remember } from './storage.js';

export const MAX_DRAFTS = 50;

/** The mazes that were made or opened in this browser's editor, as links, with the newest first. */
export function keptDrafts(): string[] {
  const stored = recall('localStorage', 'drafts');
  return Array.isArray(stored) ? stored.filter((link) => typeof link === 'string') : [];
}

/** The list is read afresh for each change, so that two tabs lose nothing of each other's. */
export function keepDraft(link: string, replacing?: string): void {
  const others = keptDrafts().filter((each) => each !== link && each !== replacing);
  remember('localStorage', 'drafts', [link, ...others].slice(0, MAX_DRAFTS));
}

export function forgetDraft(link: string): void {
  remember(
    'localStorage',
    'drafts',
    keptDrafts().filter((each) => each !== link),
  );
}
