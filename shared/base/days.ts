// oxlint-disable no-restricted-globals -- these convert dates, and never read the clock

import { range } from './lists.js';

// A day is a date in UTC, written `2030-01-31`. Days sort as text.

export const DAY_MS = 86_400_000;
/** A run that began just before midnight still counts for its day. */
const CLOSING_MS = 5 * 60_000;
const CALENDAR_WEEKS = 5;

export function dayOf(dateMs: number): string {
  return new Date(dateMs).toISOString().slice(0, 10);
}

export function daysAfter(day: string, count: number): string {
  return dayOf(Date.parse(day) + count * DAY_MS);
}

/** From 0 for Monday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function isBoardClosed(day: string, dateMs: number): boolean {
  return day < dayOf(dateMs - CLOSING_MS);
}

/** Days raced in a row. A streak that reached yesterday is alive until today ends. */
export function streakOf(raced: ReadonlySet<string>, today: string): number {
  const last = raced.has(today) ? today : daysAfter(today, -1);
  let streak = 0;
  while (raced.has(daysAfter(last, -streak))) streak++;
  return streak;
}

/** Whole weeks up to today's, or up to that of `day` if it lies before them. */
export function calendarAround(day: string, today: string): string[] {
  const length = CALENDAR_WEEKS * 7;
  const upTo = (last: string): string[] =>
    range(length).map((index) => daysAfter(last, index + 7 - weekdayOf(last) - length));
  const recent = upTo(today);
  return recent.includes(day) ? recent : upTo(day);
}
