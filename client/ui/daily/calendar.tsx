import type { VNode } from 'preact';
import { calendarAround } from '../../../shared/days.js';
import type { DailyBoard } from '../../../shared/protocol/daily.js';
import { Icon } from '../parts/icon.js';
import { MedalBadge } from '../parts/medal.js';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export function Calendar({ board, onDay }: { board: DailyBoard; onDay: (day: string) => void }): VNode {
  const { day: shown, today, days, medals } = board;
  return (
    <div class="calendar" role="group" aria-label="Your medals">
      {WEEKDAYS.map((name) => (
        <small key={name} aria-hidden="true">
          {name}
        </small>
      ))}
      {calendarAround(shown, today).map((day) => {
        const medal = medals[day];
        const hasRaced = day in medals;
        return (
          <button
            key={day}
            class={day === today ? 'today' : undefined}
            aria-label={hasRaced ? `${day}, ${medal ?? 'finished'}` : day}
            aria-pressed={day === shown}
            disabled={!hasRaced && !days.includes(day)}
            onClick={() => onDay(day)}
          >
            <span>{Number(day.slice(-2))}</span>
            {medal ? <MedalBadge medal={medal} /> : hasRaced && <Icon name="tick" />}
          </button>
        );
      })}
    </div>
  );
}
