import { useEffect } from 'preact/hooks';
import { t } from '../languages/translate.js';

/** A phone that lies untouched in a room keeps its screen on. Browsers offer this only over HTTPS and on localhost. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!navigator.wakeLock) return undefined;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const renewed = async (held: WakeLockSentinel | null): Promise<WakeLockSentinel | null> =>
      (held && !held.released) || document.hidden ? held : navigator.wakeLock.request('screen');
    const request = (): void => void (lock = lock.then(renewed).catch(() => null));
    const listeners = new AbortController();
    request();
    // The browser takes the lock back whenever the tab is hidden, and Safari grants the first only after a gesture.
    for (const type of ['visibilitychange', 'pointerup', 'click', 'keydown'])
      document.addEventListener(type, request, { signal: listeners.signal, capture: true });
    return () => {
      listeners.abort();
      void lock.then((held) => held?.release());
    };
  }, []);
}

/** The title of a hidden tab says that its player is wanted. */
export function useCallBack(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    const usual = document.title;
    const show = (): void => void (document.title = document.hidden ? t('room.callBack') : usual);
    show();
    document.addEventListener('visibilitychange', show);
    return () => {
      document.removeEventListener('visibilitychange', show);
      document.title = usual;
    };
  }, [isWanted]);
}
