import { signal } from '@preact/signals';

const TOAST_MS = 4000;

export const toast = signal('');
/** Read out by screen readers. */
export const announcement = signal('');

let toastTimer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string): void {
  toast.value = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.value = ''), TOAST_MS);
}
