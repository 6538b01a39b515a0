import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { Dialog } from '../parts/dialog.js';
import { SignalSwitch } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { HelpMarks } from './marks.js';
import { HelpSwitches } from './switches.js';

// The two stand apart, since a dialog among a page's actions would take on their styles.

/** It wears the marks of whatever is on. */
export function AssistButton({ isOpen }: { isOpen: Signal<boolean> }): VNode {
  const { relaxed, helps } = preferences;
  return (
    <button class="quiet assist-button" title={t('assist.title')} onClick={() => (isOpen.value = true)}>
      <Icon name="snail" />
      <span class="assist-words">
        {t('assist.title')}
        {relaxed.value && (
          <span class="help-mark" role="img" aria-label={t('helps.relaxed')}>
            <Icon name="snail" />
          </span>
        )}
        <HelpMarks helps={helps.value} />
      </span>
    </button>
  );
}

/** Where a lone player sets their pace and helps. */
export function AssistDialog({ isOpen }: { isOpen: Signal<boolean> }): VNode | null {
  const { relaxed, helps } = preferences;
  if (!isOpen.value) return null;
  return (
    <Dialog title={t('assist.title')} onClose={() => (isOpen.value = false)}>
      <SignalSwitch label={t('helps.pace')} signal={relaxed} />
      <p class="hint">{t('assist.paceIs')}</p>
      <HelpSwitches value={helps.value} onChange={(chosen) => (helps.value = chosen)} />
      <p class="hint">{t('assist.helpsAre')}</p>
      <p>{t('assist.cost')}</p>
    </Dialog>
  );
}
