import type { PhaseInfo, RoomInfo } from '../../shared/protocol/messages.js';
import { controllerId, type Phase, type Room, type RoomContext, sendTo } from './room.js';

function phaseInfo(phase: Phase): PhaseInfo {
  if (phase.name === 'lobby') return phase;
  if (phase.name === 'results') return { name: 'results', replay: phase.replay };
  return {
    name: 'race',
    endTick: phase.race.endTick,
    inGrace: phase.race.inGrace,
    interruption: phase.interruption,
  };
}

/** What every member may know of a room. Fields are picked one by one, so a secret cannot slip in. */
export function roomInfo(room: Room): RoomInfo {
  const { code, daily, locked, raceCount, roundsPlayed, scores } = room;
  // A custom maze's tiles would see through fog, so members learn only that there is one.
  const settings = { ...room.settings, customMaze: room.settings.customMaze && 'withheld' };
  const members = room.members.map(({ id, name, look, role, ready, connection }) => {
    return { id, name, look, role, ready, away: connection === null };
  });
  return {
    code,
    hostId: controllerId(room),
    hostIsStandIn: room.standInId !== null,
    members,
    settings,
    daily,
    locked,
    phase: phaseInfo(room.phase),
    raceCount,
    roundsPlayed,
    scores,
  };
}

/** Sends the parts that differ from what was last announced. False if nothing has touched the room since. */
export function announceChanges(room: Room, context: RoomContext): boolean {
  if (!room.changed) return false;
  room.changed = false;

  const parts = Object.entries(roomInfo(room)).filter(([name, value]) => {
    const json = JSON.stringify(value);
    const differs = json !== room.announced[name];
    room.announced[name] = json;
    return differs;
  });
  if (parts.length > 0) sendTo(room.members, { type: 'change', room: Object.fromEntries(parts) }, context);
  return true;
}
