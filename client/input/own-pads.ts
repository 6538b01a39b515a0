import { signal } from '@preact/signals';
import { recall, remember } from '../state/storage.js';

// The first thing that a tab's player touches is theirs. After that, a press on another gamepad in a lobby is someone else's.

/** All that a browser says of which gamepad it is. Two of one make differ only by their index, which may change as one reconnects. */
export type PadId = Pick<Gamepad, 'id' | 'index'>;

export function isPadId(value: unknown): value is PadId {
  return typeof value === 'object' && value !== null && 'id' in value && 'index' in value;
}

export function isSamePad(one: PadId, other: PadId): boolean {
  return one.id === other.id && one.index === other.index;
}

const stored = recall('sessionStorage', 'ownPad');
const own = signal(isPadId(stored) ? stored : stored === false ? null : undefined);

/** Null for a player who has only used keys or a pointer, and undefined for one who has touched nothing yet. */
export function ownPad(): PadId | null | undefined {
  return own.value;
}

export function setOwnPad(pad: PadId | null): void {
  own.value = pad && { id: pad.id, index: pad.index };
  remember('sessionStorage', 'ownPad', own.value ?? false);
}

export function noteKeyOrPointer(): void {
  if (ownPad() === undefined) setOwnPad(null);
}
