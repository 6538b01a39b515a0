import { signal } from '@preact/signals';
import { recall, tryToStore } from './storage.js';

/** Drafts that the browser had no room for, or was not allowed to store. They last only as long as the page. */
export const unstoredDrafts = signal<readonly string[]>([]);

function storedDrafts(): string[] {
  const stored = recall('localStorage', 'drafts');
  return Array.isArray(stored) ? stored.filter((link) => typeof link === 'string') : [];
}

/** The mazes that were made or changed in this browser's editor, as links, with the newest first. */
export function keptDrafts(): string[] {
  return [...new Set([...unstoredDrafts.peek(), ...storedDrafts()])];
}

/** The list is read afresh for each change, so that two tabs lose nothing of each other's. */
function store(newest: readonly string[], dropped: string | undefined): void {
  const without = (links: readonly string[]): string[] =>
    [...new Set(links)].filter((link) => link !== dropped);
  const waiting = without([...newest, ...unstoredDrafts.peek()]);
  const isStored = tryToStore('localStorage', 'drafts', without([...waiting, ...storedDrafts()]));
  unstoredDrafts.value = isStored ? [] : waiting;
}

export function keepDraft(link: string, replacing?: string): void {
  store([link], replacing);
}

export function forgetDraft(link: string): void {
  // It must go even if the room that it leaves is too little for those that are waiting.
  const others = storedDrafts().filter((each) => each !== link);
  tryToStore('localStorage', 'drafts', others);
  store([], link);
}
