import { useEffect, useState } from 'preact/hooks';
import { refreshProgress } from '../../state/tour.js';

/** A race that was left at its finish line is stored within about this long. */
const SECOND_LOOK_MS = 1500;

/** Brings the progress up to date while a screen shows it. True if the server cannot say what it has stored. */
export function useProgress(): boolean {
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    const look = (): void => void refreshProgress().then((saved) => setHasFailed(saved === null));
    look();
    const timer = setTimeout(look, SECOND_LOOK_MS);
    return () => clearTimeout(timer);
  }, []);
  return hasFailed;
}
