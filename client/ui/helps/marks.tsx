import type { ComponentChildren, VNode } from 'preact';
import type { Helped } from '../../../shared/race/helps.js';
import { t } from '../../languages/translate.js';
import { Icon } from '../parts/icon.js';

const HELP_ICONS = { arrow: 'arrow', wait: 'pause' } as const;

/** For beside a name. */
export function HelpMarks({ helps }: Helped): ComponentChildren {
  return helps?.map((name) => (
    <span key={name} class="help-mark" role="img" aria-label={t(`helps.${name}`)} title={t(`helps.${name}`)}>
      <Icon name={HELP_ICONS[name]} />
    </span>
  ));
}

/** Says that a race is relaxed. */
export function Relaxed({ text }: { text: string }): VNode {
  return (
    <span class="relaxed">
      <Icon name="snail" />
      {text}
    </span>
  );
}
