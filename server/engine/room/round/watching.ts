import { MODES } from '../../../../shared/modes/index.js';
import { Refusal } from '../../../../shared/protocol/errors.js';
import type { ServerMessage } from '../../../../shared/protocol/messages.js';
import { entrantAt, racerNumber } from '../../../../shared/race/entrants.js';
import { closestFight, isDoneWatching } from '../../../../shared/race/running-order.js';
import { racerAt } from '../../../../shared/race/state.js';
import { type Race, standingsOf } from '../../race/race.js';
import { isAway, type Listener, type Member, numberIfRunning, type RacePhase, type Room } from '../room.js';
import { roundSettings } from './plan.js';

// Only fog needs the server for watching. Without it, every client already has the whole board.

interface Snapshots {
  send(members: readonly Member[], message: ServerMessage): void;
  sendSnapshots(phase: RacePhase, members: readonly Member[]): void;
}

function mayWatch(room: Room, phase: RacePhase, member: Member): boolean {
  return roundSettings(room).watchInFog && numberIfRunning(phase, member) === null;
}

/** Whose view a member gets. Without fog there is only one. Null for whoever may see nothing, as a big screen may not in fog. */
export function viewerFor(room: Room, phase: RacePhase, member: Listener): number | null {
  if (!phase.race.fog) return 0;
  if (!('role' in member)) return null;
  const own = racerNumber(phase.entrants, member.id);
  return mayWatch(room, phase, member) ? (member.following ?? own ?? 0) : own;
}

export function follow(room: Room, member: Member, racer: number, feed: Snapshots): void {
  const { phase } = room;
  if (phase.name !== 'race' || !mayWatch(room, phase, member) || racer >= phase.entrants.length)
    throw new Refusal('not-now');
  member.following = racer;
  feed.sendSnapshots(phase, [member]);
}

function nextToWatch(race: Race): number | undefined {
  const rows = standingsOf(race);
  const fight = closestFight(rows, (racer) => race.humans.includes(racer));
  return (fight ?? rows.find((row) => !isDoneWatching(racerAt(race.state, row.racer), race.state.tick)))
    ?.racer;
}

/** Whoever is looking at a racer who has left is shown another. In some modes, so is whoever is looking at one who has finished. */
export function directWatchers(room: Room, phase: RacePhase, feed: Snapshots): void {
  const { race } = phase;
  if (!race.fog) return;
  for (const member of room.members) {
    const viewer = viewerFor(room, phase, member);
    if (viewer === null || isAway(member) || !mayWatch(room, phase, member)) continue;
    const watched = racerAt(race.state, viewer);
    if (!MODES[race.mode].isDoneWatching(watched, race.state.tick)) continue;
    const next = nextToWatch(race);
    if (next === undefined) continue;
    follow(room, member, next, feed);
    if (watched.retired && entrantAt(phase, viewer).id !== member.id)
      feed.send([member], { type: 'alerts', alerts: ['racer-left'] });
  }
}
