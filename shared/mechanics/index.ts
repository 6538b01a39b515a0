import { fitsTable } from '../base/rule-numbers.js';
import type { Effect, EffectKind } from '../race/commands.js';
import { RULE_TABLE, type Rules } from '../race/rules.js';
import type { Level, Racer } from '../race/state.js';
import { hunt, huntNumbers } from './hunt/hunt.js';
import { junctions } from './junctions.js';
import { type Hooks, type Mechanic, oncePerRules } from './mechanic.js';
import { POWERS } from './powers/index.js';
import { powers } from './powers/powers.js';
import { pursuit } from './pursuit.js';
import { sides } from './sides.js';
import { standIns } from './stand-ins.js';
import { teamNumbers, teams } from './teams/teams.js';

/** In the order in which their hooks are called. */
const MECHANICS: readonly Mechanic[] = [
  sides,
  standIns,
  powers,
  ...Object.values(POWERS),
  teams,
  hunt,
  pursuit,
  junctions,
];

const EFFECT_OWNERS: Record<EffectKind, Mechanic> = {
  pace: powers,
  deal: powers,
  strike: POWERS.strike,
  lure: POWERS.lure,
  key: teams,
  free: teams,
  spur: teams,
};

export const STATES = MECHANICS.flatMap(({ states = [] }) => states);

export const SIDE_MECHANICS = [teamNumbers, huntNumbers];

/** Whether racers depend on each other, and are not each for themselves. */
export function hasSides(level: Pick<Level, 'rules'>): boolean {
  return SIDE_MECHANICS.some((numbers) => numbers.isIn(level));
}

type HookLists = { readonly [Name in keyof Hooks]: readonly Hooks[Name][] };

function listHooks(level: Pick<Level, 'rules'>): HookLists {
  const chosen = MECHANICS.filter(({ numbers }) => numbers?.isIn(level));
  const on = MECHANICS.filter((each) =>
    chosen.some((other) => other === each || other.needs?.includes(each)),
  );
  const all = <Name extends keyof Hooks>(name: Name): Hooks[Name][] =>
    on.map((each: Partial<Hooks>) => each[name]).filter((hook) => hook !== undefined);
  return {
    onStart: all('onStart'),
    chaserSlots: all('chaserSlots'),
    onPress: all('onPress'),
    onWish: all('onWish'),
    onArrival: all('onArrival'),
    beforeMove: all('beforeMove'),
    holds: all('holds'),
    speed: all('speed'),
    onKeys: all('onKeys'),
    onCatch: all('onCatch'),
    afterMove: all('afterMove'),
    issue: all('issue'),
  };
}

/** The hooks of the mechanics that are on in a race. A plain race has none. */
export const hooksOf = oncePerRules(listHooks);

export function applyEffect(level: Level, racer: Racer, effect: Effect): void {
  const { numbers, onEffect } = EFFECT_OWNERS[effect.effect];
  if (numbers?.isIn(level)) onEffect?.(level, racer, effect);
}

/** For rules from a replay, which may be anything at all. */
export function areSoundRules(rules: unknown): rules is Rules {
  return (
    fitsTable(RULE_TABLE, rules) &&
    MECHANICS.every(
      ({ numbers }) => !numbers?.isIn({ rules }) || fitsTable(numbers.table, numbers.of({ rules })),
    )
  );
}
