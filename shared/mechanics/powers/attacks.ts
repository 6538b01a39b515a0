import { neighbour } from '../../maze/grid.js';
import type { Barrier } from '../../race/commands.js';
import { canBeCaught, type Level, type Racer } from '../../race/state.js';
import type { PowerRules, PowerState, Use } from './power.js';

// What the others' powers do to a racer. These change the racer that they are given: `step` hands them its own copy.

export function isImmune({ powers }: Readonly<Racer>, tick: number): boolean {
  return powers === null || tick < powers.immuneUntil;
}

/** It runs from when the racer can move again, and calls off any other attack that is under way. */
function makeImmune(rules: PowerRules, powers: PowerState, freeAt: number): void {
  powers.immuneUntil = freeAt + rules.immunityTicks;
  powers.strike = powers.lure = null;
}

function landStrike(rules: PowerRules, racer: Racer, powers: PowerState, strike: Use): void {
  const { tick } = strike;
  powers.strike = null;
  if (tick < racer.dashUntil) powers.dodge = strike;
  if (!canBeCaught(racer, tick)) return;
  racer.caughtBy = null;
  racer.stunnedUntil = tick + rules.strikeStunTicks;
  racer.protectedUntil = racer.stunnedUntil + rules.strikeWarningTicks;
  powers.hit = strike;
  makeImmune(rules, powers, racer.stunnedUntil);
}

/** Lands a Strike whose warning has run out, and ends a Lure whose time is up. */
export function resolveAttacks(rules: PowerRules, racer: Racer, powers: PowerState, tick: number): void {
  if (powers.strike?.tick === tick) landStrike(rules, racer, powers, powers.strike);
  if (powers.lure?.tick === tick) powers.lure = null;
}

/** A catch ends a Lure, and counts as its hit. */
export function creditLure({ rules }: Level, { powers, stunnedUntil }: Racer, tick: number): void {
  if (!powers?.lure) return;
  powers.hit = { ...powers.lure, tick };
  makeImmune(rules.powers!, powers, stunnedUntil);
}

function barrierAhead(
  { maze, rules }: Level,
  racer: Readonly<Racer>,
  index: number,
  barriers: readonly Barrier[],
  tick: number,
): Barrier | undefined {
  // Whoever is too far on to turn at the last tile is already crossing.
  if (racer.progress < 0 || racer.progress > rules.cornerUnits) return undefined;
  const ahead = neighbour(maze, racer.tile, racer.heading);
  return barriers.find(
    (each) =>
      each.tile === ahead && each.owner !== index && tick >= each.tick + rules.powers!.barrierRiseTicks,
  );
}

/** Whether a Barrier keeps the racer from moving on this tick. One who has waited long enough breaks through. */
export function waitAtBarrier(
  level: Level,
  racer: Racer,
  index: number,
  barriers: readonly Barrier[],
  tick: number,
): boolean {
  const { powers } = racer;
  if (!powers) return false;
  const isExposed = barriers.length > 0 && tick >= racer.protectedUntil && !isImmune(racer, tick);
  const barrier = isExposed ? barrierAhead(level, racer, index, barriers, tick) : undefined;
  powers.waitedTicks = barrier ? powers.waitedTicks + 1 : 0;
  if (!barrier) return false;
  const rules = level.rules.powers!;
  // Bumping into the same Barrier again is not another hit.
  const isKnown =
    powers.hit?.power === 'barrier' && powers.hit.by === barrier.owner && powers.hit.tick >= barrier.tick;
  if (!isKnown) powers.hit = { power: 'barrier', by: barrier.owner, tick };
  if (powers.waitedTicks >= rules.barrierHoldTicks) makeImmune(rules, powers, tick);
  return true;
}

/** Whether a dash is what stands between the racer and a gathering Strike. */
export function shouldDodge({ powers, protectedUntil, dashReadyAt }: Readonly<Racer>): boolean {
  return Boolean(powers?.strike && Math.max(protectedUntil, dashReadyAt) <= powers.strike.tick);
}
