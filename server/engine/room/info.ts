import type { PhaseInfo, RoomInfo } from '../../../shared/protocol/messages.js';
import { listedBans } from './seats/bans.js';
import { listedHandicaps } from '../formats/cup-handicaps.js';
import { playlistInfo } from './lobby/playlist.js';
import { controllerId, isAway, type Phase, type Room } from './room.js';
import { listedScores } from './round/scores.js';
import { listedSides } from './lobby/sides.js';

function phaseInfo(phase: Phase): PhaseInfo {
  if (phase.name === 'lobby') return phase;
  if (phase.name === 'results') return { name: 'results', replay: phase.replay };
  const { race, interruption, pausedAt, practice } = phase;
  return { name: 'race', endTick: race.endTick, inGrace: race.inGrace, interruption, pausedAt, practice };
}

/** What every member may know of a room. Fields are picked one by one, so a secret cannot slip in. */
export function roomInfo(room: Room): RoomInfo {
  const { code, kind, rivals, locked, phaseId, readyCheck, raceCount, match, twist, interval, streak } = room;
  // A custom maze's tiles would see through fog, so members learn only that there is one.
  const settings = { ...room.settings, customMaze: room.settings.customMaze && 'withheld' };
  const members = room.members.map((member) => {
    const { id, firstId, name, look, role, waiting, ready } = member;
    return { id, firstId, name, look, role, waiting, ready, away: isAway(member) };
  });
  return {
    code,
    hostId: controllerId(room),
    hostIsStandIn: room.standInId !== null,
    members,
    rivals,
    settings,
    playlist: playlistInfo(room.playlist),
    kind,
    locked,
    banned: listedBans(room),
    phase: phaseInfo(room.phase),
    phaseId,
    readyCheck,
    raceCount,
    match,
    scores: listedScores(room),
    handicaps: listedHandicaps(room),
    sides: listedSides(room),
    hasSwaps: Object.keys(room.chosenSides).length > 0,
    streak,
    twist,
    interval,
  };
}
