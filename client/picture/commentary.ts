import { keysMissing } from '../../shared/maze/keys.js';
import { sideState } from '../../shared/mechanics/sides.js';
import { seconds } from '../../shared/race/rules.js';
import { isPhotoFinish, type Standing } from '../../shared/race/standings.js';
import type { RaceState } from '../../shared/race/state.js';
import type { CalloutKind } from '../mechanics/cue-kind.js';
import { mechanicEvents } from '../mechanics/index.js';
import { areTeammates } from './picture.js';

export interface Callout extends CalloutKind {
  readonly racer: number;
  readonly by?: number;
  /** The racer in whose colour it is written, if that is not `by`. */
  readonly hero?: number;
  /** Only a photo finish has this. */
  readonly gapTicks?: number;
}

const SHOWN_TICKS = seconds(2.5);
/** A callout may be replaced by a lesser one once it has been up for this long. */
const READ_TICKS = seconds(1.2);
/** A lead counts once it has been held for a moment, and not in the scramble from the start. */
const LEAD_HELD_TICKS = seconds(0.7);
const FIRST_LEAD_TICKS = seconds(4);
const OWN_WEIGHT = 2;

function calloutsBetween(before: RaceState, after: RaceState, self: number | null): Callout[] {
  const callouts: Callout[] = [];
  for (const [racer, now] of after.racers.entries()) {
    const was = before.racers[racer];
    if (!now || !was) continue;
    for (const { kind, by } of mechanicEvents(was, now)) {
      const { callout, gloats } = kind;
      if (!callout || (callout.isForOthers && racer === self)) continue;
      if (!callout.isForTeam || areTeammates(after, self ?? racer, racer))
        callouts.push({ ...callout, racer, by, hero: gloats === 'racer' ? racer : by });
    }
    const finishTick = was.finishTick === null ? now.finishTick : null;
    if (sideState.of(now).side !== null) {
      if (finishTick !== null) callouts.push({ words: 'callout.out', weight: 1, racer });
      continue;
    }
    if (keysMissing(now) === 0 && keysMissing(was) > 0)
      callouts.push({ words: 'callout.last-key', weight: 1, racer });
    if (finishTick === null) continue;
    after.racers.forEach((other, by) => {
      const gapTicks = finishTick - (other?.finishTick ?? -Infinity);
      const words = gapTicks === 0 ? 'callout.dead-heat' : 'callout.photo-finish';
      if (other && by !== racer && gapTicks >= 0 && isPhotoFinish(now, other))
        callouts.push({ words, weight: 9, racer, by, gapTicks });
    });
  }
  return callouts;
}

/** Picks the one thing worth saying as a race goes by. Give it settled states, so that it never has to take a word back. */
export class Commentary {
  private seen: RaceState | null = null;
  private leader: number | null = null;
  private challenger = { racer: -1, sinceTick: 0 };
  private shown: { callout: Callout; tick: number } | null = null;

  constructor(private readonly self: number | null) {}

  /** `rows` is empty in fog. */
  calloutAt(state: RaceState, rows: readonly Standing[]): Callout | null {
    const { seen } = this;
    const { tick } = state;
    this.seen = state;
    // After a seek or a resume, nothing has just happened.
    if (!seen || tick < seen.tick || tick > seen.tick + SHOWN_TICKS) {
      this.leader = tick > FIRST_LEAD_TICKS ? (rows[0]?.racer ?? null) : null;
      return (this.shown = null);
    }
    for (const callout of [...calloutsBetween(seen, state, this.self), ...this.leadChange(tick, rows)]) {
      const { shown } = this;
      const hasBeenRead =
        !shown || tick >= shown.tick + (shown.callout.gapTicks === undefined ? READ_TICKS : SHOWN_TICKS);
      if (hasBeenRead || this.weightOf(callout) > this.weightOf(shown.callout))
        this.shown = { callout, tick };
    }
    return this.shown && tick < this.shown.tick + SHOWN_TICKS ? this.shown.callout : null;
  }

  private weightOf({ weight, racer, by }: Callout): number {
    return weight + (racer === this.self || by === this.self ? OWN_WEIGHT : 0);
  }

  private leadChange(tick: number, rows: readonly Standing[]): Callout[] {
    const [first, second] = rows;
    // Those who are level have taken no lead.
    if (!first || !second || first.deeds || first.finishTick !== null || second.place === 1) return [];
    const { racer } = first;
    if (racer !== this.challenger.racer) this.challenger = { racer, sinceTick: tick };
    if (
      racer === this.leader ||
      tick < Math.max(FIRST_LEAD_TICKS, this.challenger.sinceTick + LEAD_HELD_TICKS)
    )
      return [];
    this.leader = racer;
    return [{ words: 'callout.lead', weight: 3, racer }];
  }
}
