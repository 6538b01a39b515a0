import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { InfoOf } from '../../shared/formats/index.js';
import { stageMedalTicks, type StageRun } from '../../shared/formats/tour/medals.js';
import {
  isStageOpen,
  medalCount,
  medalOn,
  medalsShort,
  nextStage,
  type Progress,
  STAGE_COUNT,
  TOUR_MEDALS,
  withRun,
  worldOfStage,
} from '../../shared/formats/tour/progress.js';
import { STAGES } from '../../shared/formats/tour/stages.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import type { ResultRow, Results } from '../../shared/protocol/messages.js';
import { paths } from '../../shared/protocol/urls.js';
import { isWin } from '../../shared/race/standings.js';
import { t } from '../languages/translate.js';
import { clockText, gapText, isolated, sentences } from '../languages/words.js';
import { withGhosts } from '../picture/ghost-rows.js';
import { ghostsRaced, stageGhost } from '../state/ghosts.js';
import { announcement } from '../state/messages.js';
import { go } from '../state/route.js';
import { playStage, restart } from '../state/solo.js';
import { latestProgress, noteRun, progress } from '../state/tour.js';
import { EarlyOffer, isBeaten, Offer, raceName, Retry, useOffer } from '../ui/helps/offer.js';
import { sidesViewOf } from '../ui/modes/index.js';
import { useKeys } from '../ui/parts/hooks.js';
import { MedalBadge } from '../ui/parts/medal.js';
import { Page } from '../ui/parts/page.js';
import { ResultsTable } from '../ui/results/results-table.js';
import { RaceResults } from '../ui/results/results.js';
import { Review } from '../ui/results/review.js';
import { SavedRace } from '../ui/results/saved-race.js';
import { SideRoutes, SidesTable } from '../ui/results/sides-results.js';
import type { ResultsProps } from '../ui/room-props.js';
import { MedalTimes } from '../ui/tour/medal-times.js';
import { stageLesson, stageTitle, worldLockText } from '../ui/tour/words.js';
import type { FormatView } from './view.js';

/** As this tab's last stage began. A run counts before its results are shown, and those compare it with what went before. */
let progressAtStart: Progress | undefined;

function headlineOf({ stage, medal }: StageRun, { rows, mode }: Results): string {
  const { name, champion, hunts } = STAGES[stage]!;
  if (medal > 0) return champion ? t('tour.beat', { name: t(`stage.${name}`) }) : t('tour.cleared');
  if (mode === 'hunt') return hunts ? t('tour.gotAway') : t('tour.notOut');
  const winner = rows.find(isWin);
  return winner
    ? t('results.theyWin', { prize: 'race', name: isolated(winner.entrant.name) })
    : t('tour.outOfTime');
}

function timeNote({ stage, ticks, medal, isAssisted }: StageRun, before: Progress): string {
  if (isAssisted && medal > 0) return t('assist.bronze');
  const best = before[stage]?.ticks ?? null;
  if (ticks === null) return best === null ? '' : t('tour.best', { time: clockText(best) });
  if (best === null || ticks === best) return t('tour.isBest');
  return t(ticks < best ? 'tour.newBest' : 'tour.offBest', { gap: gapText(ticks - best) });
}

/** What this run has opened, or else what there is to aim for. */
function prospect({ stage, ticks, medal, isAssisted }: StageRun, before: Progress, after: Progress): string {
  const opened = WORLD_NAMES.find(
    (world) => medalsShort(before, world) > 0 && medalsShort(after, world) === 0,
  );
  if (opened) return t('tour.opened', { world: t(`world.${opened}`) });
  if (medalCount(after) === STAGE_COUNT && medalCount(before) < STAGE_COUNT) return t('tour.allWon');
  const lock = stage + 1 < STAGE_COUNT && worldLockText(after, worldOfStage(stage + 1));
  if (lock) return lock;
  const held = medalOn(after, stage);
  if (medal === 0) return stageLesson(stage);
  const target = stageMedalTicks(stage, held + 1);
  if (target === null) return t('tour.hasTop');
  return isAssisted
    ? t('assist.forMore')
    : t('tour.medalAway', { medal: t(`medal.${TOUR_MEDALS[held]!}`), gap: gapText(ticks! - target) });
}

/** The stage after this one, or while that is shut, the one that Play vs bots would open. */
function onwardStage(stage: number, after: Progress): number | null {
  const onward = stage + 1 < STAGE_COUNT && isStageOpen(after, stage + 1) ? stage + 1 : nextStage(after);
  return onward === stage ? null : onward;
}

