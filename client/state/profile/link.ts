import { signal } from '@preact/signals';
import { paths } from '../../../shared/protocol/urls.js';
import { go } from '../route.js';

/** What follows the `#` of a private link that was pasted. It goes in no address, so it stays out of the history. */
export const pastedProfile = signal('');

export function profileLinkIn(text: string): string | undefined {
  return /\bprofile\/?(#\S*=\S*)/.exec(text)?.[1];
}

/** An installed game has no address bar, so every box that takes a link takes a private one too. True if the text was one. */
export function takeProfileLink(text: string): boolean {
  const hash = profileLinkIn(text);
  if (hash === undefined) return false;
  pastedProfile.value = hash;
  go(paths.profile);
  return true;
}
