import { COLOURS } from '../../shared/protocol/people.js';
import type { Look } from '../../shared/race/entrants.js';

/** Red is kept for chasers, yellow for keys and green for the exit. */
export const INK = {
  night: '#070a1c',
  /** Ground that fog has never lifted from. */
  unknown: '#020207',
  floor: '#0d1230',
  wall: '#4d63ff',
  wallCore: '#a9b6ff',
  key: '#ffd84a',
  exit: '#3dffa2',
  shut: '#8e98c9',
  danger: '#ff3b57',
  dangerBody: '#2b0713',
  light: '#ffffff',
  route: '#35e7ff',
  frontier: '#ff86d4',
} as const;

const RACER_INK: Record<(typeof COLOURS)[number], string> = {
  cyan: '#35e7ff',
  lime: '#b8f542',
  pink: '#ff86d4',
  orange: '#ffa04d',
  violet: '#c49bff',
  blue: '#74b0ff',
  mint: '#8dffd9',
  white: '#f2f5ff',
};

export function inkOf({ colour }: Pick<Look, 'colour'>): string {
  return RACER_INK[COLOURS[colour]!];
}
