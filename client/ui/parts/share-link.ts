import type { Site } from '../../../shared/protocol/messages.js';
import { urlFor } from '../../../shared/protocol/urls.js';

export interface SharedLink {
  readonly url: string;
  /** Who can open it. */
  readonly reach: 'anyone' | 'lan' | 'this-machine';
}

/** A link that works on a friend's device. `localhost` would lead them to their own. */
export function linkToShare(base: string, { publicUrl, lanUrl }: Site, path: string): SharedLink {
  if (publicUrl !== null) return { url: urlFor(publicUrl, path), reach: 'anyone' };
  const isLocal = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(base).hostname);
  if (!isLocal) return { url: urlFor(base, path), reach: 'anyone' };
  return { url: urlFor(lanUrl ?? base, path), reach: lanUrl === null ? 'this-machine' : 'lan' };
}
