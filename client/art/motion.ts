import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { remembered } from '../state/storage.js';

const device = matchMedia('(prefers-reduced-motion: reduce)');
const deviceAsks = signal(device.matches);
device.addEventListener('change', () => (deviceAsks.value = device.matches));

/** Null to follow the device. */
const choice = remembered('reducedMotion', null, (value) => value === null || typeof value === 'boolean');

export const reducedMotion: ReadonlySignal<boolean> = computed(() => choice.value ?? deviceAsks.value);

/** A choice that agrees with the device goes back to following it. */
export function chooseReducedMotion(isOn: boolean): void {
  choice.value = isOn === deviceAsks.value ? null : isOn;
}
