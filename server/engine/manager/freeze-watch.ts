/** Rooms are ticked several times a second. A shorter hitch than this disturbs a race less than a countdown would. */
const FREEZE_MS = 2000;
/** A shorter jump in the date alone is more likely the clock being corrected. */
const SLEEP_MS = 5000;

/** Notices that the process has stood still, as under a laptop's lid or while its virtual machine is moved. */
export class FreezeWatch {
  private lastMs: number | null = null;
  private lastDateMs = 0;

  /** It takes the date too, because Linux stops the monotonic clock while it sleeps. */
  constructor(
    private readonly nowMs: () => number,
    private readonly dateMs: () => number,
  ) {}

  /** Whether there was a freeze since the last call. */
  hasWoken(): boolean {
    const nowMs = this.nowMs();
    const dateMs = this.dateMs();
    const hasWoken =
      this.lastMs !== null && (nowMs - this.lastMs >= FREEZE_MS || dateMs - this.lastDateMs >= SLEEP_MS);
    this.lastMs = nowMs;
    this.lastDateMs = dateMs;
    return hasWoken;
  }
}
