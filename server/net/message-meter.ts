const WINDOW_SECONDS = 5;

/** One socket's messages. It is on the path of every key press, so it is synchronous and sets no timer. */
export class MessageMeter {
  private windowEndMs = 0;
  private count = 0;

  constructor(private readonly perSecond: number) {}

  admits(nowMs: number, weight = 1): boolean {
    if (nowMs >= this.windowEndMs) {
      this.windowEndMs = nowMs + WINDOW_SECONDS * 1000;
      this.count = 0;
    }
    this.count += weight;
    return this.count <= this.perSecond * WINDOW_SECONDS;
  }
}
