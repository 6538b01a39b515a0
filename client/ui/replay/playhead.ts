import { clamp } from '../../../shared/base/numbers.js';
import { TICK_MS } from '../../../shared/race/rules.js';

/** Where in the race the viewer is. */
export class Playhead {
  speed = 1;
  private fromTick = 0;
  private sinceMs = performance.now();

  constructor(
    readonly endTick: number,
    public playing = true,
  ) {}

  get tick(): number {
    const run = this.playing ? ((performance.now() - this.sinceMs) / TICK_MS) * this.speed : 0;
    return Math.min(this.endTick, this.fromTick + run);
  }

  get isMoving(): boolean {
    return this.playing && this.tick < this.endTick;
  }

  set({ tick = this.tick, playing = this.playing, speed = this.speed }): void {
    this.fromTick = clamp(tick, 0, this.endTick);
    this.sinceMs = performance.now();
    this.playing = playing;
    this.speed = speed;
  }

  /** At the end, it plays again from the start. */
  toggle(): void {
    const { tick, endTick, isMoving } = this;
    this.set({ playing: !isMoving, tick: tick < endTick ? tick : 0 });
  }
}
