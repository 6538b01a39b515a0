import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { outcomeOf } from '../../../shared/formats/match.js';
import { t } from '../../languages/translate.js';
import { withGhosts } from '../../picture/ghost-rows.js';
import { ghostsRaced } from '../../state/ghosts.js';
import { Relaxed } from '../helps/marks.js';
import { Chat } from '../lobby/chat.js';
import { Handicaps } from '../lobby/handicaps.js';
import { hasSidesToShow, Sides } from '../lobby/sides.js';
import { sidesViewOf } from '../modes/index.js';
import type { ResultsProps } from '../room-props.js';
import { CsvButton } from './csv-button.js';
import { Players, RaceTable, Routes } from './details.js';
import { ghostVerdict } from './ghost-verdict.js';
import { MatchTable } from './match.js';
import { Podium } from './podium.js';
import { type PageParts, ResultsPage } from './results-page.js';
import { SavedRace } from './saved-race.js';

/** What a format may change of the usual results. */
interface Parts extends PageParts {
  /** It stands under the table, in place of the podium and of a word on the ghost. */
  verdict?: ComponentChildren;
  aside?: ComponentChildren;
}

export function RaceResults(props: ResultsProps & Parts): VNode {
  const { client, room, results, verdict, aside } = props;
  const myId = client.me.value?.id;
  const mine = results.rows.find(({ entrant }) => entrant.id === myId);
  const ghosts = useMemo(() => (mine ? ghostsRaced(room.code, results.serial) : []), []);
  // Against other racers, a ghost is shown but takes nobody's place.
  const isGhostRace = ghosts.length > 0 && results.rows.length === 1;
  const rows = withGhosts(results.rows, ghosts, isGhostRace);
  const [ghostTitle, ghostNote] = mine && ghosts[0] && !verdict ? ghostVerdict(mine, ghosts[0]) : [];
  const outcome = outcomeOf(results.rows, room.scores, room.match);
  const podium = isGhostRace ? rows : outcome.placed;
  const hasPodium =
    !verdict &&
    (!sidesViewOf(results.mode) || outcome.of === 'match') &&
    (isGhostRace ? rows.some(({ finishTick }) => finishTick !== null) : outcome.winners.length > 0);
  const hasCompany = room.members.length > 1;
  return (
    <ResultsPage {...props} title={props.title ?? (isGhostRace ? ghostTitle : undefined)} placed={podium}>
      <div class="column">
        <section class="card" aria-label={t('results.places')}>
          {hasPodium && <Podium placed={podium} />}
          <RaceTable {...props} rows={rows} />
          {results.relaxed && <Relaxed text={t('helps.pace')} />}
          {ghostNote && <p class="summary">{ghostNote}</p>}
          {verdict}
          <SavedRace room={room} mine={mine} />
          <CsvButton {...props} />
          <Handicaps client={client} room={room} />
        </section>
        <Players client={client} room={room} />
      </div>
      <div class="column">
        {(room.match.rounds > 1 || (hasCompany && room.raceCount > 1)) && (
          <section class="card match">
            <MatchTable room={room} ownIds={client.ownIds.value} />
          </section>
        )}
        {aside}
        {hasSidesToShow(room) && (
          <section class="card" aria-label={t('results.nextSides')}>
            <h2>{t('results.nextRound')}</h2>
            <Sides client={client} room={room} />
          </section>
        )}
        <Routes results={results} mine={mine} />
        {hasCompany && <Chat client={client} />}
      </div>
    </ResultsPage>
  );
}
