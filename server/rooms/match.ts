import { Refusal } from '../../shared/protocol/errors.js';
import type { Action } from '../../shared/race/commands.js';
import { TICK_MS } from '../../shared/race/rules.js';
import { isRunning } from '../../shared/race/state.js';
import { COUNTDOWN_MS, LATE_TICKS } from '../../shared/race/timing.js';
import { TRAITS } from '../bots/skills.js';
import { advance, isOver, racerOf, startRun, submit } from '../race/run.js';
import { catchUp, sendFrames } from './feed.js';
import { announceChanges } from './info.js';
import { entrantsFor, levelFor } from './lineup.js';
import { type Member, type RacePhase, racerNumber, type Room, type Surroundings, tell } from './room.js';
import { addScores, openMatchIfDue, resultsOf } from './scoring.js';

function nowTick(phase: RacePhase, world: Surroundings): number {
  return Math.floor((world.nowMs() - phase.startsAtMs) / TICK_MS);
}

/** Starts the countdown, from any phase. A race that was under way is dropped unscored. */
export function startRace(room: Room, sameMaze: boolean, world: Surroundings): void {
  const entrants = entrantsFor(room);
  if (entrants.length === 0) throw new Refusal('no-racers');
  const level = (sameMaze ? room.lastLevel : null) ?? levelFor(room, entrants.length, world.secret());
  const traits = entrants.map(({ skill }) => (skill === null ? null : TRAITS[skill]));
  const run = startRun({ level, fog: room.settings.fog, seed: world.secret(), traits });
  openMatchIfDue(room);
  room.phase = {
    name: 'race',
    run,
    entrants,
    startsAtMs: world.nowMs() + COUNTDOWN_MS,
    goTick: 0,
    lastFrameTick: 0,
  };
  room.lastLevel = level;
  room.raceCount++;
  room.changed = true;
  for (const member of room.members) [member.ready, member.following] = [false, null];
  for (const member of room.members) catchUp(room, member, world);
}

/** Passes on a member's command, stamped now unless they gave a stamp. False if they are not running. */
export function actFor(
  room: Room,
  member: Member,
  action: Action,
  world: Surroundings,
  stamp?: number,
): boolean {
  const { phase } = room;
  if (phase.name !== 'race') return false;
  const racer = racerNumber(phase, member);
  if (racer === null || !isRunning(racerOf(phase.run, racer))) return false;
  const now = nowTick(phase, world);
  submit(phase.run, racer, action, stamp ?? now, now);
  return true;
}

export function endGrace(room: Room, world: Surroundings): void {
  const { phase } = room;
  if (phase.name !== 'race' || !phase.run.inGrace) throw new Refusal('not-now');
  phase.run.endTick = Math.min(phase.run.endTick, nowTick(phase, world));
  room.changed = true;
}

function finishRace(room: Room, phase: RacePhase, world: Surroundings): void {
  const results = resultsOf(phase, room.raceCount);
  addScores(room, results);
  room.phase = { name: 'results', results };
  room.changed = true;
  tell(room.members, { type: 'results', results }, world);
  announceChanges(room, world);
}

/** One frame's work: settle the race, tell everyone, and end it if it is over. */
export function advanceRace(room: Room, world: Surroundings): void {
  const { phase } = room;
  if (phase.name !== 'race') return;
  const { run } = phase;
  const wasInGrace = run.inGrace;
  sendFrames(room, phase, advance(run, nowTick(phase, world) - LATE_TICKS), world);
  room.changed ||= run.inGrace !== wasInGrace;
  if (isOver(run)) finishRace(room, phase, world);
}
