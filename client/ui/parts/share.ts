import type { Site } from '../../../shared/protocol/messages.js';
import { paths } from '../../../shared/protocol/urls.js';
import { callApi } from '../../net/api.js';
import { preferences } from '../../state/preferences.js';
import { BASE } from '../../state/route.js';
import { copyText } from './copy.js';
import { useLoaded } from './hooks.js';
import { linkToShare, type SharedLink } from './share-link.js';

/** Makes links to pages of the game that work on a friend's device. It asks ahead, since copying cannot wait. */
export function useLinkTo(): (path: string) => SharedLink {
  const { value: site } = useLoaded(() => callApi<Site>(BASE, paths.site), 'site');
  return (path) =>
    linkToShare(BASE, site ?? { publicUrl: null, lanLinks: [] }, path, preferences.lanUrl.value);
}

export function useCopyLink(): (path: string) => void {
  const linkTo = useLinkTo();
  return (path) => {
    const { url, reach } = linkTo(path);
    copyText(url, reach === 'lan' ? 'lan' : 'link');
  };
}
