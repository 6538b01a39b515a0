import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { themeOf } from '../../../shared/formats/daily.js';
import { daysAfter } from '../../../shared/base/days.js';
import type { BoardEntry, DailyBoard } from '../../../shared/protocol/daily.js';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import { paths } from '../../../shared/protocol/urls.js';
import { helpsIn, isAssisted } from '../../../shared/race/helps.js';
import { MEDALS, medalTicks } from '../../../shared/race/medals.js';
import { WORLD_LOOKS } from '../../art/worlds.js';
import { t } from '../../languages/translate.js';
import { clockText, ordinal, refusalText } from '../../languages/words.js';
import { asRefusal } from '../../net/api.js';
import { loadBoard } from '../../state/archive.js';
import { sendNameToBoards } from '../../state/board-name.js';
import { launch } from '../../state/launch.js';
import { IS_CLASSROOM_SERVER } from '../../state/build.js';
import { persona, preferences } from '../../state/preferences.js';
import { AssistButton, AssistDialog } from '../helps/assist-button.js';
import { Who } from '../parts/avatar.js';
import { Select } from '../parts/fields.js';
import { useLoaded, useTicker } from '../parts/hooks.js';
import { Icon } from '../parts/icon.js';
import { MazeFigure } from '../parts/maze-figure.js';
import { YouAre } from '../moderation/own-name.js';
import { MedalBadge } from '../parts/medal.js';
import { Link, Notice, Page } from '../parts/page.js';
import { NameField } from '../parts/persona.js';
import { Calendar } from './calendar.js';
import { OwnDay } from './own-day.js';
import { termsText } from './words.js';
import '../../styles/daily.css';

const CLOCK_MS = 10_000;

