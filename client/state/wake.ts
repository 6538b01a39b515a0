/** Calls `wake` when the tab is shown again or the network is back, as a connection may have died meanwhile. */
export function onWake(wake: () => void, signal?: AbortSignal): void {
  const wakeIfShown = (): void => (document.hidden ? undefined : wake());
  document.addEventListener('visibilitychange', wakeIfShown, { signal });
  window.addEventListener('online', wakeIfShown, { signal });
}
