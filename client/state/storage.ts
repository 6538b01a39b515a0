import { effect, type Signal, signal } from '@preact/signals';

type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'mazerush.';
/** A browser may forbid storage, or run out of it. What it turns down lasts for as long as the page. */
const unstored = new Map<string, unknown>();

export function recall(area: Area, key: string): unknown {
  try {
    return unstored.get(key) ?? JSON.parse(window[area].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** False if the browser turned it down. */
export function tryToStore(area: Area, key: string, value: unknown): boolean {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function remember(area: Area, key: string, value: unknown): void {
  if (tryToStore(area, key, value)) unstored.delete(key);
  else unstored.set(key, value);
}

/** A signal that outlives the page and is the same in every tab. A stored value that is not valid is ignored. */
export function remembered<T>(key: string, fallback: T, isValid: (value: unknown) => value is T): Signal<T> {
  const value = signal(fallback);
  const load = (): void => {
    const stored = recall('localStorage', key);
    if (isValid(stored)) value.value = stored;
  };
  load();
  effect(() => remember('localStorage', key, value.value));
  window.addEventListener('storage', (event) => event.key === PREFIX + key && load());
  return value;
}
