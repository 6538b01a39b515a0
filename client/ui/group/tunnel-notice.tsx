import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { hrefFor } from '../../state/route.js';

/** It stays until the host has dismissed it or gone on to a race. */
export function TunnelNotice(): VNode {
  const dismiss = (): void => void (preferences.knowsOfTunnel.value = true);
  useEffect(() => dismiss, []);
  return (
    <div class="tunnel-notice" role="note">
      <p>{t('group.tunnel')}</p>
      <div class="row">
        <a class="button" href={hrefFor(paths.profile)} target="_blank" rel="noopener">
          {t('profile.title')}
        </a>
        <button onClick={dismiss}>{t('group.gotIt')}</button>
      </div>
    </div>
  );
}