function Times({ board: { top, mine, maze } }: { board: DailyBoard }): VNode {
  const isMine = (entry: BoardEntry): boolean => entry.replayId === mine?.replayId;
  const canWatch = maze !== null || mine !== null;
  const own = mine && IS_CLASSROOM_SERVER ? { ...persona(), name: mine.name } : persona();
  useEffect(() => (mine && mine.name !== own.name ? sendNameToBoards() : undefined), [mine]);
  return (
    <table aria-label={t('daily.board')}>
      <thead>
        <tr>
          <th aria-label={t('daily.rank')}>#</th>
          <th class="grow">{t('common.racer')}</th>
          <th>{t('race.time')}</th>
          {canWatch && <th>{t('daily.replay')}</th>}
        </tr>
      </thead>
      <tbody>
        {(mine && !top.some(isMine) ? [...top, mine] : top).map((entry) => (
          <tr key={entry.replayId} class={isMine(entry) ? 'me' : undefined}>
            <td class={`place place-${entry.rank}`}>{entry.rank}</td>
            <td class="grow">
              <Who person={isMine(entry) ? own : entry} />
            </td>
            <td>{clockText(entry.ticks)}</td>
            {canWatch && (
              <td>
                <Link to={paths.replay(entry.replayId)}>{t('daily.watch')}</Link>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Medals({ board: { parTicks, terms } }: { board: DailyBoard }): VNode {
  return (
    <dl class="figures medals">
      {MEDALS.map((medal) => (
        <div key={medal} class={medal}>
          <dt>{t(`medal.${medal}`)}</dt>
          <dd>
            <MedalBadge medal={medal} />
            {clockText(medalTicks(medal, parTicks, terms.fog))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function DaysMaze({ board: { maze, terms } }: { board: DailyBoard }): VNode {
  const layout = useMemo(
    () => maze !== null && { ...decodeLayout(maze), world: terms.world },
    [maze, terms.world],
  );
  if (layout) return <MazeFigure layout={layout} label={t('daily.figure')} />;
  return (
    <p class="fogged-maze" style={{ background: WORLD_LOOKS[terms.world].backdrop }}>
      <Icon name="fog" />
      {t('daily.hidden')}
    </p>
  );
}

function TimeLeft({ board }: { board: DailyBoard }): VNode {
  useTicker(CLOCK_MS);
  const endsAtMs = useMemo(() => Date.now() + board.nextInMs, [board]);
  const minutes = Math.max(1, Math.ceil((endsAtMs - Date.now()) / 60_000));
  return (
    <p class="hint">
      {t('daily.next', {
        terms: termsText(themeOf(daysAfter(board.today, 1))),
        hours: Math.floor(minutes / 60),
        minutes: minutes % 60,
      })}
    </p>
  );
}

function Day({ board, onDay }: { board: DailyBoard; onDay: (day: string) => void }): VNode {
  const { day, today, terms, mine, total, days } = board;
  const isToday = day === today;
  const isChoosingHelps = useSignal(false);
  const helps = helpsIn({ helps: preferences.helps.value }, terms.fog);
  const counts = isToday && !isAssisted({ relaxed: preferences.relaxed.value }, { helps });
  const actions = (
    <>
      {counts ? (
        <TimeLeft board={board} />
      ) : (
        <p class="hint">{t(isToday ? 'daily.assisted' : 'daily.closed')}</p>
      )}
      <AssistButton isOpen={isChoosingHelps} />
      <button class="primary" onClick={() => launch({ daily: true, ...(!isToday && { day }) })}>
        {counts ? t('daily.race') : t('daily.practise')}
      </button>
    </>
  );
  return (
    <Page class="daily" title={t('home.daily')} actions={actions}>
      <section class="card" aria-label={t('daily.maze')}>
        <h2>
          {termsText(terms)} <small>{terms.twist && t(`twistBlurb.${terms.twist}`)}</small>
        </h2>
        <DaysMaze board={board} />
        <Medals board={board} />
      </section>
      <section class="card" aria-label={t('daily.yourDays')}>
        <h2>{isToday ? t('daily.youToday') : t('daily.youOn', { day })}</h2>
        <OwnDay board={board} />
        <Calendar board={board} onDay={onDay} />
      </section>
      <section class="card" aria-label={t('daily.times')}>
        <div class="fields">
          <Select
            label={t('daily.day')}
            value={day}
            options={days.includes(day) ? days : [...days, day]}
            nameOf={(each) => (each === today ? t('daily.today') : each)}
            onChange={onDay}
          />
          {!IS_CLASSROOM_SERVER && (
            <label class="field">
              <span>{t('persona.yourName')}</span>
              <NameField />
            </label>
          )}
        </div>
        {IS_CLASSROOM_SERVER && mine && (
          <p>
            <YouAre name={mine.name} />
          </p>
        )}
        <h2>{mine ? t('daily.youAre', { place: ordinal(mine.rank), count: total }) : t('daily.top')}</h2>
        {total > 0 ? (
          <Times board={board} />
        ) : (
          <p class="hint">{isToday ? t('daily.beFirst') : t('daily.nobody')}</p>
        )}
        <p class="hint">{t('daily.rules')}</p>
      </section>
      <AssistDialog isOpen={isChoosingHelps} />
    </Page>
  );
}

export function DailyPage(): VNode {
  const wanted = useSignal<{ day?: string }>({});
  const { value: board, error } = useLoaded(() => loadBoard(wanted.value.day), wanted.value);
  // A page that is left open moves on at midnight. A sleeping device's timer may miss that, so waking counts too.
  useEffect(() => {
    const reload = (): void => {
      if (!document.hidden) wanted.value = { ...wanted.value };
    };
    const timer = board && setTimeout(reload, board.nextInMs);
    document.addEventListener('visibilitychange', reload);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', reload);
    };
  }, [board, wanted]);
  // The day before stays up while the next is fetched, so that its picker keeps the focus.
  const shown = useRef(board);
  shown.current = error === undefined ? (board ?? shown.current) : undefined;
  const choose = (day: string): void => void (wanted.value = day === shown.current?.today ? {} : { day });
  if (shown.current) return <Day board={shown.current} onDay={choose} />;
  if (error === undefined) return <Notice waiting title={t('home.daily')} text={t('daily.fetching')} />;
  return (
    <Notice title={t('daily.noBoard')} text={refusalText(asRefusal(error))}>
      <button class="primary" onClick={() => (wanted.value = {})}>
        {t('common.tryAgain')}
      </button>
    </Notice>
  );
}
