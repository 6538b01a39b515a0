import type { Site } from '../../../shared/protocol/messages.js';
import { urlFor } from '../../../shared/protocol/urls.js';

export interface SharedLink {
  readonly url: string;
  /** Who can open it. */
  readonly reach: 'anyone' | 'lan' | 'this-machine';
}

/** The LAN address that the host has chosen, while the machine still has it, or else the likeliest. */
export function lanUrlOf({ lanLinks }: Site, chosen: string): string | undefined {
  return (lanLinks.find(({ url }) => url === chosen) ?? lanLinks[0])?.url;
}

/** A link that works on a friend's device. `localhost` would lead them to their own. */
export function linkToShare(base: string, site: Site, path: string, chosenLanUrl = ''): SharedLink {
  if (site.publicUrl !== null) return { url: urlFor(site.publicUrl, path), reach: 'anyone' };
  const isLocal = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(base).hostname);
  if (!isLocal) return { url: urlFor(base, path), reach: 'anyone' };
  const lanUrl = lanUrlOf(site, chosenLanUrl);
  return { url: urlFor(lanUrl ?? base, path), reach: lanUrl === undefined ? 'this-machine' : 'lan' };
}

/** Cloudflare's quick tunnels get a new name each time that they start. */
export function isTemporary(url: string): boolean {
  return new URL(url).hostname.endsWith('.trycloudflare.com');
}

/** Without what a browser fills in by itself. */
export function linkToType(url: string): string {
  return url.replace(/^https?:\/\//, '');
}
