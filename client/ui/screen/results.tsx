import type { VNode } from 'preact';
import type { CupInfo } from '../../../shared/formats/cup/cup.js';
import { isMatchOver, type Outcome, outcomeOf } from '../../../shared/formats/match.js';
import type { Results } from '../../../shared/protocol/messages.js';
import { FinalNext } from '../../formats/cup/break.js';
import { Ceremony } from '../../formats/cup/ceremony.js';
import { CupStandings } from '../../formats/cup/standings.js';
import { formatView } from '../../formats/index.js';
import { t } from '../../languages/translate.js';
import { sidesViewOf } from '../modes/index.js';
import { useTicker } from '../parts/hooks.js';
import { headline } from '../results/headline.js';
import { Podium } from '../results/podium.js';
import { SideRoutes } from '../results/sides-results.js';
import { Interval } from './interval.js';
import { matchSections, onPodium, raceSections } from './result-lines.js';
import { Fit, Roll } from './roll.js';
import type { ScreenProps } from './screen-client.js';
import { Tally } from './vote.js';

const CLOCK_MS = 250;
/** The narrow column has room for this many lines in type that can be read. */
const MOST_BESIDE = 10;

interface ScreenResultsProps extends ScreenProps {
  results: Results;
}

/** When the next round starts by itself. */
function NextRound({
  screen,
  room: { phase },
  series,
}: ScreenProps & { series: 'cup' | 'run' }): VNode | null {
  useTicker(CLOCK_MS);
  if (phase.name !== 'results' || phase.nextAtMs === undefined) return null;
  const seconds = Math.max(1, Math.ceil(((phase.nextAtMs ?? 0) - screen.serverMs) / 1000));
  return (
    <p class="tv-next" role="timer">
      {t(phase.nextAtMs === null ? 'cup.onHold' : 'cup.nextIn', { series, seconds })}
    </p>
  );
}

function MatchCard({ screen, room, most }: ScreenProps & { most?: number }): VNode {
  const { roundsPlayed: round, rounds } = room.match;
  return (
    <section class="card">
      <h2>{isMatchOver(room.match) ? t('cup.final') : t('cup.after', { round, rounds })}</h2>
      <Roll
        label={t('common.standings')}
        sections={matchSections(room, most)}
        emotes={screen.chat.emotes.value}
      />
    </section>
  );
}

function CupBreak({
  cup,
  results,
  title,
  ...props
}: ScreenResultsProps & { cup: CupInfo; title: string }): VNode {
  const { room } = props;
  const { roundsPlayed: round, rounds } = room.match;
  const aside = (
    <>
      {cup.vote ? <Tally room={room} vote={cup.vote} /> : <FinalNext />}
      <NextRound {...props} series="cup" />
    </>
  );
  return (
    <Interval {...props} state="break" title={title} aside={aside}>
      <section class="card">
        <h2>{t('cup.after', { round, rounds })}</h2>
        <Fit count={room.scores.length}>
          <CupStandings room={room} cup={cup} rows={results.rows} />
        </Fit>
      </section>
    </Interval>
  );
}

/** What stands beside the places: the match so far, a side's routes, or the podium. */
function Beside({ results, outcome, ...props }: ScreenResultsProps & { outcome: Outcome }): VNode | null {
  const view = sidesViewOf(results.mode);
  if (outcome.of === 'race' && props.room.match.rounds > 1)
    return <MatchCard {...props} most={MOST_BESIDE} />;
  if (outcome.of === 'race' && view) return <SideRoutes results={results} view={view} />;
  if (outcome.winners.length === 0) return null;
  return (
    <section class="card tv-podium">
      <Podium placed={onPodium(outcome.placed)} />
    </section>
  );
}

export function ScreenResults({ results, ...props }: ScreenResultsProps): VNode {
  const { screen, room } = props;
  const { format } = room;
  const cup = format.name === 'cup' && room.match.rounds > 1 ? format : null;
  const outcome = outcomeOf(results.rows, room.scores, room.match);
  const view = outcome.of === 'race' ? sidesViewOf(results.mode) : null;
  const title =
    view?.headline(results, undefined) ?? headline(outcome, results.rows.length, undefined, cup !== null);
  if (results.awards)
    return (
      <Interval {...props} state="ceremony" title={title} aside={<MatchCard {...props} most={MOST_BESIDE} />}>
        <Ceremony outcome={{ ...outcome, placed: onPodium(outcome.placed) }} awards={results.awards} />
      </Interval>
    );
  if (cup?.vote || cup?.waits) return <CupBreak {...props} results={results} cup={cup} title={title} />;
  const subtitle = formatView(format).occasion?.(format).title ?? view?.summary(results, room);
  const aside = (
    <>
      <Beside {...props} results={results} outcome={outcome} />
      <NextRound {...props} series={cup ? 'cup' : 'run'} />
    </>
  );
  return (
    <Interval {...props} state="results" title={title} subtitle={subtitle} aside={aside}>
      {outcome.of === 'match' ? (
        <MatchCard {...props} />
      ) : (
        <section class="card tv-places">
          <Roll
            label={t('results.title')}
            sections={raceSections(results)}
            emotes={screen.chat.emotes.value}
          />
        </section>
      )}
    </Interval>
  );
}
