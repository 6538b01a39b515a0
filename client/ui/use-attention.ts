import { useEffect } from 'preact/hooks';
import { t } from '../languages/translate.js';

/** A phone that lies untouched in a room keeps its screen on. Browsers offer this only over HTTPS and on localhost. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser takes the lock back whenever the tab is hidden, and may refuse it on a low battery.
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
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
