import type { Handicap } from '../../shared/party/handicap.js';
import type { Settings } from '../../shared/protocol/settings.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';

export { capitalised } from '../../shared/words.js';

export function clockText(ticks: number, decimals = 2): string {
  const scale = 10 ** decimals;
  const total = Math.round((Math.max(0, ticks) * scale) / TICKS_PER_SECOND) / scale;
  const rest = (total % 60).toFixed(decimals);
  return `${Math.floor(total / 60)}:${Number(rest) < 10 ? '0' : ''}${rest}`;
}

export function gapText(ticks: number): string {
  return `${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(2)} s`;
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export const STYLE_NAMES: Record<Settings['style'], string> = {
  mixed: 'Mixed',
  backtracker: 'Winding (DFS)',
  prim: 'Bushy (Prim)',
  wilson: 'Tangled (Wilson)',
};

/** The marks round a name keep a right-to-left one from reordering its sentence. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** Why someone needs the keys that they do. */
export const HANDICAP_REASONS: Record<Handicap['reason'], string> = {
  start: 'the same for all at first',
  quick: 'one more after a quick race',
  streak: 'one more after two wins running',
  slow: 'one fewer after a slow race',
  kept: 'the same as last race',
  host: 'set by the host',
  joined: 'new, so in the middle',
};
