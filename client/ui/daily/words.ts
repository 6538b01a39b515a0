import type { DailyTwistName, DayTerms } from '../../../shared/daily.js';
import type { DailyBoard, OwnEntry, Practice } from '../../../shared/protocol/daily.js';
import { type Medal, medalFor } from '../../../shared/race/medals.js';
import { TWIST_WORDS } from '../party-words.js';
import { capitalised, clockText, ordinal } from '../words.js';

export const DAILY_TWIST_BLURBS: Record<DailyTwistName, string> = {
  sprint: TWIST_WORDS.sprint.blurb,
  turbo: TWIST_WORDS.turbo.blurb,
  swarm: TWIST_WORDS.swarm.blurb,
  hoard: 'Six keys to collect',
  fog: TWIST_WORDS.fog.blurb,
  marathon: 'A large maze, and a long way',
  frenzy: 'The chasers are nearly as fast as you',
};

export const PRACTICE_REASONS: Record<Practice, string> = {
  paused: 'A paused run does not go on the board.',
  'day-over': 'This day is over, so the run does not go on its board.',
};

const MEDAL_SIGNS: Record<Medal, string> = { gold: '🥇', silver: '🥈', bronze: '🥉' };

export function termsText({ world, twist }: Pick<DayTerms, 'world' | 'twist'>): string {
  return twist ? `${capitalised(world)} ${capitalised(twist)}` : capitalised(world);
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
  const first =
    firstTicks === null
      ? ''
      : firstTicks === ticks
        ? ' on the first finish'
        : ` (first ${timed(firstTicks)})`;
  const flame = day === today && streak > 1 ? ` · 🔥 ${streak} days` : '';
  return [
    `Mazerush ${day} · ${termsText(terms)}`,
    timed(ticks) + first,
    `${ordinal(rank)} of ${total}${flame}`,
    url,
  ].join('\n');
}
