import { type DayTerms, PLAIN_TERMS } from '../../shared/formats/daily.js';
import { decodeLayout } from '../../shared/protocol/maze-link.js';
import type { RunSummary } from '../../shared/protocol/runs.js';
import { unprovenLevel } from '../../shared/race/level.js';
import { type Medal, medalFor } from '../../shared/race/medals.js';
import type { DailyCourse } from '../engine/levels/daily.js';
import type { Database, Tables } from './schema.js';

function courseIn({ day, maze, terms, par_ticks }: Tables['daily_mazes']): DailyCourse {
  return {
    day,
    maze,
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by offerCourse
    terms: terms === null ? PLAIN_TERMS : (JSON.parse(terms) as DayTerms),
    parTicks: par_ticks ?? unprovenLevel(decodeLayout(maze), PLAIN_TERMS.rules).parTicks,
  };
}

export async function courseOfDay(db: Database, day: string): Promise<DailyCourse | null> {
  const row = await db.selectFrom('daily_mazes').selectAll().where('day', '=', day).executeTakeFirst();
  return row ? courseIn(row) : null;
}

/** The first course offered for a day is that day's course, for every process. */
export async function offerCourse(
  db: Database,
  { day, maze, terms, parTicks }: DailyCourse,
): Promise<DailyCourse> {
  await db
    .insertInto('daily_mazes')
    .values({ day, maze, terms: JSON.stringify(terms), par_ticks: parTicks })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return courseIn(
    await db.selectFrom('daily_mazes').selectAll().where('day', '=', day).executeTakeFirstOrThrow(),
  );
}

/** The player's best time on each day that they have one. */
export async function timesByDay(db: Database, player: string): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('daily_entries')
    .select(['day', 'ticks'])
    .where('player', '=', player)
    .execute();
  return new Map(rows.map(({ day, ticks }) => [day, ticks]));
}

/** A finish in practice counts, though it is on no board. */
export async function hasFinished(db: Database, player: string, day: string): Promise<boolean> {
  if ((await timesByDay(db, player)).has(day)) return true;
  const runs = await db
    .selectFrom('runs')
    .select('summary')
    .where('player', '=', player)
    .where('saved_ms', '>=', Date.parse(day))
    .execute();
  return runs.some(({ summary }) => {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- written by insertRuns
    const run = JSON.parse(summary) as RunSummary;
    return run.day === day && (run.hasFinished ?? run.ticks !== null);
  });
}

/** The medals that those times won, on any of these days. */
export async function medalsOn(
  db: Database,
  times: ReadonlyMap<string, number>,
  days: readonly string[],
): Promise<Record<string, Medal | null>> {
  const raced = days.filter((day) => times.has(day));
  if (raced.length === 0) return {};
  const rows = await db.selectFrom('daily_mazes').selectAll().where('day', 'in', raced).execute();
  return Object.fromEntries(
    rows.map(courseIn).flatMap(({ day, parTicks, terms }) => {
      const ticks = times.get(day);
      return ticks === undefined ? [] : [[day, medalFor(ticks, parTicks, terms.fog)]];
    }),
  );
}
