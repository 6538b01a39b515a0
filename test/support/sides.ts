import { TRAITS } from '../../shared/race/skills.js';
import { advance, createRace, isOver, submit } from '../../server/engine/race/race.js';
import { MODES } from '../../shared/modes/index.js';
import { DEFAULT_SETTINGS } from '../../shared/modes/settings.js';

/** A race of people who press only what a test gives them, unless `skills` names a bot. */
export function raceWithSides(mode, level, sides, { skills = [], keysNeeded } = {}) {
  const rules = MODES[mode].rules({ ...DEFAULT_SETTINGS, streak: 0 }, level, sides.length);
  const traits = sides.map((_, racer) => TRAITS[skills[racer]] ?? null);
  const race = createRace({
    mode,
    level: { ...level, rules },
    fog: false,
    seed: 'sides',
    traits,
    sides,
    keysNeeded,
  });
  return {
    race,
    racer: (index) => race.state.racers[index],
    press: (racer, action) => submit(race, racer, action, race.state.tick + 1, race.state.tick),
    run: (ticks) => advance(race, race.state.tick + ticks),
    runUntil(isDone) {
      while (!isDone()) {
        if (isOver(race)) throw new Error('The race ended first.');
        advance(race, race.state.tick + 1);
      }
    },
    /** Puts a racer somewhere, as if they had run there. */
    place(index, change) {
      race.state = {
        ...race.state,
        racers: race.state.racers.with(index, { ...race.state.racers[index], ...change }),
      };
    },
  };
}
