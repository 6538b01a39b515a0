import { setTimeout as after } from 'node:timers/promises';

/** A database that fails or hangs must not keep anyone from racing, so `fallback` stands in for its answer. */
export function promptly<T>(answer: Promise<T>, fallback: T, patienceMs = 1000): Promise<T> {
  return Promise.race([answer.catch(() => fallback), after(patienceMs, fallback, { ref: false })]);
}
