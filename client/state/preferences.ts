import type { Signal } from '@preact/signals';
import { COLOURS, type Look, MAX_NAME_LENGTH, SHAPES, tidyText } from '../../shared/protocol/people.js';
import { LADDER_STAGES } from '../../shared/tour/progress.js';
import { remembered } from './storage.js';

const ADJECTIVES = ['Swift', 'Neon', 'Lucky', 'Sly', 'Turbo', 'Cosmic', 'Brave', 'Zesty', 'Nimble', 'Wild'];
const ANIMALS = ['Otter', 'Fox', 'Gecko', 'Hare', 'Lynx', 'Mouse', 'Panda', 'Newt', 'Wren', 'Yak'];

const anyBelow = (count: number): number => Math.floor(Math.random() * count);
const madeUpName = `${ADJECTIVES[anyBelow(ADJECTIVES.length)]} ${ANIMALS[anyBelow(ANIMALS.length)]}`;

/** `crypto.randomUUID` is withheld on plain HTTP, which is what a LAN party has. */
function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export function isProfileToken(value: unknown): value is string {
  return typeof value === 'string' && /^\w{32}$/.test(value);
}

function flag(key: string): Signal<boolean> {
  return remembered(key, false, (value) => typeof value === 'boolean');
}

function index(key: string, count: number, fallback: number): Signal<number> {
  return remembered(
    key,
    fallback,
    (value): value is number => Number.isInteger(value) && Number(value) >= 0 && Number(value) < count,
  );
}

export const preferences = {
  profile: remembered('profile', newToken(), isProfileToken),
  name: remembered('name', madeUpName, (value) => typeof value === 'string'),
  shape: index('shape', SHAPES.length, anyBelow(SHAPES.length)),
  colour: index('colour', COLOURS.length, anyBelow(COLOURS.length)),
  muted: flag('muted'),
  hideCode: flag('hideCode'),
  lanUrl: remembered('lanUrl', '', (value) => typeof value === 'string'),
  showSettings: flag('showSettings'),
  showStats: flag('showStats'),
  /** On the ladder that came before the tour. */
  stagesWon: index('stagesWon', LADDER_STAGES + 1, 0),
};

export function persona(): { name: string; look: Look } {
  const name = tidyText(preferences.name.value.slice(0, MAX_NAME_LENGTH)) || madeUpName;
  return { name, look: { shape: preferences.shape.value, colour: preferences.colour.value } };
}
