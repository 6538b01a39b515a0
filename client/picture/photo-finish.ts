import { pairsOf, range } from '../../shared/base/lists.js';
import type { ResultRow } from '../../shared/protocol/messages.js';
import { isPhotoFinish } from '../../shared/race/standings.js';
import { stepTo } from '../../shared/step/step.js';
import type { LiveRace } from '../net/live-race.js';
import { chaserFigures, type Picture, racerFigures, type Scenery } from './picture.js';

const [RUN_UP_TICKS, RUN_OUT_TICKS] = [50, 4];

/** A close finish, ready to be played again. */
export interface PhotoFinish {
  readonly first: ResultRow;
  readonly second: ResultRow;
  readonly gapTicks: number;
  /** From 0 at the start of the run-up to 1 just after the line. */
  picture(share: number): Picture;
}

/** The fight for the win if that was close, or else the viewer's own. Null unless this client saw all of it. */
export function photoFinishIn(
  { scenery: live, prediction: { footage }, self }: LiveRace,
  rows: readonly ResultRow[],
): PhotoFinish | null {
  const isWorthIt = ([first, second]: [ResultRow, ResultRow]): boolean =>
    !first.deeds &&
    isPhotoFinish(first, second) &&
    (first.place === 1 || [first.racer, second.racer].includes(self ?? -1));
  const [first, second] = pairsOf(rows).find(isWorthIt) ?? [];
  if (!first?.finishTick || !second?.finishTick) return null;

  const [from, to] = [Math.max(0, first.finishTick - RUN_UP_TICKS), second.finishTick + RUN_OUT_TICKS];
  const shots = range(to - from + 2).flatMap((after) => {
    const clip = footage.clipAt(from + after);
    return clip
      ? [{ state: stepTo(live.level, clip.state, clip.pending, from + after), pending: clip.pending }]
      : [];
  });
  const isAsJudged = ({ racer, finishTick }: ResultRow): boolean =>
    shots.at(-1)?.state.racers[racer]?.finishTick === finishTick;
  if (shots.length < to - from + 2 || ![first, second].every(isAsJudged)) return null;

  const scenery: Scenery = { ...live, fog: false, isCloseUp: true };
  return {
    first,
    second,
    gapTicks: second.finishTick - first.finishTick,
    picture(share) {
      const tick = from + share * (to - from);
      const at = Math.floor(tick) - from;
      const { state, pending } = shots[at]!;
      const upcoming = pending.filter((command) => command.tick > state.tick);
      const racers = racerFigures(scenery, state, shots[at + 1]!.state, tick % 1);
      const chasers = chaserFigures(scenery.level, state, upcoming, tick);
      const [focus, nearest] = [first.racer, second.racer];
      return { scenery, state, tick, racers, chasers, upcoming, ghosts: [], focus, nearest, self: null };
    },
  };
}
