import type { VNode } from 'preact';
import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import { outcomeOf } from '../../../shared/formats/match.js';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { hrefFor } from '../../state/route.js';
import { useCopyLink } from '../../ui/parts/share.js';
import { RaceResults } from '../../ui/results/results.js';
import type { ResultsProps } from '../../ui/room-props.js';
import type { FormatView } from '../view.js';
import { Awards, Ceremony } from './ceremony.js';
import { CupStandings } from './standings.js';
import { Vote } from './vote.js';
import '../../styles/cup.css';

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

function cupResults(props: ResultsProps, cup: CupInfo): VNode {
  const { client, room, results } = props;
  const { awards, cupId, rows } = results;
  if (!cup.vote && !awards) return <RaceResults {...props} />;
  const { roundsPlayed: round, rounds } = room.match;
  const myId = client.me.value?.id;
  const isSaved = room.phase.name === 'results' && room.phase.replay.name === 'saved';
  const standings = (
    <>
      {awards && (
        <Ceremony outcome={outcomeOf(rows, room.scores, room.match)}>
          {isSaved && cupId && <CupLinks id={cupId} />}
        </Ceremony>
      )}
      <section class="card standings" aria-label={t('cup.title')}>
        <h2>{awards ? t('cup.final') : t('cup.after', { round, rounds })}</h2>
        <CupStandings room={room} cup={cup} rows={rows} myId={myId} />
      </section>
    </>
  );
  const aside = (
    <>
      {cup.vote && <Vote client={client} room={room} vote={cup.vote} />}
      {awards && <Awards awards={awards} myId={myId} />}
    </>
  );
  const again = awards && t('results.newCup');
  return <RaceResults {...props} standings={standings} aside={aside} again={again} hasRetry={!awards} />;
}

export const cupView: FormatView<CupInfo> = {
  twist: ({ twist }) => twist && t(`twist.${twist}`),
  results: cupResults,
};
