import type { VNode } from 'preact';
import { HELP_NAMES, type Helps } from '../../../shared/race/helps.js';
import { t } from '../../languages/translate.js';
import { Switch } from '../parts/fields.js';

/** One player's helps. */
export function HelpSwitches({ value, onChange }: { value: Helps; onChange: (helps: Helps) => void }): VNode {
  return (
    <div class="row" role="group" aria-label={t('helps.title')}>
      {HELP_NAMES.map((name) => (
        <Switch
          key={name}
          label={t(`helps.${name}`)}
          checked={value.includes(name)}
          onChange={(isOn) =>
            onChange(HELP_NAMES.filter((each) => (each === name ? isOn : value.includes(each))))
          }
        />
      ))}
    </div>
  );
}
