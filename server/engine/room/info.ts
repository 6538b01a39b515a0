import type { PhaseInfo, ReplayStatus, RoomInfo } from '../../../shared/protocol/messages.js';
import { formatOf } from '../formats/index.js';
import { groupInfo } from './group/group.js';
import { playlistInfo } from './lobby/playlist.js';
import { listedSides } from './lobby/sides.js';
import { isClassroom, mayLinkTo, mayShowTextBy } from './moderation/classroom.js';
import { hasGivenName, namesIn, renamed } from './moderation/names.js';
import { isSilenced } from './moderation/silence.js';
import { controllerId, isAway, type Room } from './room.js';
import { roundSettings } from './round/plan.js';
import { listedBans } from './seats/bans.js';
import { isHost } from './seats/host.js';
import { listedScores } from './seats/identity.js';
import { sofaInfo } from './seats/sofa.js';

function phaseInfo(room: Room): PhaseInfo {
  const { phase } = room;
  if (phase.name === 'lobby') return phase;
  if (phase.name === 'results') {
    const replay: ReplayStatus = mayLinkTo(room, phase)
      ? phase.replay
      : { name: 'failed', reason: 'before-class' };
    return { name: 'results', replay, nextAtMs: phase.nextAtMs };
  }
  const {
    race: { endTick, inGrace },
    interruption,
    pausedAt,
    pausesAt,
    hasLesson,
  } = phase;
  return {
    name: 'race',
    endTick,
    inGrace,
    interruption,
    pausedAt,
    pausesAt,
    hasLesson,
    watchInFog: roundSettings(room).watchInFog,
  };
}

/** What every member may know of a room. Fields are picked one by one, so a secret cannot slip in. */
export function roomInfo(room: Room): RoomInfo {
  const { code, isSolo, rivals, locked, phaseId, readyCheck, raceCount, match } = room;
  // A custom maze's tiles would see through fog, so members learn only that there is one.
  const settings = { ...room.settings, customMaze: room.settings.customMaze && 'withheld' };
  const members = room.members.map((member) => {
    const { id, firstId, name, look, role, waiting, ready, helps, isProgram } = member;
    return {
      id,
      firstId,
      name,
      look,
      role,
      waiting,
      ready,
      helps,
      isProgram,
      away: isAway(member),
      sofa: sofaInfo(room, member),
      ...(isSilenced(room, member) && { isSilenced: true }),
      ...(hasGivenName(room, member) && { isRenamed: true }),
    };
  });
  const info: RoomInfo = {
    code,
    hostId: controllerId(room),
    hostIsDeputy: room.members.some((member) => member.id === room.deputyId && !isHost(room, member)),
    members,
    screens: room.screens.map((screen) => ({ id: screen.id, away: isAway(screen) })),
    hidesCode: room.hidesCode === true,
    rivals,
    settings,
    playlist: playlistInfo(room.playlist, (author) => mayShowTextBy(room, author)),
    format: formatOf(room).info(room),
    allows: formatOf(room).allows,
    isSolo,
    locked,
    refusesPrograms: room.refusesPrograms === true,
    classroom: room.isClassroomServer ? 'fixed' : isClassroom(room) ? 'on' : null,
    banned: listedBans(room),
    phase: phaseInfo(room),
    phaseId,
    readyCheck,
    raceCount,
    match,
    scores: listedScores(room),
    sides: listedSides(room),
    hasSwaps: Object.keys(room.sides.chosen).length > 0,
    group: groupInfo(room),
  };
  return renamed(info, namesIn(room));
}
