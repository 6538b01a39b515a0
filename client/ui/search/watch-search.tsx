import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Level } from '../../../shared/race/state.js';
import '../../styles/search.css';
import { t } from '../../languages/translate.js';
import { DialogButton } from '../parts/dialog.js';
import type { Marked } from '../parts/maze-figure.js';
import { ProofView } from './proof-view.js';
import { SolversView } from './solvers-view.js';

interface WatchSearchProps {
  layout: Marked;
  /** Null for a draft that is not fit to be proved yet. */
  level: Level | null;
}

function Searches({ layout, level }: WatchSearchProps): VNode {
  const showsProof = useSignal(false);
  if (!level) return <SolversView layout={layout} />;
  return (
    <>
      <div class="presets search-choice" role="group" aria-label={t('search.choice')}>
        <button aria-pressed={!showsProof.value} onClick={() => (showsProof.value = false)}>
          {t('search.solvers')}
        </button>
        <button aria-pressed={showsProof.value} onClick={() => (showsProof.value = true)}>
          {t('search.proof')}
        </button>
      </div>
      {showsProof.value ? <ProofView level={level} /> : <SolversView layout={layout} />}
    </>
  );
}

export function WatchSearchButton(props: WatchSearchProps): VNode {
  return (
    <DialogButton title={t('search.title')} wide>
      <Searches {...props} />
    </DialogButton>
  );
}
