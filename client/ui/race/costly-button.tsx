import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { Confirm } from '../parts/dialog.js';

interface CostlyButtonProps {
  /** Names its question, its cost and its answer in the catalogue. */
  action: 'watch' | 'leave' | 'abort' | 'restart';
  label: string;
  class?: string;
  onYes: () => void;
}

/** A button that would throw a race away, and so asks first. */
export function CostlyButton({ action, label, class: name, onYes }: CostlyButtonProps): VNode {
  const isAsking = useSignal(false);
  return (
    <>
      <button class={name} onClick={() => (isAsking.value = true)}>
        {label}
      </button>
      {isAsking.value && (
        <Confirm
          title={t(`giveUp.${action}Ask`)}
          text={t(`giveUp.${action}Cost`)}
          yes={t(`giveUp.${action}Yes`)}
          no={t('giveUp.no')}
          onYes={onYes}
          onClose={() => (isAsking.value = false)}
        />
      )}
    </>
  );
}
