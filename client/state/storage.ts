import { effect, type Signal, signal } from '@preact/signals';

type Area = 'localStorage' | 'sessionStorage';

// A browser may forbid storage, or run out of it. The game then plays on, and only forgets.

export function recall(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`mazerush.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(area: Area, key: string, value: unknown): void {
  try {
    if (value === null) window[area].removeItem(`mazerush.${key}`);
    else window[area].setItem(`mazerush.${key}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}

/** A signal that outlives the page. A stored value that is not valid gives way to the fallback. */
export function remembered<T>(key: string, fallback: T, isValid: (value: unknown) => value is T): Signal<T> {
  const stored = recall('localStorage', key);
  const value = signal(isValid(stored) ? stored : fallback);
  effect(() => remember('localStorage', key, value.value));
  return value;
}
