import type { VNode } from 'preact';
import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import { placesBy } from '../../../shared/formats/match.js';
import { t } from '../../languages/translate.js';
import { ordinal } from '../../languages/words.js';
import { Icon } from '../../ui/parts/icon.js';
import type { ResultsProps } from '../../ui/room-props.js';
import { CupScreen } from './screen.js';
import { CupStandings } from './standings.js';
import { Vote } from './vote.js';

export function FinalNext(): VNode {
  return (
    <section class="card final-next" aria-label={t('cup.theFinal')}>
      <Icon name="cup" />
      <h2>{t('cup.finalNext')}</h2>
      <p>{t('cup.finalRule')}</p>
    </section>
  );
}

/** Between two rounds: the standings moving, and what comes next. */
export function CupBreak({ cup, ...props }: ResultsProps & { cup: CupInfo }): VNode {
  const { client, room, results } = props;
  const { roundsPlayed: round, rounds } = room.match;
  const myId = client.soleId.value;
  const mine = placesBy(room.scores, 'matchPoints').find(({ entrant }) => entrant.id === myId);
  return (
    <CupScreen {...props} class="cup-break" again={t(cup.waits ? 'cup.startFinal' : 'results.nextRound')}>
      <section class="card standings" tabIndex={0} aria-label={t('cup.title')}>
        <h2>
          {t('cup.after', { round, rounds })}{' '}
          {mine && <small>{t('cup.youAre', { place: ordinal(mine.place) })}</small>}
        </h2>
        <CupStandings room={room} cup={cup} rows={results.rows} ownIds={client.ownIds.value} />
      </section>
      {cup.vote ? <Vote client={client} room={room} vote={cup.vote} /> : <FinalNext />}
    </CupScreen>
  );
}
