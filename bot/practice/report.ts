import { median, sum } from '../../shared/base/lists.js';
import { capitalised } from '../../shared/base/words.js';
import { inSeconds } from '../../shared/race/rules.js';
import { SKILLS, type Skill } from '../../shared/race/skills.js';
import { racerAt } from '../../shared/race/state.js';
import { type Practised, PROGRAM } from './race.js';

/** One race's times in seconds, or null for whoever did not finish. `--json` prints it as it is. */
export interface Times extends Readonly<Record<Skill, number | null>> {
  readonly race: number;
  readonly program: number | null;
  readonly par: number;
  readonly catches: number;
  readonly mistake: string | null;
}

const COLUMNS = ['program', 'par', ...SKILLS] as const;
const row = (first: string | number, cells: readonly string[]): string =>
  String(first).padEnd(6) + cells.map((cell) => cell.padStart(9)).join('');
const cell = (time: number | null): string =>
  time === null || !Number.isFinite(time) ? '-' : time.toFixed(2);

export const HEADING = row('Race', COLUMNS.map(capitalised));

export function timesOf({ number, race: { state, level }, mistake }: Practised): Times {
  const timeOf = (racer: number): number | null => {
    const { finishTick } = racerAt(state, racer);
    return finishTick === null ? null : inSeconds(finishTick);
  };
  const rival = (skill: Skill): number | null => timeOf(PROGRAM + 1 + SKILLS.indexOf(skill));
  return {
    race: number,
    program: timeOf(PROGRAM),
    par: inSeconds(level.parTicks),
    easy: rival('easy'),
    normal: rival('normal'),
    hard: rival('hard'),
    expert: rival('expert'),
    catches: racerAt(state, PROGRAM).catches,
    mistake,
  };
}

export function rowFor(times: Times): string {
  return row(
    times.race,
    COLUMNS.map((column) => cell(times[column])),
  );
}

export function countFinished(all: readonly Times[]): number {
  return all.filter(({ program }) => program !== null).length;
}

/** In how many races the program was out before each rival. */
export function countBeaten(all: readonly Times[]): Record<string, number> {
  const beats = (times: Times, skill: Skill): boolean =>
    (times.program ?? Infinity) < (times[skill] ?? Infinity);
  return Object.fromEntries(
    SKILLS.map((skill) => [skill, all.filter((times) => beats(times, skill)).length]),
  );
}

export function summaryOf(all: readonly Times[], races: number): string[] {
  const medians = COLUMNS.map((column) => cell(median(all.map((times) => times[column] ?? Infinity))));
  const beaten = Object.entries(countBeaten(all)).map(
    ([skill, count]) => `${capitalised(skill)} in ${count}`,
  );
  const catches = sum(all.map((times) => times.catches));
  return [
    ...(all.length > 1 ? [row('Median', medians)] : []),
    '',
    `It finished ${countFinished(all)} of ${races}, and was caught ${catches} ${catches === 1 ? 'time' : 'times'}.`,
    `It beat ${new Intl.ListFormat('en-GB').format(beaten)}.`,
  ];
}
