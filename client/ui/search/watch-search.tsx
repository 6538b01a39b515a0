import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Level } from '../../../shared/race/state.js';
import '../../styles/search.css';
import { t } from '../../languages/translate.js';
import { Dialog } from '../parts/dialog.js';
import { useLoaded } from '../parts/hooks.js';
import { IconButton } from '../parts/icon.js';
import type { Marked } from '../parts/maze-figure.js';
import type { ReportedSearch } from './program-search.js';
import { ProofView } from './proof-view.js';
import { SolversView } from './solvers-view.js';

const VIEWS = ['solvers', 'proof', 'ownCode'] as const;
type View = (typeof VIEWS)[number];

interface WatchSearchProps {
  layout: Marked;
  /** Null for a draft that is not fit to be proved yet. */
  level: Level | null;
  /** For a screen with no room for the button's words. */
  asIcon?: boolean;
  onOpen?: () => void;
  /** With one, it opens by itself. */
  program?: ReportedSearch;
}

interface SearchesProps extends Pick<WatchSearchProps, 'layout' | 'level' | 'program'> {
  view: Signal<View>;
  printed: Signal<string>;
}

/** Most racers never open it, so it is fetched when asked for. */
function OwnCode({ layout, printed }: Pick<SearchesProps, 'layout' | 'printed'>): VNode {
  const { value, error } = useLoaded(() => import('../own-code/own-code-view.js'), 'own code');
  if (value) return <value.OwnCodeView layout={layout} printed={printed} />;
  return (
    <p class="hint view-to-come" role="status">
      {t(error === undefined ? 'common.loading' : 'common.notLoadedReload')}
    </p>
  );
}

function Searches({ layout, level, program, view, printed }: SearchesProps): VNode {
  const views = VIEWS.filter((each) => each !== 'proof' || level);
  const shown = views.includes(view.value) ? view.value : 'solvers';
  return (
    <>
      <div class="presets search-choice" role="group" aria-label={t('search.choice')}>
        {views.map((each) => (
          <button key={each} aria-pressed={each === shown} onClick={() => (view.value = each)}>
            {t(`search.${each}`)}
          </button>
        ))}
      </div>
      {shown === 'solvers' && <SolversView layout={program?.layout ?? layout} program={program} />}
      {shown === 'proof' && level && <ProofView level={level} />}
      {shown === 'ownCode' && <OwnCode layout={layout} printed={printed} />}
    </>
  );
}

export function WatchSearchButton({ layout, level, asIcon, onOpen, program }: WatchSearchProps): VNode {
  const isOpen = useSignal(program !== undefined);
  // These outlast the dialog, so that a learner can change the maze and come back to the same path.
  const view = useSignal<View>('solvers');
  const printed = useSignal('');
  const moreId = useId();
  const open = (): void => {
    isOpen.value = true;
    onOpen?.();
  };
  return (
    <>
      {asIcon ? (
        <IconButton icon="eye" label={t('search.titleAndMore')} onClick={open} />
      ) : (
        <button class="watch-search" aria-describedby={moreId} onClick={open}>
          {t('search.title')}
          <small id={moreId} aria-hidden="true">
            {t('search.more')}
          </small>
        </button>
      )}
      {isOpen.value && (
        <Dialog title={t('search.title')} wide onClose={() => (isOpen.value = false)}>
          <Searches layout={layout} level={level} program={program} view={view} printed={printed} />
        </Dialog>
      )}
    </>
  );
}
