import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { profilePath } from '../../state/profile/profiles.js';
import { copyText } from '../parts/copy.js';
import { useLinkTo } from '../parts/share.js';

/** It stays until the host has dismissed it or gone on to a race. */
export function TunnelNotice(): VNode {
  const { url } = useLinkTo()(profilePath());
  const dismiss = (): void => void (preferences.knowsOfTunnel.value = true);
  useEffect(() => dismiss, []);
  return (
    <div class="tunnel-notice" role="note">
      <p>{t('group.tunnel')}</p>
      <div class="row">
        <button onClick={() => copyText(url, 'private')}>{t('profile.copy')}</button>
        <button onClick={dismiss}>{t('group.gotIt')}</button>
      </div>
    </div>
  );
}
