import { TICKS_PER_SECOND } from '../shared/race/rules.js';

export function inSeconds(ticks: number): number {
  return Math.round((100 * ticks) / TICKS_PER_SECOND) / 100;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
