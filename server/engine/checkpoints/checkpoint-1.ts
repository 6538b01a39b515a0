import type { Score } from '../../../shared/formats/match.js';
import type { RivalInfo } from '../../../shared/protocol/messages.js';
import type { Settings } from '../../../shared/modes/settings.js';
import { MAX_RACERS, RULES_VERSION } from '../../../shared/race/rules.js';
import type { Results2, Room2 } from './checkpoint-2.js';
import type { Kind5 } from './checkpoint-5.js';
import { newRival } from '../room/lobby/rivals.js';
import type { Member, ResultsPhase, Room } from '../room/room.js';

type Unchanged =
  | 'code'
  | 'opener'
  | 'joinCount'
  | 'hostId'
  | 'standInId'
  | 'bannedProfiles'
  | 'formerSeats'
  | 'locked'
  | 'raceCount'
  | 'chat';

interface Results1 extends Omit<Results2, 'level' | 'rows'> {
  readonly course: Omit<Results2['level'], 'rulesVersion'>;
  readonly rows: readonly Omit<Results2['rows'][number], 'absent'>[];
}

interface Room1 extends Pick<Room, Unchanged> {
  readonly daily: string | null;
  readonly members: readonly Omit<Member, 'waiting' | 'alerts'>[];
  readonly settings: Omit<Settings, 'mode' | 'world' | 'handicaps' | 'powers' | 'teams' | 'difficulty'>;
  readonly phase:
    { readonly name: 'lobby' } | (Omit<ResultsPhase, 'results'> & { readonly results: Results1 });
  readonly lastLevel: Omit<NonNullable<Room2['lastLevel']>, 'rulesVersion'> | null;
  readonly roundsPlayed: number;
  readonly scores: readonly Omit<Score, 'hasStarted' | 'hasFinished'>[];
}

/** What release 0.1.0 wrote. */
export interface Checkpoint1 {
  readonly version: 1;
  readonly room: Room1;
  readonly round: { readonly replayId: string } | null;
}

/** Each stage of the ladder by its size, keys, chasers, fog and rivals. */
const LADDER = [
  'small 0 0 clear easy',
  'small 1 0 clear easy easy',
  'small 1 1 clear easy easy',
  'medium 3 1 clear easy easy',
  'medium 3 1 clear normal easy',
  'medium 3 2 clear normal easy',
  'medium 3 3 clear normal easy',
  'medium 1 0 fog normal easy',
  'medium 2 2 fog normal easy',
  'medium 3 2 clear hard normal normal',
  'large 3 4 clear hard normal normal',
  'medium 3 3 clear expert hard hard',
];

/** Only the player's tab knew that a room was a ladder stage. One player racing a stage's settings is taken for that. */
function kindOf({ room: { daily, members, settings, phase }, round }: Checkpoint1): Kind5 {
  if (daily !== null) return { name: 'daily', day: daily };
  const isAlone =
    members.length === 1 && settings.customMaze === null && (round !== null || phase.name !== 'lobby');
  const { size, keys, chasers, rivals, fog } = settings;
  const stage = LADDER.indexOf([size, keys, chasers, fog ? 'fog' : 'clear', ...rivals].join(' '));
  return isAlone && stage >= 0 ? { name: 'ladder', stage } : { name: 'friends' };
}

/** A rival's id was its place in the list. One that has a score keeps the name and look shown with it. */
function rivalsOf({ members, settings, scores }: Room1): RivalInfo[] {
  const rivals: RivalInfo[] = [];
  for (const [index, skill] of settings.rivals.entries()) {
    const rival = newRival(index, skill, [...members, ...rivals]);
    const { name, look } = scores.find(({ id }) => id === rival.id) ?? rival;
    rivals.push({ ...rival, name, look });
  }
  return rivals;
}

function phaseOf({ phase }: Room1): Room2['phase'] {
  if (phase.name === 'lobby') return phase;
  const { course, rows, ...rest } = phase.results;
  const level = { ...course, rulesVersion: 1 };
  return { ...phase, results: { ...rest, level, rows: rows.map((row) => ({ ...row, absent: false })) } };
}

export function upgradeRoom1(checkpoint: Checkpoint1): Room2 {
  const { room } = checkpoint;
  const { code, opener, joinCount, hostId, standInId, bannedProfiles, formerSeats, locked, raceCount, chat } =
    room;
  const { rivals: _, ...settings } = room.settings;
  return {
    code,
    opener,
    joinCount,
    hostId,
    standInId,
    bannedProfiles,
    formerSeats,
    locked,
    raceCount,
    chat,
    kind: kindOf(checkpoint),
    openedAtMs: 0,
    members: room.members.map((member) => ({ ...member, waiting: false, alerts: [] })),
    formerMembers: [],
    settings: { mode: 'race', ...settings },
    rivals: rivalsOf(room),
    rivalCount: MAX_RACERS,
    phase: phaseOf(room),
    phaseId: 0,
    readyCheck: 0,
    lastLevel: room.lastLevel && { ...room.lastLevel, rulesVersion: RULES_VERSION },
    match: { rounds: settings.rounds, roundsPlayed: room.roundsPlayed },
    scores: room.scores.map((score) => ({
      ...score,
      hasStarted: score.matchPoints > 0,
      hasFinished: score.matchPoints > 0,
    })),
  };
}
