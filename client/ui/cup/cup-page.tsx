import type { VNode } from 'preact';
import { championsOf, type CupRound, type ShownCup } from '../../../shared/formats/cup/record.js';
import type { Outcome } from '../../../shared/formats/match.js';
import { paths } from '../../../shared/protocol/urls.js';
import { Ceremony } from '../../formats/cup/ceremony.js';
import { language, t } from '../../languages/translate.js';
import { refusalText } from '../../languages/words.js';
import { asRefusal, callApi } from '../../net/api.js';
import { BASE } from '../../state/route.js';
import { namesText } from '../group/words.js';
import { Who } from '../parts/avatar.js';
import { useLoaded } from '../parts/hooks.js';
import { Link, Notice, Page } from '../parts/page.js';
import { useCopyLink } from '../parts/share.js';
import { headline } from '../results/headline.js';
import '../../styles/results.css';
import '../../styles/cup.css';

function Standings({ cup: { standings } }: { cup: ShownCup }): VNode {
  return (
    <table aria-label={t('cup.final')}>
      <thead>
        <tr>
          <th aria-label={t('common.place')}>#</th>
          <th class="grow">{t('common.racer')}</th>
          <th>{t('cupPage.before')}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ entrant, place, points }) => (
          <tr key={entrant.id}>
            <td class={`place place-${place}`}>{place}</td>
            <td class="grow">
              <Who person={entrant} />
            </td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Round({
  cup,
  round: { number, replayId, world, twist, winnerIds },
}: {
  cup: ShownCup;
  round: CupRound;
}): VNode {
  const winners = cup.standings.map(({ entrant }) => entrant).filter(({ id }) => winnerIds.includes(id));
  const title = [
    t('results.round', { round: number }),
    t(`world.${world}`),
    ...(twist ? [t(`twist.${twist}`)] : []),
  ];
  return (
    <li>
      <div>
        <b>{title.join(' · ')}</b>
        <p class="hint">{t('cupPage.wonBy', { names: namesText(winners), count: winners.length })}</p>
      </div>
      {cup.replayIds.includes(replayId) ? (
        <Link class="button" to={paths.replay(replayId)}>
          {t('results.watchReplay')}
        </Link>
      ) : (
        <small class="hint">{t('cupPage.noReplay')}</small>
      )}
    </li>
  );
}

export function CupPage({ id }: { id: string }): VNode {
  const { value: cup, error } = useLoaded(() => callApi<ShownCup>(BASE, paths.cupRecord(id)), id);
  const copyLink = useCopyLink();
  if (error !== undefined) return <Notice title={t('cupPage.none')} text={refusalText(asRefusal(error))} />;
  if (!cup) return <Notice waiting title={t('cup.title')} text={t('common.loading')} />;
  const { roomName, finishedMs, standings, awards, rounds } = cup;
  const outcome: Outcome = {
    of: 'match',
    placed: standings,
    winners: championsOf(cup),
  };
  return (
    <Page
      class="results cup"
      title={
        outcome.winners.length > 1
          ? t('cupPage.shared', { names: namesText(outcome.winners) })
          : headline(outcome, standings.length, undefined, true)
      }
      actions={
        <>
          <p class="hint">
            {roomName !== null && (
              <>
                <bdi translate={false}>{roomName}</bdi>
                {' · '}
              </>
            )}
            {new Date(finishedMs).toLocaleDateString(language.value, { dateStyle: 'long' })}
          </p>
          <button class="accent" onClick={() => copyLink(paths.cup(id))}>
            {t('common.copyLink')}
          </button>
        </>
      }
    >
      <Ceremony outcome={outcome} awards={awards} />
      <div class="column">
        <section class="card">
          <h2>{t('cup.final')}</h2>
          <Standings cup={cup} />
          <p class="hint">{t('cupPage.byFinal')}</p>
        </section>
      </div>
      <div class="column">
        <section class="card" aria-label={t('lobby.rounds')}>
          <h2>{t('lobby.rounds')}</h2>
          <ul class="cup-rounds">
            {rounds.map((round) => (
              <Round key={round.number} cup={cup} round={round} />
            ))}
          </ul>
        </section>
      </div>
    </Page>
  );
}
