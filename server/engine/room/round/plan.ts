import { hasSides } from '../../../../shared/mechanics/index.js';
import { MODES } from '../../../../shared/modes/index.js';
import type { LineUp, Mode, RoundSettings } from '../../../../shared/modes/mode.js';
import type { Entrant } from '../../../../shared/race/entrants.js';
import { RULES_VERSION } from '../../../../shared/race/rules.js';
import { TRAITS } from '../../../../shared/race/skills.js';
import type { Level } from '../../../../shared/race/state.js';
import type { Clock } from '../../formats/format.js';
import { formatOf } from '../../formats/index.js';
import type { RaceSetup } from '../../race/race.js';
import { sidesFor } from '../lobby/sides.js';
import { nextEntrants, type Room } from '../room.js';

/** The settings as the format has them for this round, and as its mode runs them. */
export function roundSettings(room: Room): RoundSettings {
  const wanted = { ...room.settings, streak: 0, ...formatOf(room).settings?.(room) };
  return { ...wanted, fog: wanted.fog && !MODES[wanted.mode].ignores.includes('fog') };
}

export function roundMode(room: Room): Mode {
  return MODES[roundSettings(room).mode];
}

export function lineUpFor(room: Room): LineUp {
  return roundMode(room).lineUp(roundSettings(room), nextEntrants(room).length);
}

/** The race that the mode would set up on this course, with the format's changes. */
export function planRace(
  room: Room,
  course: Level,
  entrants: readonly Entrant[],
  { secret }: Clock,
): RaceSetup {
  const [settings, mode, format] = [roundSettings(room), roundMode(room), formatOf(room)];
  const level = {
    ...course,
    rulesVersion: RULES_VERSION,
    rules: mode.rules(settings, course, entrants.length),
  };
  const usual = {
    mode: mode.name,
    level,
    fog: settings.fog,
    seed: secret(),
    traits: entrants.map(({ skill }) => (skill === null ? null : TRAITS[skill])),
    keysNeeded: entrants.map(() => mode.keysNeeded(settings, level)),
    sides: sidesFor(room, settings, entrants),
    hasStandIns: format.allows.standIns && hasSides(level),
  };
  return { ...usual, ...format.plan?.(room, usual, entrants) };
}
