import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isGameKey, shortcutOf } from '../../input/keyboard.js';

/** Renders the component again and again, for things that change with the clock. */
export function useTicker(everyMs: number): void {
  const [, setCount] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setCount((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** Handles a key, named as `shortcutOf` names it, unless the player is typing. */
export function useKeys(handle: (code: string) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  // A layout effect, so that a key works from the moment its screen shows.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      // Space presses a button that has the focus, and must not be a shortcut as well.
      const isPress = event.code === 'Space' && event.target instanceof HTMLButtonElement;
      if (isGameKey(event) && !event.repeat && !event.defaultPrevented && !isPress)
        latest.current(shortcutOf(event));
    };
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

/** While a new key loads, `last` is what the one before gave. */
export type Loading<T> = { readonly value?: T; readonly error?: unknown; readonly last?: T };

/** Runs `load` whenever `key` changes, and ignores an answer that comes too late. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown): Loading<T> {
  const [loaded, setLoaded] = useState<Loading<T> & { key?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value, key }),
      (error: unknown) => wanted && setLoaded({ error, key }),
    );
    return () => void (wanted = false);
  }, [key]);
  return loaded.key === key ? loaded : { last: loaded.value };
}
