import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import {
  bindings,
  DEFAULT_BINDINGS,
  isBindableKey,
  type KeyControl,
  type PadControl,
} from '../../input/bindings.js';
import { captureButton, captureKey } from '../../input/capture.js';
import { rebindButton, rebindKey } from '../../input/rebind.js';
import { learnKeycap } from './names.js';

export type Slot =
  | { readonly device: 'keys'; readonly control: KeyControl }
  | { readonly device: 'pad'; readonly control: PadControl };

/** Where things stand. It is put into words as it is drawn, so that they follow the language. */
export type Step =
  | { readonly name: 'idle' | 'reset' }
  | { readonly name: 'asking' | 'refused' | 'bound'; readonly slot: Slot }
  | { readonly name: 'swapped'; readonly slot: Slot; readonly other: Slot };

export function slotAskedFor(step: Step): Slot | null {
  return step.name === 'asking' || step.name === 'refused' ? step.slot : null;
}

export function resetBindings(device: Slot['device']): void {
  bindings.value = { ...bindings.value, [device]: DEFAULT_BINDINGS[device] };
}

/** While the step asks for a slot, the next key or button goes to it. Escape, the stick or the other device cancels. */
export function useRebinding(): Signal<Step> {
  const step = useSignal<Step>({ name: 'idle' });
  const slot = slotAskedFor(step.value);
  useLayoutEffect(() => {
    if (!slot) return undefined;
    const listeners = new AbortController();
    const cancel = (): void => void (step.value = { name: 'idle' });
    const finish = (other: Slot | null): void => {
      listeners.abort();
      step.value = other ? { name: 'swapped', slot, other } : { name: 'bound', slot };
    };
    captureKey((event) => {
      if (event.key === 'Escape' || slot.device === 'pad') return cancel();
      if (!isBindableKey(event.code)) return void (step.value = { name: 'refused', slot });
      learnKeycap(event);
      const { bindings: changed, swapped } = rebindKey(bindings.value, slot.control, event);
      bindings.value = changed;
      finish(swapped && { device: 'keys', control: swapped });
    }, listeners.signal);
    captureButton((button) => {
      if (button === null || slot.device === 'keys') return cancel();
      const { bindings: changed, swapped } = rebindButton(bindings.value, slot.control, button);
      bindings.value = changed;
      finish(swapped && { device: 'pad', control: swapped });
    }, listeners.signal);
    return () => listeners.abort();
  }, [slot]);
  return step;
}
