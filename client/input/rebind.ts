import { type Bindings, holderOf, type KeyControl, type PadControl } from './bindings.js';
import { holderOfKey, type Keystroke } from './keyboard.js';

export interface Rebinding<Name> {
  readonly bindings: Bindings;
  /** The control that had the input, and now has the one that was given up. */
  readonly swapped: Name | null;
}

/** A clash is a swap, so that no control is ever left without an input. */
function assign<Name extends string, Input>(
  table: Readonly<Record<Name, Input>>,
  control: Name,
  input: Input,
  holder: Name = control,
): [Record<Name, Input>, Name | null] {
  return [{ ...table, [holder]: table[control], [control]: input }, holder === control ? null : holder];
}

export function rebindKey(from: Bindings, control: KeyControl, stroke: Keystroke): Rebinding<KeyControl> {
  const [keys, swapped] = assign(from.keys, control, stroke.code, holderOfKey(stroke, from));
  return { bindings: { ...from, keys }, swapped };
}

export function rebindButton(from: Bindings, control: PadControl, button: number): Rebinding<PadControl> {
  const [pad, swapped] = assign(from.pad, control, button, holderOf(from.pad, button));
  return { bindings: { ...from, pad }, swapped };
}
