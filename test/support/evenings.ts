import { advance, isOver, standingsOf } from '../../server/engine/race/race.js';
import { newRoom } from '../../server/engine/room/new-room.js';
import { advanceRace } from '../../server/engine/room/round/round.js';
import { startPlanned } from '../../server/engine/room/round/starting.js';
import { range } from '../../shared/base/lists.js';
import { attackState } from '../../shared/mechanics/powers/attacks.js';
import { isGuided } from '../../shared/mechanics/powers/guide.js';
import { meterState } from '../../shared/mechanics/powers/meter.js';
import { DEFAULT_SETTINGS, PRESETS } from '../../shared/modes/settings.js';
import { COMMIT_TICKS } from '../../shared/race/timing.js';
import { countingSecrets } from './local-engine.js';

export const FRIENDS = ['expert', 'hard', 'normal', 'normal', 'easy', 'easy'];
export const CUP_ROUNDS = PRESETS['Party cup'].rounds;

const silence = () => {};

/** For a room with no members, whose clock stands still. */
export function botsContext(seed, drawn = 0) {
  const secret = countingSecrets(seed);
  range(drawn).forEach(secret);
  return {
    nowMs: () => 0,
    dateMs: () => 0,
    secret: () => (drawn++, secret()),
    /** Another, which goes on with the same mazes and dice. */
    fork: () => botsContext(seed, drawn),
    feed: { sendNewRace: silence, sendFrames: silence, broadcast: silence },
    limits: {},
    admitRace: silence,
    tryOut: (setUp) => setUp(),
    saveRace: silence,
  };
}

/** Watches a race of bots tick by tick, to its end. */
function watch(race) {
  const guidedTicks = race.state.racers.map(() => 0);
  const uses = [];
  const leaders = [];
  while (!isOver(race)) {
    advance(race, race.state.tick + 1);
    const { tick, racers } = race.state;
    if (tick % 15 === 0) leaders.push(standingsOf(race)[0].racer);
    racers.forEach((racer, index) => {
      if (racer.finishTick === null && isGuided(racer, tick)) guidedTicks[index]++;
      const [{ used }, { hit }] = [meterState.of(racer), attackState.of(racer)];
      if (used?.tick === tick) uses.push({ power: used.power, by: index, tick, hasTouched: false });
      if (hit?.tick !== tick) return;
      // The latest use that has had time to act.
      uses.findLast(
        (use) => use.by === hit.by && use.power === hit.power && use.tick <= tick - COMMIT_TICKS,
      ).hasTouched = true;
    });
  }
  return { guidedTicks, uses, leaderAt: (tick) => leaders[Math.floor(tick / 15)] };
}

export function playRound(room, context) {
  startPlanned(room, room, false, context);
  const { race } = room.phase;
  const seen = watch(race);
  advanceRace(room, context);
  return { ...seen, room, context, race, rows: room.phase.results.rows };
}

/**
 * A room of bots on the Party cup card, run by the room's own code. With no person to wait for, everyone runs to the
 * finish. With `twists`, the lot decides each vote.
 */
export function* playEvening(seed, skills, races, { twists = false, settings = {} } = {}) {
  const room = newRoom(
    // A room's code decides the order of its worlds.
    `EVENING ${seed}`,
    { ...DEFAULT_SETTINGS, ...PRESETS['Party cup'], ...settings, rivals: skills },
    0,
    '',
  );
  const context = botsContext(seed);
  for (let round = 0; round < races; round++) {
    const { vote } = room.format;
    room.format = { ...room.format, vote: twists ? vote : null };
    yield playRound(room, context);
  }
}
