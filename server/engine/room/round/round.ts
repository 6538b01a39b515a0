import { Refusal } from '../../../../shared/protocol/errors.js';
import { type Action, isPressBy, RETIRE } from '../../../../shared/race/commands.js';
import type { Entrant } from '../../../../shared/race/entrants.js';
import { tickMsOf } from '../../../../shared/race/pace.js';
import type { Level } from '../../../../shared/race/state.js';
import { COUNTDOWN_MS, LATE_TICKS, RETRY_COUNTDOWN_MS } from '../../../../shared/race/timing.js';
import { formatOf } from '../../formats/index.js';
import { oneSlice } from '../../manager/frame-scheduler.js';
import { advance, createRace, type HasTime, isOver, submit } from '../../race/race.js';
import type { RoomContext } from '../context.js';
import {
  alertGuests,
  clearReadyMarks,
  enterPhase,
  isLongAway,
  type Member,
  nextEntrants,
  numberIfRunning,
  type RacePhase,
  racerNumbers,
  type Room,
} from '../room.js';
import { isDeserted } from '../seats/programs.js';
import { withHelps, withWaiters } from './helps.js';
import { beginLessonIfDue, endLessonIfDue } from './lesson.js';
import { planRace, roundMode, roundSettings } from './plan.js';
import { finishRace } from './results.js';
import { openMatchIfDue } from './scores.js';
import { pauseForPlayer } from './stop-and-go.js';
import { directWatchers } from './watching.js';

/** Until someone has finished only watchers are kept waiting, so the racers get time to mend a shared network. */
const WATCHERS_PATIENCE_MS = 30_000;

/** Long enough for a blink of the network, and too short for a team to miss anyone. */
const STAND_IN_MS = 2000;

/** Nothing takes presses out of the inbox in a pause, however long it is, so only so many of a racer's wait there. */
const MOST_PRESSES_IN_PAUSE = 8;

/** A round that a restart interrupted. */
interface Rerun {
  readonly replayId: string;
  readonly countdownMs: number;
}

function tickByClock(phase: RacePhase, context: RoomContext): number {
  return Math.floor((context.nowMs() - phase.startsAtMs) / tickMsOf(phase));
}

export function nowTick(phase: RacePhase, context: RoomContext): number {
  if (phase.isPaused) return phase.race.state.tick;
  return Math.min(tickByClock(phase, context), phase.pausesAt ?? Infinity);
}

/** Who would start a race now. It refuses if none of them is there, or they are too few. */
export function checkedEntrants(room: Room, nowMs: number): Entrant[] {
  const entrants = nextEntrants(room);
  const isMissing = ({ id }: Entrant): boolean =>
    room.members.some((member) => member.id === id && isLongAway(member, nowMs));
  if (entrants.every(isMissing)) throw new Refusal('no-racers');
  if (entrants.length < roundMode(room).racers.least) throw new Refusal('too-few-racers');
  return entrants;
}

/** Starts the countdown on this course, from any phase. A race that was under way is dropped unscored. */
export function startRace(room: Room, course: Level, context: RoomContext, rerun?: Rerun): void {
  const { fog, relaxed } = roundSettings(room);
  const entrants = withHelps(room, checkedEntrants(room, context.nowMs()), fog);
  const setup = withWaiters(planRace(room, course, entrants, context), entrants);
  const countdownMs = course === room.lastLevel && room.isSolo ? RETRY_COUNTDOWN_MS : COUNTDOWN_MS;
  const phase: RacePhase = {
    name: 'race',
    race: context.tryOut(() => createRace(setup, oneSlice(context.nowMs))),
    entrants,
    ...(relaxed && { relaxed }),
    startsAtMs: context.nowMs() + (rerun?.countdownMs ?? countdownMs),
    goTick: 0,
    replayId: rerun?.replayId ?? context.secret(),
    interruption: rerun ? 'restarted' : null,
    isPaused: false,
  };
  if (!rerun) beginLessonIfDue(room, phase, context.nowMs());
  openMatchIfDue(room);
  room.shelvedFormats = room.shelvedFormats.map(
    (format) => formatOf({ format }).afterOtherRace?.(format) ?? format,
  );
  enterPhase(room, phase);
  clearReadyMarks(room);
  room.lastLevel = setup.level;
  room.raceCount++;
  for (const member of room.members) {
    member.following = null;
    // What someone away has not heard yet is out of date now, unless it says why they are not in this race.
    member.alerts = member.alerts.filter((alert) => alert === 'lost-place');
  }
  context.feed.sendNewRace(phase);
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
  const racer = numberIfRunning(phase, member);
  if (racer === null) return false;
  const waiting = phase.isPaused ? phase.race.inbox.filter((press) => isPressBy(racer, press)) : [];
  if (waiting.length >= MOST_PRESSES_IN_PAUSE && action !== RETIRE) return true;
  const now = nowTick(phase, context);
  submit(phase.race, racer, action, stamp ?? now, now);
  return true;
}

export function endGrace(room: Room, context: RoomContext): void {
  const { phase } = room;
  if (phase.name !== 'race' || !phase.race.inGrace) throw new Refusal('not-now');
  phase.race.endTick = Math.min(phase.race.endTick, nowTick(phase, context));
  alertGuests(room, 'ended-early');
  if (phase.isPaused) settle(room, phase, phase.race.endTick, context);
}

/** While everyone is away nobody is kept waiting, so the race stays open for whoever comes back. */
function membersGivenUpOn(room: Room, { race }: RacePhase, nowMs: number): Member[] {
  const patienceMs = race.inGrace ? undefined : WATCHERS_PATIENCE_MS;
  return isDeserted(room) ? [] : room.members.filter((member) => isLongAway(member, nowMs, patienceMs));
}

/** Settles the race up to `tick`, sends the frames, and ends it if it is over. */
export function settle(
  room: Room,
  phase: RacePhase,
  tick: number,
  context: RoomContext,
  hasTime?: HasTime,
): void {
  context.feed.sendFrames(phase, advance(phase.race, tick, hasTime));
  if (isOver(phase.race)) finishRace(room, phase, context);
  else directWatchers(room, phase, context.feed);
}

/** One frame's work. True if the room's info changed. */
export function advanceRace(room: Room, context: RoomContext): boolean {
  const { phase } = room;
  if (phase.name !== 'race' || phase.isPaused) return false;
  if (endLessonIfDue(room, phase, context)) return true;
  const { race } = phase;
  const wasInGrace = race.inGrace;
  race.givenUpOn = racerNumbers(phase, membersGivenUpOn(room, phase, context.nowMs()));
  if (race.standIns)
    race.standIns.away = racerNumbers(
      phase,
      room.members.filter((member) => isLongAway(member, context.nowMs(), STAND_IN_MS)),
    );
  // A race that has fallen far behind catches up over several turns.
  const due = Math.min(tickByClock(phase, context) - LATE_TICKS, phase.pausesAt ?? Infinity);
  settle(room, phase, due, context, oneSlice(context.nowMs));
  if (room.phase !== phase) return true;
  const stops = race.state.tick >= (phase.pausesAt ?? Infinity);
  if (stops) pauseForPlayer(room, phase);
  return stops || race.inGrace !== wasInGrace;
}
