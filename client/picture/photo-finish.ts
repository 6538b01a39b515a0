import { pairsOf, range, sum } from '../../shared/base/lists.js';
import { COL_STEP, ROW_STEP } from '../../shared/maze/grid.js';
import type { ResultRow } from '../../shared/protocol/messages.js';
import type { Replica } from '../../shared/protocol/replica.js';
import { isPhotoFinish } from '../../shared/race/standings.js';
import { racerAt } from '../../shared/race/state.js';
import { stepTo } from '../../shared/step/step.js';
import type { LiveRace } from '../net/live-race.js';
import {
  chaserFigures,
  type Picture,
  type RacerFigure,
  racerFigures,
  type Scenery,
  tileSpot,
} from './picture.js';

const RUN_UP_TICKS = 50;
/** The two run in lanes, or one could hide the other. A lane takes a few ticks to come round a bend. */
const [LANE_TILES, BEND_TICKS] = [0.6, 6];

/** A close finish, ready to be played again. */
export interface PhotoFinish {
  readonly first: ResultRow;
  readonly second: ResultRow;
  readonly gapTicks: number;
  /** From 0 at the start of the run-up to 1 just before the first gets out. */
  picture(share: number): Picture;
}

/** The race at each tick, or null if any is missing. */
function shotsOf({ scenery, prediction }: LiveRace, from: number, to: number): Replica[] | null {
  const shots = range(to - from + 1).map((after) => {
    const clip = prediction.footage.clipAt(from + after);
    return clip && { ...clip, state: stepTo(scenery.level, clip.state, clip.pending, from + after) };
  });
  return shots.every((shot) => shot !== undefined) ? shots : null;
}

function inLane(figure: RacerFigure, side: number, recent: readonly Replica[]): RacerFigure {
  const headings = recent.map(({ state }) => (state.racers[figure.index] ?? figure.racer).heading);
  const offset = (steps: readonly number[]): number =>
    (side * LANE_TILES * sum(headings.map((heading) => steps[heading]!))) / headings.length;
  return { ...figure, x: figure.x - offset(ROW_STEP), y: figure.y + offset(COL_STEP) };
}

/** The fight for the win if that was close, or else the viewer's own. Null unless this client saw all of it. */
export function photoFinishIn(race: LiveRace, rows: readonly ResultRow[]): PhotoFinish | null {
  const isWorthIt = (pair: [ResultRow, ResultRow]): boolean =>
    !pair[0].deeds &&
    isPhotoFinish(...pair) &&
    pair.some(({ place, racer }) => place === 1 || racer === race.self);
  const [first, second] = pairsOf(rows).find(isWorthIt) ?? [];
  if (!first?.finishTick || !second?.finishTick) return null;

  const [from, to] = [Math.max(0, first.finishTick - RUN_UP_TICKS), first.finishTick - 1];
  const shots = shotsOf(race, from, second.finishTick);
  const isAsJudged = ({ racer, finishTick }: ResultRow): boolean =>
    shots?.at(-1)?.state.racers[racer]?.finishTick === finishTick;
  if (!shots || ![first, second].every(isAsJudged)) return null;

  const exit = racerAt(shots.at(-1)!.state, first.racer).tile;
  const scenery: Scenery = { ...race.scenery, fog: false, closeUp: tileSpot(race.scenery.level.maze, exit) };
  return {
    first,
    second,
    gapTicks: second.finishTick - first.finishTick,
    picture(share) {
      const tick = from + share * (to - from);
      const at = Math.floor(tick) - from;
      const { state, pending } = shots[at]!;
      const upcoming = pending.filter((command) => command.tick > state.tick);
      const recent = shots.slice(Math.max(0, at - BEND_TICKS), at + 1);
      const racers = racerFigures(scenery, state, shots[at + 1]!.state, tick % 1).map((figure, index) =>
        figure && [first.racer, second.racer].includes(index)
          ? inLane(figure, index === first.racer ? 1 : -1, recent)
          : null,
      );
      const chasers = chaserFigures(scenery.level, state, upcoming, tick);
      return { scenery, state, tick, racers, chasers, upcoming, ghosts: [], focus: null, self: null };
    },
  };
}
