import { type Fault, worded } from '../../shared/maze/fault.js';
import type { Refusal } from '../../shared/protocol/errors.js';
import { TICKS_PER_SECOND } from '../../shared/race/rules.js';
import { language, t } from './translate.js';

export function clockText(ticks: number, decimals = 2): string {
  const scale = 10 ** decimals;
  const total = Math.round((Math.max(0, ticks) * scale) / TICKS_PER_SECOND) / scale;
  const rest = (total % 60).toFixed(decimals);
  return `${Math.floor(total / 60)}:${Number(rest) < 10 ? '0' : ''}${rest}`;
}

export function gapText(ticks: number, decimals = 2): string {
  return t('common.seconds', { seconds: (Math.abs(ticks) / TICKS_PER_SECOND).toFixed(decimals) });
}

export function ordinal(place: number): string {
  return t('common.ordinal', { place });
}

/** The marks round a name keep a right-to-left one from reordering its sentence. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** Whole sentences, one after another. Chinese puts no space after its full stop. */
export function sentences(...all: (string | false | null | undefined)[]): string {
  return all
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=[。！？]) /g, '');
}

export function listText(items: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

export function faultText(fault: Fault): string {
  return worded(fault, (code, values) => t(`fault.${code}`, values));
}

export function refusalText({ reason, fault }: Pick<Refusal, 'reason' | 'fault'>): string {
  return fault ? faultText(fault) : t(`error.${reason}`);
}
