import { between, seedRandom } from '../../../../shared/base/random.js';

// Any pairing may land on any child. So no word is about looks, size, colour or brains, and no animal is a common insult.
// A change to either list gives everyone another name, except where a room has stored theirs.

const ADJECTIVES =
  `Agile Alpine Amazing Arctic Astral Bold Brave Breezy Brisk Calm Cheery Coastal Comet Cosmic Daring Dashing
  Eager Epic Fearless Festive Friendly Gallant Gentle Gliding Heroic Honest Jolly Joyful Keen Kind Lively Loyal
  Lucky Lunar Merry Mighty Nimble Noble Plucky Polar Rapid Roving Solar Speedy Starry Sunny Swift Valiant`.split(
    /\s+/,
  );

const ANIMALS =
  `Alpaca Antelope Badger Bobcat Caribou Cheetah Condor Crane Cricket Dolphin Dove Dragon Eagle Egret Falcon Finch
  Firefly Gazelle Gecko Griffin Hare Hawk Hedgehog Heron Ibex Impala Jaguar Kestrel Koala Lark Leopard Lion
  Lynx Marlin Meerkat Ocelot Osprey Otter Owl Pelican Penguin Phoenix Puffin Robin Seahorse Sparrow Tiger Wren`.split(
    /\s+/,
  );

const NAMES = ADJECTIVES.flatMap((adjective) => ANIMALS.map((animal) => `${adjective} ${animal}`));
const KNOWN = new Set(NAMES);
/** It shares no factor with the number of names, so it visits them all, and it changes both words. */
const STRIDE = ANIMALS.length + 1;

export function isMadeUp(name: string): boolean {
  return KNOWN.has(name);
}

/** The same for the same seed, unless that name is taken. */
export function madeUpName(seed: string, taken: ReadonlySet<string> = new Set()): string {
  const first = between(seedRandom(seed), 0, NAMES.length - 1);
  for (let tries = 0; tries < NAMES.length; tries++) {
    const name = NAMES[(first + tries * STRIDE) % NAMES.length]!;
    if (!taken.has(name)) return name;
  }
  return NAMES[first]!;
}
