import { advance, createRace } from '../../server/engine/race/race.js';
import { STYLES } from '../../shared/maze/styles.js';
import { WORLD_NAMES } from '../../shared/maze/worlds.js';
import { chaserCount, DEFAULT_SETTINGS } from '../../shared/modes/settings.js';
import { buildLevel } from './levels.js';

/** A seeded race of bots alone on default settings, played to its end. */
export function playBotRace(seed, traits, changes = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  const lairs = chaserCount(settings, traits.length);
  const world = settings.world === 'mixed' ? WORLD_NAMES[seed % WORLD_NAMES.length] : settings.world;
  const level = buildLevel(`level ${seed}`, {
    ...settings,
    world,
    style: STYLES[seed % STYLES.length],
    lairs,
  });
  const race = createRace({ level, fog: settings.fog, seed: `bots ${seed}`, traits });
  advance(race, Infinity);
  return race;
}

export const CARELESS = {
  keyOrder: 'best',
  plansBy: 'time',
  inFog: 'frontier',
  reactionTicks: 15,
  latePercent: 0,
  wrongTurnPercent: 0,
  wrongSteps: 0,
  dodges: false,
  dash: 'never',
};
export const CAREFUL = { ...CARELESS, dodges: true, dash: 'save' };
