import { effect, type Signal } from '@preact/signals';
import { LADDER_STAGES } from '../../shared/formats/tour/progress.js';
import { COLOURS, MAX_NAME_LENGTH, SHAPES, tidyText } from '../../shared/protocol/people.js';
import type { Look } from '../../shared/race/entrants.js';
import { HELP_NAMES, type Helps } from '../../shared/race/helps.js';
import { t } from '../languages/translate.js';
import { recall, remembered } from './storage.js';

const anyBelow = (count: number): number => Math.floor(Math.random() * count);
const ownLuck = { adjective: Math.random(), animal: Math.random() };

/** With no luck given, the same for as long as the page and its language last. */
export function madeUpName(luck: typeof ownLuck = ownLuck): string {
  const [adjective, animal] = (['adjective', 'animal'] as const).map((kind) => {
    const words = t(`persona.${kind}s`).split(' ');
    return words[Math.floor(luck[kind] * words.length)];
  });
  return t('persona.madeUp', { adjective, animal });
}

/** `crypto.randomUUID` is withheld on plain HTTP, which is what a LAN party has. */
export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export function isProfileToken(value: unknown): value is string {
  return typeof value === 'string' && /^\w{32}$/.test(value);
}

export function flag(key: string, fallback = false): Signal<boolean> {
  return remembered(key, fallback, (value) => typeof value === 'boolean');
}

export function index(key: string, count: number, fallback: number): Signal<number> {
  return remembered(
    key,
    fallback,
    (value): value is number => Number.isInteger(value) && Number(value) >= 0 && Number(value) < count,
  );
}

export function areHelps(value: unknown): value is Helps {
  return Array.isArray(value) && value.every((name) => HELP_NAMES.includes(name));
}

export const VOLUME_STEPS = 10;

/** Whether this page found no profile, and made one. */
export const isFirstLoad = recall('localStorage', 'profile') === null;

export const preferences = {
  /** Until a first visit's player has had the chance to choose a name. It is read before `name` is first stored. */
  isNew: flag('isNew', recall('localStorage', 'name') === null),
  /** Until the server has said whether its cookie holds an earlier profile. */
  isProfileNew: flag('isProfileNew', isFirstLoad),
  profile: remembered('profile', newToken(), isProfileToken),
  name: remembered('name', '', (value) => typeof value === 'string'),
  shape: index('shape', SHAPES.length, anyBelow(SHAPES.length)),
  colour: index('colour', COLOURS.length, anyBelow(COLOURS.length)),
  /** Empty to follow the browser. */
  language: remembered('language', '', (value) => typeof value === 'string'),
  muted: flag('muted'),
  musicVolume: index('musicVolume', VOLUME_STEPS + 1, 7),
  effectsVolume: index('effectsVolume', VOLUME_STEPS + 1, 9),
  vibrates: flag('vibrates', true),
  leftHanded: flag('leftHanded'),
  /** On the tour and in the daily race. In a room, the pace is the host's setting. */
  relaxed: flag('relaxed'),
  helps: remembered('helps', [], areHelps),
  hideCode: flag('hideCode'),
  lanUrl: remembered('lanUrl', '', (value) => typeof value === 'string'),
  /** Whether the host has been told what a temporary address costs. */
  knowsOfTunnel: flag('knowsOfTunnel'),
  showSettings: flag('showSettings'),
  showStats: flag('showStats'),
  /** On the ladder that came before the tour. */
  stagesWon: index('stagesWon', LADDER_STAGES + 1, 0),
};

export type PersonaChoices = Pick<typeof preferences, 'name' | 'shape' | 'colour'>;

export function persona({ name, shape, colour }: PersonaChoices = preferences): { name: string; look: Look } {
  return {
    name: tidyText(name.value.slice(0, MAX_NAME_LENGTH)) || madeUpName(),
    look: { shape: shape.value, colour: colour.value },
  };
}

const TYPING_PAUSE_MS = 600;

/** Calls back once a change of name or look, in any tab, has come to rest. Returns a way to stop. */
export function onNewPersona(action: () => void): () => void {
  const { name, shape, colour } = preferences;
  const current = (): string => [name.value, shape.value, colour.value].join();
  let settled = current();
  return effect(() => {
    const latest = current();
    const settle = (): void => {
      settled = latest;
      action();
    };
    const timer = latest === settled ? undefined : setTimeout(settle, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
