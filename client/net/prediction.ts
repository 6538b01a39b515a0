import type { Frame } from '../../shared/protocol/frame.js';
import { applyFrame, type Replica } from '../../shared/protocol/replica.js';
import {
  type Action,
  type Command,
  isPressBy,
  type Press,
  schedule,
  takeDue,
} from '../../shared/race/commands.js';
import { type Level, gapUnits, type Racer, racerPosition, type RaceState } from '../../shared/race/state.js';
import { stepTo } from '../../shared/step/step.js';
import { Footage } from './footage.js';

/** Runs the race ahead of the server, with the same `step`, from the last tick that the server confirmed. */
export class Prediction {
  /** How often a frame moved the own racer or a chaser from where it had been shown. */
  corrections = 0;
  readonly footage: Footage;
  private unconfirmed: Press[] = [];
  private merged: Command[] | null = null;
  /** One for each tick after the confirmed one, as far as anyone has asked. */
  private predicted: RaceState[] = [];
  private shown: RaceState | null = null;

  constructor(
    private readonly level: Level,
    private readonly self: number | null,
    private replica: Replica,
  ) {
    this.footage = new Footage(replica);
  }

  get confirmed(): RaceState {
    return this.replica.state;
  }

  /** Every command known of, in tick order. */
  get commands(): readonly Command[] {
    if (!this.merged) {
      this.merged = [...this.replica.pending];
      for (const command of this.unconfirmed) schedule(this.merged, command);
    }
    return this.merged;
  }

  /** The state to show. The next frame is a correction if it disagrees. */
  at(tick: number): RaceState {
    return (this.shown = this.peek(tick));
  }

  /** A tick is worked out once, unless news of it or of an earlier one comes. */
  peek(tick: number): RaceState {
    const { level, predicted, confirmed } = this;
    stepTo(level, predicted.at(-1) ?? confirmed, this.commands, tick, (state) => predicted.push(state));
    return predicted[tick - confirmed.tick - 1] ?? confirmed;
  }

  press(racer: number, action: Action, wantedTick: number): Press {
    // Presses keep their order. A pending effect is no press, or it would freeze its target until it landed.
    const lastOwn = this.commands.findLast((command) => isPressBy(racer, command));
    const command = {
      tick: Math.max(wantedTick, this.confirmed.tick + 1, lastOwn?.tick ?? 0),
      racer,
      action,
    };
    this.unconfirmed.push(command);
    this.forgetFrom(command.tick);
    return command;
  }

  /** After a press is refused. Left in, it would be shown, and would hold back every later one. The rest are relayed. */
  dropUnconfirmed(): void {
    this.unconfirmed = [];
    this.forgetFrom(0);
  }

  apply(frame: Frame): void {
    const { shown } = this;
    const [oldest] = this.unconfirmed;
    for (const command of frame.commands) this.confirm(command);
    this.replica = applyFrame(this.level, this.replica, frame);
    this.footage.add(frame.commands, this.replica);
    // A press for a tick that is now final was late or lost. If late, it comes back with a new stamp.
    takeDue(this.unconfirmed, frame.tick);

    const news = frame.commands.map(({ tick }) => tick);
    if (oldest && oldest !== this.unconfirmed[0]) news.push(oldest.tick);
    if (frame.learned.length + frame.racers.length > 0) news.push(0);
    this.forgetFrom(Math.min(...news));
    this.predicted = this.predicted.filter(({ tick }) => tick > frame.tick);
    this.shown = null;
    if (shown && shown.tick >= frame.tick && this.differs(shown, this.at(shown.tick))) this.corrections++;
  }

  private forgetFrom(tick: number): void {
    this.merged = null;
    this.predicted = this.predicted.filter((state) => state.tick < tick);
    if (this.shown && this.shown.tick >= tick) this.shown = null;
  }

  private confirm(command: Command): void {
    if (!isPressBy(this.self, command)) return;
    // The server keeps a racer's commands in order, so a press for an earlier tick will come back with a new stamp.
    takeDue(this.unconfirmed, command.tick - 1);
    const index = this.unconfirmed.findIndex(
      ({ tick, action }) => tick === command.tick && action === command.action,
    );
    if (index >= 0) this.unconfirmed.splice(index, 1);
  }

  private differs(shown: RaceState, now: RaceState): boolean {
    const { maze } = this.level;
    const moved = (a: Readonly<Racer>, b: Readonly<Racer>): boolean =>
      gapUnits(racerPosition(maze, a), racerPosition(maze, b)) > 0 ||
      a.catches !== b.catches ||
      a.keys !== b.keys;
    const [was, is] = this.self === null ? [] : [shown.racers[this.self], now.racers[this.self]];
    const chaserMoved = shown.chasers.some((stride, index) => {
      const other = now.chasers[index];
      return stride && other && (stride.tile !== other.tile || stride.direction !== other.direction);
    });
    return chaserMoved || Boolean(was && is && moved(was, is));
  }
}
