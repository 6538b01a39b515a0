import { paths } from '../../../shared/protocol/urls.js';

/** Browsers withhold it on plain HTTP, and the development server has no files to keep. Unlike `PROD`, the mode ignores `NODE_ENV`. */
const workers =
  import.meta.env.MODE === 'production' && 'serviceWorker' in navigator ? navigator.serviceWorker : null;

/** Fetches the rest of the game in the background. Call it once a screen has all that it needs, or the two would compete. */
export function cacheGame(): void {
  workers?.register(paths.serviceWorker).catch(() => {});
}

/** Whether the whole game is on this device, the engine too. */
export function isGameCached(): boolean {
  return Boolean(workers?.controller);
}

/** It waits for the server's page, however slow that is, since the kept one is known to be old. */
export function reloadFromServer(): void {
  workers?.controller?.postMessage('outdated');
  location.reload();
}
