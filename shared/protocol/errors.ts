/** Every refusal has a name, and these words for the player. */
export const ERRORS = {
  'bad-message': 'The server did not understand that.',
  'too-fast': 'That was too many messages at once. Wait a moment.',
  'too-large': 'The connection was closed for sending a message that was too large.',
  'too-early': 'A command was stamped too far ahead.',
  'not-host': 'Only the host can do that.',
  'not-racing': 'You are not running in this race.',
  'not-now': 'That cannot be done right now.',
  'match-under-way': 'That would end the match that is under way.',
  'no-such-member': 'That player is no longer here.',
  'own-profile': 'That player uses the same browser as the host, so they can be kicked but not banned.',
  'no-racers': 'A race needs at least one racer. Join in, or add a rival.',
  'too-few-racers': 'That game needs more racers. Invite friends, or add bots.',
  'racers-full': 'Every racing place is taken.',
  'bad-maze': 'That maze cannot be raced.',
  'playlist-full': 'The list of mazes is full. Remove one first.',
  'no-such-room': 'There is no room with that code. Check it, or ask for a new link: empty rooms close.',
  'no-such-replay': 'There is no replay at that link. It may have expired.',
  'no-such-day': 'There was no daily race on that day.',
  'not-saved': 'The last race was not saved: the server cannot use its database.',
  'room-full': 'That room is full. Try again when someone has left.',
  'room-locked': 'The host has locked that room. Ask them to unlock it.',
  banned: 'The host has banned you from that room.',
  kicked: 'The host removed you from the room. You may join again.',
  replaced: 'Your seat is now in use in another tab.',
  left: 'You left the room.',
  'room-failed': 'Something went wrong in that room, and it had to close. Sorry! Start a new one.',
  'stale-build': 'Mazerush has been updated. Reload the page.',
  'bad-origin': 'This page is not allowed to connect to the server.',
  'too-many-connections': 'There are too many connections from your address. Close some tabs.',
  'too-many-rooms': 'Too many rooms were created from your address. Wait a minute.',
  'too-many-bots': 'Too many bots are racing for your address. Wait a moment, or use fewer.',
  'too-many-guesses': 'Too many wrong room codes came from your address. Wait a minute.',
  'too-many-seats': 'Too many seats are held from your address. Leave a room, or wait a few minutes.',
  'too-many-requests': 'Too many requests came from your address. Wait a few seconds.',
  'too-many-replays':
    "The last race was not saved: this room's address has stored its share of replays for today.",
  'server-full': 'The server is full. Try again in a few minutes.',
  unavailable: 'The server cannot do that right now. Try again in a moment.',
  unreachable: 'The server cannot be reached. Check your connection, then try again.',
  flooding: 'The connection was closed for sending too many messages.',
  moving: 'The room is moving to another server.',
  paused: 'The server was paused.',
} as const;

export type ErrorName = keyof typeof ERRORS;

export function isErrorName(name: unknown): name is ErrorName {
  return typeof name === 'string' && Object.hasOwn(ERRORS, name);
}

/** After these, a client that has a seat keeps trying. Every other reason is final, and is explained on screen. */
const RETRIED: ReadonlySet<ErrorName> = new Set([
  'moving',
  'paused',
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
    message: string = ERRORS[reason],
  ) {
    super(message);
  }
}
