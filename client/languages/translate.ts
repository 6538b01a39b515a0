import { computed, signal } from '@preact/signals';
import type { FAULTS } from '../../shared/maze/english-faults.js';
import type controls from './en/controls.json';
import type game from './en/game.json';
import type group from './en/group.json';
import type helps from './en/helps.json';
import type mazes from './en/mazes.json';
import type menu from './en/menu.json';
import type screen from './en/screen.json';
import type sofa from './en/sofa.json';
import type tour from './en/tour.json';

type English = typeof controls &
  typeof game &
  typeof group &
  typeof helps &
  typeof mazes &
  typeof menu &
  typeof screen &
  typeof sofa &
  typeof tour & { fault: typeof FAULTS };
type Values = Readonly<Record<string, string | number | boolean | undefined>>;

export type KeysOf<Language> = {
  [Group in keyof Language & string]: `${Group}.${keyof Language[Group] & string}`;
}[keyof Language & string];

/** A message's group and name. The type checker refuses one that English lacks. */
export type MessageKey = KeysOf<English>;

/** Compiled messages, by group and name. */
export type Catalogue = Readonly<Record<string, Readonly<Record<string, (values?: Values) => string>>>>;

const spoken = signal<{ language: string; catalogue: Catalogue }>({ language: 'en', catalogue: {} });

export const language = computed(() => spoken.value.language);

export function speak(tag: string, catalogue: Catalogue): void {
  spoken.value = { language: tag, catalogue };
}

/**
 * A message in the player's language. It reads a signal, so a component that calls it is drawn again when the language
 * changes, and is skipped while its props stay the same. Pass such a component whatever changes with the clock.
 */
export function t(key: MessageKey, values?: Values): string {
  const dot = key.indexOf('.');
  const message = spoken.value.catalogue[key.slice(0, dot)]?.[key.slice(dot + 1)];
  if (!message) throw new Error(`The words for ${key} have not been loaded.`);
  return message(values);
}
