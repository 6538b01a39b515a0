import type { Fault } from '../maze/fault.js';

/** Every refusal has a name, which the player's own catalogue puts into words. */
export const ERROR_NAMES = [
  'bad-message',
  'too-fast',
  'too-large',
  'too-early',
  'not-host',
  'is-host',
  'not-racing',
  'not-now',
  'match-under-way',
  'no-such-member',
  'own-profile',
  'chat-off',
  'silenced',
  'before-class',
  'no-racers',
  'too-few-racers',
  'racers-full',
  'screen-shared',
  'bad-maze',
  'playlist-full',
  'no-such-room',
  'no-such-replay',
  'bad-replay',
  'no-such-day',
  'no-such-cup',
  'maze-hidden',
  'not-saved',
  'not-saved-yet',
  'room-full',
  'room-locked',
  'no-programs',
  'people-only',
  'nobody-here',
  'room-deleted',
  'place-in-use',
  'profile-replaced',
  'banned',
  'kicked',
  'replaced',
  'left',
  'room-failed',
  'stale-build',
  'bad-origin',
  'too-many-connections',
  'too-many-rooms',
  'too-many-bots',
  'too-many-guesses',
  'too-many-seats',
  'too-many-requests',
  'too-many-replays',
  'server-full',
  'unavailable',
  'unreachable',
  'flooding',
  'moving',
  'paused',
] as const;

export type ErrorName = (typeof ERROR_NAMES)[number];

export function isErrorName(name: unknown): name is ErrorName {
  return ERROR_NAMES.some((each) => each === name);
}

/** After these, a client that has a seat keeps trying. Every other reason is final, and is explained on screen. */
const RETRIED: ReadonlySet<ErrorName> = new Set([
  'moving',
  'paused',
  'nobody-here',
  'unavailable',
  'unreachable',
  'too-many-connections',
  'too-many-guesses',
  'too-many-requests',
]);

export function isRetried(name: ErrorName): boolean {
  return RETRIED.has(name);
}

/** An expected "no", as opposed to a fault. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(
    readonly reason: ErrorName,
    /** What is wrong with a maze that was refused. */
    readonly fault?: Fault,
  ) {
    super(reason);
  }
}
