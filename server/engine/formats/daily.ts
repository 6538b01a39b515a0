import { dayOf, isBoardClosed } from '../../../shared/base/days.js';
import type { DailyInfo, Practice } from '../../../shared/formats/daily.js';
import { helpsIn, isAssisted } from '../../../shared/race/helps.js';
import { MAX_RACERS } from '../../../shared/race/rules.js';
import { parFor } from '../../../shared/routes/plan.js';
import type { Room } from '../room/room.js';
import type { Format } from './format.js';

/** Why a run that started now would be practice. */
function practiceFor({ format, settings, members }: Room<DailyInfo>, today: string): Practice | undefined {
  if (format.day < today) return 'day-over';
  const racers = members.filter(({ role }) => role === 'racer');
  return racers.some((racer) => isAssisted(settings, { helps: helpsIn(racer, settings.fog) }))
    ? 'assisted'
    : undefined;
}

/** One day's race, which is the same for everyone and goes on that day's board. */
export const daily: Format<DailyInfo> = {
  allows: { settings: false, people: MAX_RACERS, standIns: false, freePause: false },
  info: ({ format }) => format,

  prepare: (room, { dateMs }) => ({
    ...room,
    format: { ...room.format, practice: practiceFor(room, dayOf(dateMs())) },
  }),

  /** A day keeps the rules that it began with, and the bots' dice fall the same for everyone. */
  plan({ format: { day, terms } }, usual) {
    const level = { ...usual.level, rulesVersion: terms.rulesVersion, rules: terms.rules };
    return { seed: day, level: { ...level, parTicks: parFor(level, level.keys.length) } };
  },

  afterPause: (state) => ({ ...state, practice: state.practice ?? 'paused' }),

  finish({ format }, { results: { rows }, record }, { dateMs }) {
    const { day } = format;
    const practice = format.practice ?? (isBoardClosed(day, dateMs()) ? 'day-over' : undefined);
    const runs = record.runs.map((run) => ({ ...run, summary: { ...run.summary, day } }));
    const [[first], [run]] = [rows, runs];
    if (practice || !run || !first || first.finishTick === null)
      return { results: { practice }, record: { runs } };
    const { name, look } = first.entrant;
    return { record: { runs, daily: { day, player: run.player, name, look, ticks: first.finishTick } } };
  },

  /** A maze in fog is shown only to whoever finished it, until its day is over. */
  hidesMaze: ({ format }, { rows, practice }, member) =>
    format.terms.fog &&
    practice !== 'day-over' &&
    !rows.some(({ entrant, finishTick }) => entrant.id === member.id && finishTick !== null),
};
