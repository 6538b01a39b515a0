import { spotDistance } from '../../client/picture/picture.js';
import { Playback } from '../../client/picture/playback.js';
import { recordingOf } from '../../server/engine/race/race.js';
import { toReplayFile } from '../../shared/protocol/replay-file.js';
import { SIGHT_TILES } from '../../shared/race/fog.js';
import { isRunning } from '../../shared/race/state.js';
import { attackState } from '../../shared/mechanics/powers/attacks.js';

/** What the first racer's screen shows now. */
export function sketch(live) {
  const { tick } = live;
  const { racers, chasers, state } = live.picture(0, tick);
  const [viewer] = state.racers;
  return { tick, racers, chasers, warnings: viewer ? attackState.of(viewer).underWay : [] };
}

/** For each Strike and Lure on the viewer, how long before its end the screen first showed it, in whole ticks. */
function warningTicksIn(sketches) {
  const first = new Map();
  for (const { tick, warnings } of sketches) {
    for (const { power, tick: end } of warnings)
      if (!first.has(power + end)) first.set(power + end, end - Math.floor(tick));
  }
  return [...first.values()];
}

/** Holds each sketch against the finished race on the same tick. */
export function compareWithTruth(race, entrants, sketches, self = 0) {
  const playback = new Playback(toReplayFile(recordingOf(race), entrants, []));
  const pairs = sketches
    .filter(({ tick }) => tick < playback.endTick)
    .map((drawn) => [drawn, playback.picture(drawn.tick, 0)]);
  const hasChaserFault = ([
    drawn,
    {
      chasers,
      racers: [viewer],
    },
  ]) =>
    chasers.some((chaser, index) => {
      // A runner in a hunt has no beast yet.
      if (!chaser) return Boolean(drawn.chasers[index]);
      const isHidden = race.fog && spotDistance(chaser, viewer) > SIGHT_TILES + 0.5;
      return !isHidden && (!drawn.chasers[index] || spotDistance(drawn.chasers[index], chaser) > 0.001);
    });
  return {
    pictures: pairs.length,
    warningTicks: warningTicksIn(sketches),
    /** Pictures in which a chaser that should show is missing or misplaced. */
    chaserFaults: pairs.filter(hasChaserFault).length,
    racerErrors: pairs.flatMap(([drawn, truth]) =>
      truth.racers.flatMap((spot, racer) =>
        racer !== self && drawn.racers[racer] && isRunning(truth.state.racers[racer])
          ? [{ racer, tiles: spotDistance(spot, drawn.racers[racer]) }]
          : [],
      ),
    ),
  };
}