function StageResults({
  client,
  room,
  results,
  run,
  mine,
}: ResultsProps & { run: StageRun; mine: ResultRow }): VNode {
  const { stage, medal, ticks } = run;
  const before = useMemo(() => progressAtStart ?? progress.peek(), []);
  const after = withRun(before, run);
  const view = sidesViewOf(results.mode);
  const rows = useMemo(() => withGhosts(results.rows, ghostsRaced(room.code, results.serial), false), []);
  const title = headlineOf(run, results);
  const isOffered = useOffer(run, raceName(room, results.serial));
  const won = TOUR_MEDALS[medal - 1];
  useEffect(() => {
    noteRun(client.greeting.profile, run);
    announcement.value = sentences(
      title,
      won && t('tour.spokenMedal', { medal: t(`medal.${won}`) }),
      timeNote(run, before),
      isOffered && t('assist.offer'),
    );
  }, []);
  useKeys((code) => code === 'KeyR' && restart(client));

  const onward = onwardStage(stage, after);
  const leadsOn = medal > 0 && onward !== null;
  const toMap = (): void => {
    client.leave();
    go(paths.tour);
  };
  const retryButton = (
    <button class={leadsOn ? undefined : 'primary'} onClick={() => restart(client)}>
      {t('tour.retry')}
    </button>
  );
  const onwardButton = onward !== null && (
    <button class={leadsOn ? 'primary' : undefined} onClick={() => playStage(client, onward)}>
      {onward !== stage + 1
        ? t('tour.playStage', { stage: onward + 1 })
        : medalOn(after, stage) > 0
          ? t('tour.nextStage')
          : t('tour.skip')}
    </button>
  );
  const actions = (
    <>
      <p class="hint">{onward !== null && t('tour.nextIs', { stage: stageTitle(onward) })}</p>
      {leadsOn ? retryButton : onwardButton}
      {leadsOn ? onwardButton : retryButton}
    </>
  );
  const tools = (
    <button class="quiet" onClick={toMap}>
      {t('home.tourMap')}
    </button>
  );
  return (
    <Page class="results" title={title} tools={tools} actions={actions}>
      <div class="column">
        {isOffered && <Offer client={client} />}
        <section class="card" aria-label={t('tour.yourRun')}>
          <h2>{stageTitle(stage)}</h2>
          <div class="award">
            <MedalBadge medal={won} />
            <div>
              <p class={`award-name ${won ?? ''}`}>
                {won ? t(`medal.${won}`) : t('tour.noMedal')}{' '}
                {ticks !== null && <span>{clockText(ticks)}</span>}
              </p>
              <p>{timeNote(run, before)}</p>
              <p class="hint">{prospect(run, before, after)}</p>
            </div>
          </div>
          <MedalTimes stage={stage} won={medalOn(after, stage)} />
          {run.isAssisted && !isOffered && <Retry client={client} withHelp={false} />}
        </section>
        <section class="card" aria-label={t('results.places')}>
          {view ? (
            <SidesTable rows={rows} mode={results.mode} view={view} ownIds={[mine.entrant.id]} />
          ) : (
            <ResultsTable rows={rows} ownIds={[mine.entrant.id]} hasPoints={false} />
          )}
          <SavedRace room={room} mine={mine} unsavedNote={t('results.unsavedStage')} />
        </section>
      </div>
      <div class="column">
        {view ? (
          <SideRoutes results={results} view={view} mine={mine} />
        ) : (
          <Review results={results} first={mine} />
        )}
      </div>
    </Page>
  );
}

export const stageView: FormatView<InfoOf<'stage'>> = {
  occasion: ({ stage }) => ({ title: stageTitle(stage), advice: stageLesson(stage) }),

  aside: (props, { stage }) => isBeaten(props.race) && <EarlyOffer {...props} stage={stage} />,

  async ghosts({ stage }) {
    progressAtStart = await latestProgress();
    const best = progressAtStart[stage];
    const ghost = best && (await stageGhost(stage, best, t('race.ownGhost')));
    return ghost ? [ghost] : [];
  },

  /** A watcher gets the usual results. */
  results(props) {
    const { stageRun, rows } = props.results;
    const mine = rows.find(({ entrant }) => entrant.id === props.client.me.value?.id);
    return stageRun && mine ? (
      <StageResults {...props} run={stageRun} mine={mine} />
    ) : (
      <RaceResults {...props} />
    );
  },
};
