import { PHOTO_FINISH_TICKS } from '../../shared/formats/cup/tally.js';
import { keysMissing } from '../../shared/maze/keys.js';
import { huntState, isHunter } from '../../shared/mechanics/hunt/hunt.js';
import { attackState } from '../../shared/mechanics/powers/attacks.js';
import type { PowerName } from '../../shared/mechanics/powers/names.js';
import { strikeState } from '../../shared/mechanics/powers/strike.js';
import { sideState } from '../../shared/mechanics/sides.js';
import { hasStandIn } from '../../shared/mechanics/stand-ins.js';
import { teamState } from '../../shared/mechanics/teams/teams.js';
import { seconds } from '../../shared/race/rules.js';
import type { Standing } from '../../shared/race/standings.js';
import type { Racer, RaceState } from '../../shared/race/state.js';
import { isNewer } from './picture.js';
import { areTeammates } from '../mechanics/teams/calls.js';

export type Callout =
  | { readonly name: 'lead' | 'last-key' | 'out' | 'help' | 'stand-in'; readonly racer: number }
  | { readonly name: 'hit'; readonly racer: number; readonly by: number; readonly power: PowerName }
  | { readonly name: 'dodge' | 'rescue' | 'capture' | 'turn'; readonly racer: number; readonly by: number }
  | { readonly name: 'photo-finish'; readonly racer: number; readonly by: number; readonly gapTicks: number };

const SHOWN_TICKS = seconds(2.5);
/** A callout may be replaced by a lesser one once it has been up for this long. */
const READ_TICKS = seconds(1.2);
/** A lead counts once it has been held for a moment, and not in the scramble from the start. */
const LEAD_HELD_TICKS = seconds(0.7);
const FIRST_LEAD_TICKS = seconds(4);
const WEIGHTS: Record<Callout['name'], number> = {
  'last-key': 1,
  out: 1,
  help: 2,
  'stand-in': 2,
  rescue: 2,
  capture: 2,
  turn: 3,
  dodge: 2,
  hit: 2,
  lead: 3,
  'photo-finish': 9,
};
const OWN_WEIGHT = 2;

function sideEvents(
  was: Readonly<Racer>,
  now: Readonly<Racer>,
  racer: number,
  isTeammate: boolean,
  isSelf: boolean,
): Callout[] {
  const { captors } = huntState.of(now);
  const { rescuers, helpTick } = teamState.of(now);
  if (captors.length > huntState.of(was).captors.length)
    return [{ name: isHunter(now) ? 'turn' : 'capture', racer, by: captors.at(-1)! }];
  if (now.finishTick !== null && was.finishTick === null) return [{ name: 'out', racer }];
  if (hasStandIn(now) && !hasStandIn(was) && !isSelf) return [{ name: 'stand-in', racer }];
  if (!isTeammate) return [];
  if (rescuers.length > teamState.of(was).rescuers.length)
    return [{ name: 'rescue', racer, by: rescuers.at(-1)! }];
  return isSelf || helpTick === teamState.of(was).helpTick ? [] : [{ name: 'help', racer }];
}

function eventsBetween(before: RaceState, after: RaceState, self: number | null): Callout[] {
  return after.racers.flatMap((now, racer) => {
    const was = before.racers[racer];
    if (!now || !was) return [];
    if (sideState.of(now).side !== null)
      return sideEvents(was, now, racer, self === null || areTeammates(after, self, racer), racer === self);
    const events: Callout[] = [];
    const [hit, dodge] = [attackState.of(now).hit, strikeState.of(now).dodge];
    if (isNewer(hit, attackState.of(was).hit))
      events.push({ name: 'hit', racer, by: hit.by, power: hit.power });
    if (isNewer(dodge, strikeState.of(was).dodge)) events.push({ name: 'dodge', racer, by: dodge.by });
    if (keysMissing(now) === 0 && keysMissing(was) > 0) events.push({ name: 'last-key', racer });
    const { finishTick } = now;
    if (finishTick === null || was.finishTick !== null) return events;
    after.racers.forEach((other, by) => {
      const gapTicks = finishTick - (other?.finishTick ?? -Infinity);
      if (by !== racer && gapTicks >= 0 && gapTicks <= PHOTO_FINISH_TICKS)
        events.push({ name: 'photo-finish', racer, by, gapTicks });
    });
    return events;
  });
}

/** Picks the one thing worth saying as a race goes by. Give it settled states, so that it never has to take a word back. */
export class Commentary {
  private seen: RaceState | null = null;
  private leader: number | null = null;
  private challenger = { racer: -1, sinceTick: 0 };
  private shown: { callout: Callout; tick: number } | null = null;

  constructor(private readonly self: number | null) {}

  /** `rows` is null in fog. */
  calloutAt(state: RaceState, rows: readonly Standing[] | null): Callout | null {
    const { seen } = this;
    const { tick } = state;
    this.seen = state;
    // After a seek or a resume, nothing has just happened.
    if (!seen || tick < seen.tick || tick > seen.tick + SHOWN_TICKS) {
      this.leader = tick > FIRST_LEAD_TICKS ? (rows?.[0]?.racer ?? null) : null;
      return (this.shown = null);
    }
    for (const callout of [...eventsBetween(seen, state, this.self), ...this.leadChange(tick, rows)]) {
      const { shown } = this;
      const hasBeenRead =
        !shown || tick >= shown.tick + (shown.callout.name === 'photo-finish' ? SHOWN_TICKS : READ_TICKS);
      if (hasBeenRead || this.weightOf(callout) > this.weightOf(shown.callout))
        this.shown = { callout, tick };
    }
    return this.shown && tick < this.shown.tick + SHOWN_TICKS ? this.shown.callout : null;
  }

  private weightOf(callout: Callout): number {
    const isOwn = callout.racer === this.self || ('by' in callout && callout.by === this.self);
    return WEIGHTS[callout.name] + (isOwn ? OWN_WEIGHT : 0);
  }

  private leadChange(tick: number, rows: readonly Standing[] | null): Callout[] {
    if (!rows || rows.length < 2 || rows[0]!.deeds || rows[0]!.finishTick !== null) return [];
    // Those who are level have taken no lead.
    if (rows[1]!.place === 1) return [];
    const { racer } = rows[0]!;
    if (racer !== this.challenger.racer) this.challenger = { racer, sinceTick: tick };
    if (
      racer === this.leader ||
      tick < Math.max(FIRST_LEAD_TICKS, this.challenger.sinceTick + LEAD_HELD_TICKS)
    )
      return [];
    this.leader = racer;
    return [{ name: 'lead', racer }];
  }
}
