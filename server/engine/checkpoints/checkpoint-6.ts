import type { Entrant, Person } from '../../../shared/race/entrants.js';

// From version 6, in which every room carried the state of every format, to version 7. Its types name only what it reads.

type PlayerOf = (profile: string) => string;

interface Identity6 {
  readonly id: string;
  readonly profile: string;
  readonly firstId?: string;
}

interface Score6 extends Entrant {
  readonly matchPoints: number;
  readonly hasFinished: boolean;
}

interface Record6 {
  readonly runs?: readonly { readonly profile: string }[];
  readonly daily: { readonly profile: string } | null;
  readonly tour?: { readonly profile: string };
}

interface Results6 extends Record<string, unknown> {
  readonly awards?: readonly { readonly feat: string }[];
}

interface Room6 extends Record<string, unknown> {
  readonly kind: { readonly name: 'friends' | 'solo' | 'tour' | 'daily' };
  readonly settings: { readonly mode: string };
  readonly phase: { readonly results?: Results6; readonly unsaved?: Record6 | null };
  readonly handicaps: Readonly<Record<string, { readonly keys: number; readonly reason: string }>>;
  readonly twist: string | null;
  readonly interval: {
    choices: readonly string[];
    votes: Readonly<Record<string, string>>;
    endsAtMs: number | null;
  } | null;
  readonly streak: object;
  readonly bannedProfiles: readonly string[];
  readonly members: readonly (Person & Identity6)[];
  readonly formerMembers: readonly Identity6[];
  readonly scores: readonly Score6[];
  readonly match: { readonly rounds: number; readonly roundsPlayed: number; readonly wasCutShort?: boolean };
  readonly tallies: Readonly<Record<string, { readonly wins: number }>>;
}

export interface Checkpoint6 {
  readonly version: 6;
  readonly room: Room6;
  readonly round: { readonly paused: { readonly phase: { readonly pausedAt?: number } } | null } | null;
}

const DROPPED_AWARDS = new Set(['podiums', 'guides', 'dashes', 'keys', 'steps', 'photoFinishes']);
/** A handicap had moved by pace, which says nothing of a place. */
const PACE_REASONS = new Set(['quick', 'streak', 'slow']);

const isStillTwist = (twist: string | null): boolean => twist !== 'escape';

function mapValues<T>(byId: Readonly<Record<string, T>>, change: (value: T) => object): object {
  return Object.fromEntries(Object.entries(byId).map(([id, value]) => [id, change(value)]));
}

function cupOf({ handicaps, tallies, twist, interval }: Room6): Record<string, unknown> {
  const choices = interval?.choices.filter(isStillTwist) ?? [];
  const votes = Object.entries(interval?.votes ?? {}).filter(([, choice]) => isStillTwist(choice));
  return {
    name: 'cup',
    handicaps: mapValues(handicaps, ({ keys, reason }) => ({
      keys,
      reason: PACE_REASONS.has(reason) ? 'kept' : reason,
    })),
    tallies: mapValues(tallies, (tally) => ({ ...tally, hitsOn: {}, pipped: {} })),
    rounds: [],
    twist: isStillTwist(twist) ? twist : null,
    vote: choices.length > 0 ? { choices, votes: Object.fromEntries(votes) } : null,
  };
}

/** A ban named only a profile. Who it was can be told if they had scored. */
function bansOf({ bannedProfiles, formerMembers, scores }: Room6): (Person & Identity6)[] {
  return bannedProfiles.map((profile, index) => {
    const id = formerMembers.find((each) => each.profile === profile)?.id ?? `ban${index}`;
    const { name = '?', look = { shape: 0, colour: 0 } } = scores.find((each) => each.id === id) ?? {};
    return { profile, id, name, look };
  });
}

/** Only a cup had tallies, and they lasted until the next match began. */
function championsOf({ match, tallies, scores }: Room6): Entrant[] {
  if (match.roundsPlayed < match.rounds || match.wasCutShort || Object.keys(tallies).length === 0) return [];
  const most = Math.max(1, ...scores.map(({ matchPoints }) => matchPoints));
  return scores
    .filter(({ matchPoints, hasFinished }) => matchPoints === most && hasFinished)
    .map(({ id, name, look, skill }) => ({ id, name, look, skill }));
}

/** A room that had finished a race is kept, for whoever had a seat or a score. Its record starts from its latest cup. */
function groupOf(room: Room6, playerOf: PlayerOf): object | null {
  const { kind, members, formerMembers, scores, tallies } = room;
  if (kind.name !== 'friends' || scores.length === 0) return null;
  const champions = championsOf(room);
  const leavers = formerMembers.flatMap((each) =>
    scores.filter(({ id }) => id === each.id).map((score) => ({ ...score, ...each })),
  );
  const regulars = [...members, ...leavers].map(({ id, profile, firstId, name, look }) => ({
    id,
    player: playerOf(profile),
    firstId,
    name,
    look,
    cupsWon: Number(champions.some((champion) => champion.id === id)),
    roundsWon: tallies[id]?.wins ?? 0,
  }));
  const cups = champions.length > 0 ? [{ id: null, finishedMs: null, champions }] : [];
  // Every copy of the room must come to the same id, and its seats may differ.
  const id = playerOf(`${String(room.code)} ${String(room.opener)}`);
  return { id, revision: 0, isRefused: false, name: null, regulars, cups };
}

export function upgradeCheckpoint6({ room: old, round }: Checkpoint6, playerOf: PlayerOf): object {
  const hashed = ({ profile, ...rest }: { readonly profile: string }): object => ({
    ...rest,
    player: playerOf(profile),
  });
  const {
    kind,
    handicaps: _handicaps,
    tallies: _tallies,
    twist: _twist,
    interval,
    streak: wins,
    forms,
    lastHunts,
    chosenSides,
    standInId,
    bannedProfiles: _,
    ...rest
  } = old;
  const cup = cupOf(old);
  const streak = { ...wins, name: 'streak' };
  const byMode = { party: cup, escape: streak }[old.settings.mode] ?? { name: 'match' };
  const format = { friends: byMode, solo: byMode, tour: { ...kind, name: 'stage' }, daily: kind }[kind.name];
  const { results, unsaved } = old.phase;
  const { stretch: streakMaze, ...raced }: Results6 = results ?? {};
  const awards = raced.awards?.filter(({ feat }) => !DROPPED_AWARDS.has(feat));
  // A break that was left over from another mode is dropped.
  const nextAtMs = format === (cup.vote ? cup : streak) ? interval?.endsAtMs : undefined;
  const room = {
    ...rest,
    format,
    shelvedFormats: [cup, streak].filter((state) => state !== format),
    deputyId: standInId,
    isSolo: kind.name !== 'friends',
    members: old.members.map(hashed),
    screens: [],
    formerMembers: old.formerMembers.map(hashed),
    bans: bansOf(old).map(hashed),
    group: groupOf(old, playerOf),
    sides: { forms, lastTurns: lastHunts, chosen: chosenSides },
    phase: results
      ? {
          ...old.phase,
          results: { mode: 'race', ...raced, streakMaze, awards },
          unsaved: unsaved && {
            ...unsaved,
            runs: unsaved.runs?.map(hashed) ?? [],
            daily: unsaved.daily && hashed(unsaved.daily),
            tour: unsaved.tour && hashed(unsaved.tour),
          },
          nextAtMs,
        }
      : old.phase,
  };
  // Its race is of another shape, so the round starts again. All that still counts is whether its player had paused it.
  const paused = round?.paused && { version: '', phase: { pausedAt: round.paused.phase.pausedAt } };
  return { version: 7, room, round: round && { ...round, paused } };
}
