import { Refusal } from '../../shared/protocol/errors.js';
import { racerNumber } from '../../shared/protocol/messages.js';
import type { Action } from '../../shared/race/commands.js';
import { TICK_MS } from '../../shared/race/rules.js';
import { isRunning } from '../../shared/race/state.js';
import { COUNTDOWN_MS, LATE_TICKS } from '../../shared/race/timing.js';
import { TRAITS } from '../bots/skills.js';
import { advance, isOver, racerOf, createRace, submit } from '../race/race.js';
import { sendFrames, sendSnapshots } from './feed.js';

import { entrantsFor, levelFor } from './lineup.js';
import { type Member, type RacePhase, type Room, type RoomContext, sendTo } from './room.js';
import { addScores, openMatchIfDue, recordOf, resultsOf } from './scoring.js';

function nowTick(phase: RacePhase, context: RoomContext): number {
  return Math.floor((context.nowMs() - phase.startsAtMs) / TICK_MS);
}

/** A round that a crash interrupted. */
interface Rerun {
  readonly replayId: string;
  readonly countdownMs: number;
}

/** Starts the countdown, from any phase. A race that was under way is dropped unscored. */
export function startRace(room: Room, sameMaze: boolean, context: RoomContext, rerun?: Rerun): void {
  const entrants = entrantsFor(room);
  if (entrants.length === 0) throw new Refusal('no-racers');
  const level = (sameMaze ? room.lastLevel : null) ?? levelFor(room, entrants.length, context.secret());
  const traits = entrants.map(({ skill }) => (skill === null ? null : TRAITS[skill]));
  // In the daily race, chasers' dice fall the same for everyone.
  const race = createRace({ level, fog: room.settings.fog, seed: room.daily ?? context.secret(), traits });
  openMatchIfDue(room);
  // Not as they leave, or a podium would change under those still looking at it.
  room.scores = room.scores.filter((score) =>
    [...room.members, ...entrants].some(({ id }) => id === score.id),
  );
  room.phase = {
    name: 'race',
    race,
    entrants,
    startsAtMs: context.nowMs() + (rerun?.countdownMs ?? COUNTDOWN_MS),
    goTick: 0,
    lastFrameTick: 0,
    replayId: rerun?.replayId ?? context.secret(),
    interruption: rerun ? 'restarted' : null,
  };
  room.lastLevel = level;
  room.raceCount++;
  room.changed = true;
  for (const member of room.members) {
    member.ready = false;
    member.following = null;
  }
  sendSnapshots(room, room.phase, room.members, context);
}

/** Passes on a member's command, stamped now unless they gave a stamp. False if they are not running. */
export function actFor(
  room: Room,
  member: Member,
  action: Action,
  context: RoomContext,
  stamp?: number,
): boolean {
  const { phase } = room;
  if (phase.name !== 'race') return false;
  const racer = racerNumber(phase.entrants, member.id);
  if (racer === null || !isRunning(racerOf(phase.race, racer))) return false;
  const now = nowTick(phase, context);
  submit(phase.race, racer, action, stamp ?? now, now);
  return true;
}

export function endGrace(room: Room, context: RoomContext): void {
  const { phase } = room;
  if (phase.name !== 'race' || !phase.race.inGrace) throw new Refusal('not-now');
  phase.race.endTick = Math.min(phase.race.endTick, nowTick(phase, context));
  room.changed = true;
}

function finishRace(room: Room, phase: RacePhase, context: RoomContext): void {
  const results = resultsOf(phase, room.raceCount);
  addScores(room, results);
  const record = recordOf(room, phase, results);
  room.phase = { name: 'results', results, replay: { name: 'saving' }, unsaved: record };
  room.changed = true;
  sendTo(room.members, { type: 'results', results }, context);

  context.archive(room, record);
}

/** One frame's work: settle the race, tell everyone, and end it if it is over. */
export function advanceRace(room: Room, context: RoomContext): void {
  const { phase } = room;
  if (phase.name !== 'race') return;
  const { race } = phase;
  const wasInGrace = race.inGrace;
  sendFrames(room, phase, advance(race, nowTick(phase, context) - LATE_TICKS), context);
  room.changed ||= race.inGrace !== wasInGrace;
  if (isOver(race)) finishRace(room, phase, context);
}
