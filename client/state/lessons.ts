import type { ModeName } from '../../shared/modes/settings.js';
import { remembered } from './storage.js';

/** A race explains itself. These do not. */
const TAUGHT: readonly ModeName[] = ['teams', 'escape', 'hunt'];

const learned = remembered('learnedModes', [], (value): value is unknown[] => Array.isArray(value));

/** The modes that have yet to be explained in this browser. */
export function newModes(): ModeName[] {
  return TAUGHT.filter((mode) => !learned.peek().includes(mode));
}

export function noteLearned(mode: ModeName): void {
  learned.value = [...new Set([...learned.peek(), mode])];
}
