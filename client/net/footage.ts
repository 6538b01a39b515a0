import type { Replica } from '../../shared/protocol/replica.js';
import { type Command, schedule } from '../../shared/race/commands.js';
import { seconds } from '../../shared/race/rules.js';

/** This much is kept on either side of a finish. */
const FOOTAGE_TICKS = seconds(2);

/** The settled race around each finish, kept so that a close one can be played again. */
export class Footage {
  /** One for each frame, in order. Each has the commands that lead to the next. */
  private clips: Replica[];

  constructor(first: Replica) {
    this.clips = [first];
  }

  /** `commands` are those that the frame brought, and `replica` is what it led to. */
  add(commands: readonly Command[], replica: Replica): void {
    const { state, pending } = this.clips.pop()!;
    const known = [...pending];
    for (const command of commands) schedule(known, command);
    const { tick, racers } = replica.state;
    const moments = [tick, ...racers.flatMap((racer) => racer?.finishTick ?? [])];
    this.clips = [...this.clips, { state, pending: known }, replica].filter((clip) =>
      moments.some((moment) => Math.abs(moment - clip.state.tick) <= FOOTAGE_TICKS),
    );
  }

  /** The clip that a tick can be stepped to from. */
  clipAt(tick: number): Replica | undefined {
    return this.clips.findLast(({ state }) => state.tick <= tick && tick - state.tick < FOOTAGE_TICKS);
  }
}
