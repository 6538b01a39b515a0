import type { Person } from '../../../shared/race/entrants.js';

// From version 6, in which every room carried the state of every format, to version 7. Its types name only what it reads.

interface Room6 extends Record<string, unknown> {
  readonly kind: { readonly name: 'friends' | 'solo' | 'tour' | 'daily' };
  readonly settings: { readonly mode: string };
  readonly phase: { readonly results?: Record<string, unknown>; readonly unsaved?: object | null };
  readonly interval: { choices: readonly string[]; votes: object; endsAtMs: number | null } | null;
  readonly streak: object;
  readonly bannedProfiles: readonly string[];
  readonly formerMembers: readonly { readonly id: string; readonly profile: string }[];
  readonly scores: readonly Person[];
}

export interface Checkpoint6 {
  readonly version: 6;
  readonly room: Room6;
  readonly round: { readonly paused: { readonly phase: { readonly pausedAt?: number } } | null } | null;
}

/** A ban named only a profile. Who it was can be told if they had scored. */
function bansOf({ bannedProfiles, formerMembers, scores }: Room6): object[] {
  return bannedProfiles.map((profile, index) => {
    const id = formerMembers.find((each) => each.profile === profile)?.id ?? `ban${index}`;
    const { name = '?', look = { shape: 0, colour: 0 } } = scores.find((each) => each.id === id) ?? {};
    return { profile, id, name, look };
  });
}

export function upgradeCheckpoint6({ room: old, round }: Checkpoint6): object {
  const {
    kind,
    handicaps,
    tallies,
    twist,
    interval,
    streak: wins,
    forms,
    lastHunts,
    chosenSides,
    standInId,
    bannedProfiles: _,
    ...rest
  } = old;
  const vote = interval?.choices.length ? { choices: interval.choices, votes: interval.votes } : null;
  const cup = { name: 'cup', handicaps, tallies, twist, vote };
  const streak = { ...wins, name: 'streak' };
  const byMode = { party: cup, escape: streak }[old.settings.mode] ?? { name: 'match' };
  const format = { friends: byMode, solo: byMode, tour: { ...kind, name: 'stage' }, daily: kind }[kind.name];
  const { results, unsaved } = old.phase;
  const { stretch: streakMaze, ...raced } = results ?? {};
  // A break that was left over from another mode is dropped.
  const nextAtMs = format === (vote ? cup : streak) ? interval?.endsAtMs : undefined;
  const room = {
    ...rest,
    format,
    shelvedFormats: [cup, streak].filter((state) => state !== format),
    deputyId: standInId,
    isSolo: kind.name !== 'friends',
    bans: bansOf(old),
    sides: { forms, lastTurns: lastHunts, chosen: chosenSides },
    phase: results
      ? {
          ...old.phase,
          results: { mode: 'race', ...raced, streakMaze },
          unsaved: unsaved && { runs: [], ...unsaved },
          nextAtMs,
        }
      : old.phase,
  };
  // Its race is of another shape, so the round starts again. All that still counts is whether its player had paused it.
  const paused = round?.paused && { version: '', phase: { pausedAt: round.paused.phase.pausedAt } };
  return { version: 7, room, round: round && { ...round, paused } };
}
