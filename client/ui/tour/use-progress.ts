import { useEffect, useState } from 'preact/hooks';
import { refreshProgress, SAVING_MS } from '../../state/tour.js';

/** Brings the progress up to date while a screen shows it. True if the server cannot say what it has stored. */
export function useProgress(): boolean {
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    const look = (): void => void refreshProgress().then((saved) => setHasFailed(saved === null));
    look();
    // A race may have been left at its finish line.
    const timer = setTimeout(look, SAVING_MS);
    return () => clearTimeout(timer);
  }, []);
  return hasFailed;
}
