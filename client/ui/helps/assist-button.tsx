import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { Dialog } from '../parts/dialog.js';
import { SignalSwitch } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { HelpMarks } from './marks.js';
import { HelpSwitches } from './switches.js';

/** Where a lone player sets their pace and helps. It wears the marks of those that are on. */
export function AssistButton(): VNode {
  const { relaxed, helps } = preferences;
  const isOpen = useSignal(false);
  return (
    <>
      <button class="quiet assist-button" onClick={() => (isOpen.value = true)}>
        {t('assist.title')}
        {relaxed.value && (
          <span class="help-mark" role="img" aria-label={t('helps.relaxed')}>
            <Icon name="snail" />
          </span>
        )}
        <HelpMarks helps={helps.value} />
      </button>
      {isOpen.value && (
        <Dialog title={t('assist.title')} onClose={() => (isOpen.value = false)}>
          <SignalSwitch label={t('helps.pace')} signal={relaxed} />
          <p class="hint">{t('assist.paceIs')}</p>
          <HelpSwitches value={helps.value} onChange={(chosen) => (helps.value = chosen)} />
          <p class="hint">{t('assist.helpsAre')}</p>
          <p>{t('assist.cost')}</p>
        </Dialog>
      )}
    </>
  );
}
