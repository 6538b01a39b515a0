import type { VNode } from 'preact';
import type { Person } from '../../../shared/race/entrants.js';
import { t } from '../../languages/translate.js';
import { Icon } from '../parts/icon.js';

const BRACKETS = { path: 'M-.3-.45L-.75 0-.3.45M.3-.45L.75 0 .3.45', ink: 'currentColor' };

/** For standings, where the word would crowd out the name. */
export function ProgramMark({ isProgram }: Pick<Person, 'isProgram'>): VNode | null {
  return isProgram ? (
    <span class="help-mark" role="img" aria-label={t('common.program')} title={t('common.program')}>
      <Icon name={BRACKETS} />
    </span>
  ) : null;
}
