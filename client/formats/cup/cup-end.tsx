import type { VNode } from 'preact';
import type { Award } from '../../../shared/formats/cup/awards.js';
import { outcomeOf } from '../../../shared/formats/match.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { hrefFor } from '../../state/route.js';
import { useCopyLink } from '../../ui/parts/share.js';
import type { ResultsProps } from '../../ui/room-props.js';
import { Ceremony } from './ceremony.js';
import { CupScreen } from './screen.js';

/** The page opens beside the room, so that nobody misses the next race. */
function CupLinks({ id }: { id: string }): VNode {
  const copyLink = useCopyLink();
  return (
    <div class="row cup-links">
      <button class="accent" onClick={() => copyLink(paths.cup(id))}>
        {t('cupPage.copy')}
      </button>
      <a class="button" href={hrefFor(paths.cup(id))} target="_blank" rel="noopener">
        {t('cupPage.open')}
      </a>
    </div>
  );
}

export function CupEnd({ awards, ...props }: ResultsProps & { awards: readonly Award[] }): VNode {
  const { client, room, results } = props;
  const isSaved = room.phase.name === 'results' && room.phase.replay.name === 'saved';
  const links = isSaved && !props.client.isLocal && results.cupId && <CupLinks id={results.cupId} />;
  return (
    <CupScreen {...props} class="cup-end" again={t('results.newCup')} moreDetails={links}>
      <Ceremony
        outcome={outcomeOf(results.rows, room.scores, room.match)}
        awards={awards}
        ownIds={client.ownIds.value}
      />
    </CupScreen>
  );
}
