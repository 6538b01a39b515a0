import { signal } from '@preact/signals';
import { language } from '../languages/translate.js';

const TOAST_MS = { short: 4000, long: 12_000 };

export const toast = signal('');
/** Read out by screen readers. */
export const announcement = signal('');

// Cleared on a change of language, since their text is in the old one.
language.subscribe(() => (toast.value = announcement.value = ''));

let toastTimer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string, length: keyof typeof TOAST_MS = 'short'): void {
  toast.value = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.value = ''), TOAST_MS[length]);
}
