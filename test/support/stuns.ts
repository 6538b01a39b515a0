import { MODES } from '../../shared/modes/index.js';

/** No mode issues effects yet, so tests give the plain race some: every so often, one racer stuns the next. */
export function stunInTurn({ state: { tick, racers } }) {
  if (tick % 170 !== 100) return [];
  const source = Math.floor(tick / 170) % racers.length;
  return [{ effect: 'stun', source, target: (source + 1) % racers.length, amount: 50 }];
}

export function withEffects(issue, play) {
  const plain = MODES.race;
  MODES.race = { ...plain, issue };
  try {
    return play();
  } finally {
    MODES.race = plain;
  }
}
