import type { DayTerms } from '../../../shared/formats/daily.js';
import type { DailyBoard, OwnEntry } from '../../../shared/protocol/daily.js';
import { type Medal, medalFor } from '../../../shared/race/medals.js';
import { t } from '../../languages/translate.js';
import { clockText, ordinal } from '../../languages/words.js';

const MEDAL_SIGNS: Record<Medal, string> = { gold: '🥇', silver: '🥈', bronze: '🥉' };

export function termsText({ world, twist }: Pick<DayTerms, 'world' | 'twist'>): string {
  const name = t(`world.${world}`);
  return twist ? t('daily.terms', { world: name, twist: t(`twist.${twist}`) }) : name;
}

/** For pasting into a chat. It holds times and places, and nothing of the maze or of a route. */
export function shareText(
  { day, terms, parTicks, total, streak, today }: DailyBoard,
  mine: OwnEntry,
  url: string,
): string {
  const timed = (ticks: number): string => {
    const medal = medalFor(ticks, parTicks, terms.fog);
    return `${medal ? MEDAL_SIGNS[medal] : '🏁'} ${clockText(ticks)}`;
  };
  const { ticks, firstTicks, rank } = mine;
  const time = timed(ticks);
  const times =
    firstTicks === null
      ? time
      : t(firstTicks === ticks ? 'daily.shareFirst' : 'daily.shareBoth', { time, first: timed(firstTicks) });
  const flame = day === today && streak > 1 ? ` · 🔥 ${t('daily.days', { count: streak })}` : '';
  return [
    `Mazerush ${day} · ${termsText(terms)}`,
    times,
    t('daily.sharePlace', { place: ordinal(rank), count: total }) + flame,
    url,
  ].join('\n');
}
