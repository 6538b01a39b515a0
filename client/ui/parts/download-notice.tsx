import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { Notice } from './page.js';

/** Stands in for a screen whose code is still on its way, or never came. */
export function DownloadNotice({ hasFailed }: { hasFailed: boolean }): VNode {
  if (!hasFailed) return <Notice waiting title={t('common.oneMoment')} text={t('common.loading')} />;
  return (
    <Notice title={t('common.notLoaded')} text={t('common.notLoadedWhy')}>
      <button class="primary" onClick={() => location.reload()}>
        {t('common.reload')}
      </button>
    </Notice>
  );
}
