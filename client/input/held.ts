import type { Direction } from '../../shared/maze/grid.js';
import { type Action, hold, RELEASE } from '../../shared/race/commands.js';
import { RULES } from '../../shared/race/rules.js';

export type Act = (action: Action) => void;

/** Where a device's actions go, until `signal` aborts. */
export interface Listening {
  readonly act: Act;
  readonly signal: AbortSignal;
  /** Of the race, at its pace. */
  readonly tickMs: number;
  /** A dialog is the screen owner's, and must not stop those who share the screen. */
  readonly passesDialogs?: boolean;
}

/** Turns directions going down and up into commands. The latest one down wins. */
export class HeldDirections {
  private down: { source: string; direction: Direction }[] = [];
  private resumeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly act: Act,
    private readonly tickMs: number,
  ) {}

  has(source: string): boolean {
    return this.down.some((each) => each.source === source);
  }

  press(source: string, direction: Direction): void {
    clearTimeout(this.resumeTimer);
    this.down = [...this.down.filter((each) => each.source !== source), { source, direction }];
    this.act(hold(direction));
  }

  release(source: string): void {
    const wasLatest = this.down.at(-1)?.source === source;
    this.down = this.down.filter((each) => each.source !== source);
    if (!wasLatest) return;
    clearTimeout(this.resumeTimer);
    this.act(RELEASE);
    // A key that is still down takes over, but not before the tap just made has had its chance at a junction.
    if (this.down.length > 0)
      this.resumeTimer = setTimeout(() => this.resume(), RULES.tapTicks * this.tickMs);
  }

  releaseAll(): void {
    clearTimeout(this.resumeTimer);
    if (this.down.splice(0).length > 0) this.act(RELEASE);
  }

  private resume(): void {
    const latest = this.down.at(-1);
    if (latest) this.act(hold(latest.direction));
  }
}
