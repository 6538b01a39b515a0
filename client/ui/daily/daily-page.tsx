import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { BoardEntry, DailyBoard } from '../../../shared/protocol/daily.js';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import { paths } from '../../../shared/protocol/urls.js';
import { checkLevel } from '../../../shared/race/level.js';
import { MEDALS, medalTicks } from '../../../shared/race/medals.js';
import { asRefusal } from '../../net/api.js';
import { loadBoard } from '../../state/archive.js';
import { launch } from '../../state/launch.js';
import { Who } from '../parts/avatar.js';
import { Select } from '../parts/fields.js';
import { useLoaded } from '../parts/hooks.js';
import { Icon } from '../parts/icon.js';
import { MazeFigure } from '../parts/maze-figure.js';
import { Link, Notice, Page } from '../parts/page.js';
import { NameField } from '../parts/persona.js';
import { capitalised, clockText, ordinal } from '../words.js';

function Times({ board: { top, mine } }: { board: DailyBoard }): VNode {
  const isMine = (entry: BoardEntry): boolean => entry.replayId === mine?.replayId;
  return (
    <table aria-label="Daily board">
      <thead>
        <tr>
          <th aria-label="Rank">#</th>
          <th class="grow">Racer</th>
          <th>Time</th>
          <th>Replay</th>
        </tr>
      </thead>
      <tbody>
        {(mine && !top.some(isMine) ? [...top, mine] : top).map((entry) => (
          <tr key={entry.replayId} class={isMine(entry) ? 'me' : undefined}>
            <td class={`place place-${entry.rank}`}>{entry.rank}</td>
            <td class="grow">
              <Who person={entry} />
            </td>
            <td>{clockText(entry.ticks)}</td>
            <td>
              <Link to={paths.replay(entry.replayId)}>Watch</Link>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Medals({ parTicks }: { parTicks: number }): VNode {
  return (
    <dl class="figures medals">
      {MEDALS.map((medal) => (
        <div key={medal} class={`medal ${medal}`}>
          <dt>{capitalised(medal)}</dt>
          <dd>
            <Icon name="medal" />
            {clockText(medalTicks(medal, parTicks, false))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Day({ board, onDay }: { board: DailyBoard; onDay: (day: string) => void }): VNode {
  const { day, today, maze, mine, total, nextInMs } = board;
  const level = useMemo(() => checkLevel(decodeLayout(maze)), [maze]);
  const minutes = Math.ceil(nextInMs / 60_000);
  const isToday = day === today;
  const actions = (
    <>
      <p class="hint">
        {isToday
          ? `A new maze comes in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`
          : 'This day is closed.'}
      </p>
      <button
        class="primary"
        onClick={() => launch(isToday ? { daily: true } : { solo: true, settings: { customMaze: maze } })}
      >
        {isToday ? 'Race today’s maze' : 'Practise this maze'}
      </button>
    </>
  );
  return (
    <Page class="daily" title="Daily race" actions={actions}>
      <section class="card" aria-label="Times">
        <div class="fields">
          <Select
            label="Day (UTC)"
            value={day}
            options={board.days}
            nameOf={(each) => (each === today ? 'Today' : each)}
            onChange={onDay}
          />
          <label class="field">
            <span>Your name</span>
            <NameField />
          </label>
        </div>
        <h2>{mine ? `You are ${ordinal(mine.rank)} of ${total}` : 'Top times'}</h2>
        {total > 0 ? (
          <Times board={board} />
        ) : (
          <p class="hint">{isToday ? 'Nobody has set a time yet. Be the first!' : 'Nobody set a time.'}</p>
        )}
        <Medals parTicks={level.parTicks} />
        <p class="hint">
          Race as often as you like, beside the ghosts of your best run and the leader’s. Your best time
          counts.
        </p>
      </section>
      <section class="card" aria-label="Maze">
        <h2>
          One maze for everyone <small>par {clockText(level.parTicks)}</small>
        </h2>
        <MazeFigure layout={level} label="The day's maze" />
      </section>
    </Page>
  );
}

export function DailyPage(): VNode {
  const wanted = useSignal<{ day?: string }>({});
  const { value: board, error } = useLoaded(() => loadBoard(wanted.value.day), wanted.value);
  // The day before stays up while the next is fetched, so that its picker keeps the focus.
  const shown = useRef(board);
  shown.current = error === undefined ? (board ?? shown.current) : undefined;
  if (shown.current) return <Day board={shown.current} onDay={(day) => (wanted.value = { day })} />;
  if (error === undefined) return <Notice waiting title="Daily race" text="Fetching the board…" />;
  return (
    <Notice title="No board right now" text={asRefusal(error).message}>
      <button class="primary" onClick={() => (wanted.value = {})}>
        Try again
      </button>
    </Notice>
  );
}
