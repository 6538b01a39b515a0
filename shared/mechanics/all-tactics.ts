import type { RuleTable } from '../base/rule-numbers.js';
import { huntNumbers } from './hunt/hunt.js';
import { huntTactics } from './hunt/tactics.js';
import { type Numbers, oncePerRules } from './mechanic.js';
import { meterNumbers } from './powers/meter.js';
import { powerTactics } from './powers/tactics.js';
import type { Tactics } from './tactics.js';
import { teamTactics } from './teams/tactics.js';
import { teamNumbers } from './teams/teams.js';

const TACTICS: readonly [Numbers<RuleTable>, readonly Tactics[]][] = [
  [meterNumbers, powerTactics],
  [teamNumbers, [teamTactics]],
  [huntNumbers, [huntTactics]],
];

/** Those of the mechanics that are on in a race. */
export const tacticsOf = oncePerRules((level) =>
  TACTICS.flatMap(([numbers, tactics]) => (numbers.isIn(level) ? tactics : [])),
);
