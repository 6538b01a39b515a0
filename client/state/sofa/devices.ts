import type { Hand } from '../../input/bindings.js';
import type { PadId } from '../../input/own-pads.js';

/** What someone on the sofa steers with: one half of the keyboard, or a gamepad. */
export type Device = Hand | PadId;

export function isPad(device: Device): device is PadId {
  return typeof device === 'object';
}
