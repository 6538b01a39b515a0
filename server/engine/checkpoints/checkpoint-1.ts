import { PLAIN_TERMS } from '../../../shared/formats/daily.js';
import { decodeLayout } from '../../../shared/protocol/maze-link.js';
import type { Entrant, Person } from '../../../shared/race/entrants.js';
import type { Skill } from '../../../shared/race/skills.js';
import { newRival } from '../room/lobby/rivals.js';

// From version 1, which release 0.1.0 wrote, to version 6, which the next release wrote. Both are fixed, so this file
// writes out its own defaults and does not follow `Room`. Its types name only what it reads.

interface Results1 {
  readonly course: { readonly parTicks: number; readonly keys: readonly number[] };
  readonly rows: readonly { readonly stepsLeft: number }[];
}

interface Room1 extends Record<string, unknown> {
  readonly daily: string | null;
  readonly members: readonly Person[];
  readonly settings: Record<'size' | 'style', string> &
    Record<'keys' | 'rounds', number> & {
      readonly chasers: number | 'auto';
      readonly rivals: readonly Skill[];
      readonly fog: boolean;
      readonly customMaze: string | null;
    };
  readonly phase: { readonly results?: Results1 };
  readonly lastLevel: object | null;
  readonly scores: readonly (Person & { readonly matchPoints: number })[];
}

export interface Checkpoint1 {
  readonly version: 1;
  readonly room: Room1;
  readonly round: { readonly replayId: string } | null;
}

const UNCHANGED =
  'code opener joinCount hostId standInId bannedProfiles formerSeats locked raceCount chat'.split(' ');
const PLAIN_LEVEL = { world: 'neon', doorKeys: 0 };
const TICKS_PER_STEP = 10;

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
function kindOf({ room: { daily, members, settings, phase }, round }: Checkpoint1): Record<string, unknown> {
  if (daily !== null) return { name: 'daily', day: daily, terms: PLAIN_TERMS };
  const isAlone = members.length === 1 && settings.customMaze === null && Boolean(round ?? phase.results);
  const { size, keys, chasers, rivals, fog } = settings;
  const stage = LADDER.indexOf([size, keys, chasers, fog ? 'fog' : 'clear', ...rivals].join(' '));
  return isAlone && stage >= 0 ? { name: 'tour', stage } : { name: 'friends' };
}

/** A rival's id was its place in the list. One that has a score keeps the name and look shown with it. */
function rivalsOf({ members, settings, scores }: Room1): Entrant[] {
  const rivals: Entrant[] = [];
  for (const [index, skill] of settings.rivals.entries()) {
    const id = `bot${index}`;
    const { name, look } =
      scores.find((score) => score.id === id) ?? newRival(index, skill, [...members, ...rivals]);
    rivals.push({ id, name, look, skill });
  }
  return rivals;
}

function playlistOf(link: string | null): object {
  if (link === null) return { mazes: [], next: 0, count: 0 };
  const { rows, cols } = decodeLayout(link).maze;
  return { mazes: [{ id: 0, title: '', rows, cols, link }], next: 0, count: 1 };
}

function resultsOf({ course, rows, ...rest }: Results1): object {
  return {
    ...rest,
    level: { ...course, ...PLAIN_LEVEL, features: [], rulesVersion: 1 },
    rows: rows.map((row) => ({
      ...row,
      absent: false,
      keysNeeded: course.keys.length,
      shareLeft: (row.stepsLeft * TICKS_PER_STEP) / course.parTicks,
    })),
  };
}

export function upgradeCheckpoint1(checkpoint: Checkpoint1): {
  version: 6;
  room: object;
  round: object | null;
} {
  const { room: old, round } = checkpoint;
  const { phase, lastLevel } = old;
  const { rivals: _, ...settings } = old.settings;
  const kind = kindOf(checkpoint);
  // Whoever chose a style keeps to the world that has it.
  const world = settings.style === 'mixed' && kind.name !== 'tour' ? 'mixed' : 'neon';
  const room = {
    ...Object.fromEntries(UNCHANGED.map((field) => [field, old[field]])),
    kind,
    openedAtMs: 0,
    members: old.members.map((member) => ({ ...member, waiting: false, alerts: [] })),
    formerMembers: [],
    settings: {
      ...settings,
      mode: 'race',
      world,
      handicaps: true,
      powers: true,
      teams: 2,
      difficulty: 'easy',
    },
    playlist: playlistOf(settings.customMaze),
    rivals: rivalsOf(old),
    rivalCount: 32,
    phase: phase.results ? { ...phase, results: resultsOf(phase.results) } : phase,
    phaseId: 0,
    readyCheck: 0,
    // A ladder's maze is not that of the tour's stage, which is set up as its race starts.
    lastLevel:
      lastLevel && kind.name !== 'tour'
        ? { ...lastLevel, ...PLAIN_LEVEL, features: new Map(), rulesVersion: 5 }
        : null,
    match: { rounds: settings.rounds, roundsPlayed: old.roundsPlayed },
    scores: old.scores.map((score) => ({
      ...score,
      hasStarted: score.matchPoints > 0,
      hasFinished: score.matchPoints > 0,
    })),
    handicaps: {},
    tallies: {},
    twist: null,
    interval: null,
    forms: {},
    lastHunts: {},
    chosenSides: {},
    streak: { wins: 0, records: {} },
  };
  return { version: 6, room, round: round && { replayId: round.replayId, paused: null } };
}
