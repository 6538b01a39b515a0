import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { ConfirmButton } from '../parts/dialog.js';

interface CostlyButtonProps {
  /** Names its question, its cost and its answer in the catalogue. */
  action: 'watch' | 'leave' | 'abort' | 'restart';
  label: string;
  class?: string;
  onYes: () => void;
}

/** A button that would throw a race away, and so asks first. */
export function CostlyButton({ action, ...button }: CostlyButtonProps): VNode {
  return (
    <ConfirmButton
      {...button}
      title={t(`giveUp.${action}Ask`)}
      text={t(`giveUp.${action}Cost`)}
      yes={t(`giveUp.${action}Yes`)}
      no={t('giveUp.no')}
    />
  );
}
