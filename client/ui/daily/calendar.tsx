import type { VNode } from 'preact';
import { calendarAround } from '../../../shared/base/days.js';
import type { DailyBoard } from '../../../shared/protocol/daily.js';
import { language, t } from '../../languages/translate.js';
import { Icon } from '../parts/icon.js';
import { MedalBadge } from '../parts/medal.js';

export function Calendar({ board, onDay }: { board: DailyBoard; onDay: (day: string) => void }): VNode {
  const { day: shown, today, days, medals } = board;
  const weeks = calendarAround(shown, today);
  const weekday = new Intl.DateTimeFormat(language.value, { weekday: 'short', timeZone: 'UTC' });
  return (
    <div class="calendar" role="group" aria-label={t('daily.yourMedals')}>
      {weeks.slice(0, 7).map((day) => (
        <small key={day} aria-hidden="true">
          {weekday.format(Date.parse(day))}
        </small>
      ))}
      {weeks.map((day) => {
        const medal = medals[day];
        const hasRaced = day in medals;
        return (
          <button
            key={day}
            class={day === today ? 'today' : undefined}
            aria-label={hasRaced ? t('daily.dayRaced', { day, medal: medal ?? 'none' }) : day}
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
