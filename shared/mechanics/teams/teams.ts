import { minBy, range } from '../../base/lists.js';
import { type Action, claim, HELP } from '../../race/commands.js';
import { hasKey } from '../../maze/keys.js';
import { seconds } from '../../race/rules.js';
import { isRunning, type Level, type Racer, type RaceState } from '../../race/state.js';
import { changePart, type Claim } from '../sides.js';

/** A claim lapses, so that a key is not left to someone who has forgotten it. */
const CLAIM_TICKS = seconds(20);
/** How long a call for help shows. Another cannot be made meanwhile. */
const HELP_TICKS = seconds(2);

/** The racers on one side, by number. */
export function sideOf({ racers }: Pick<RaceState, 'racers'>, side: number): number[] {
  return range(racers.length).filter((index) => racers[index]?.part?.side === side);
}

/** One bit for each key that anyone on the team has picked up, even if it has not reached the rest yet. */
export function teamKeys({ racers }: Pick<RaceState, 'racers'>, side: number): number {
  let keys = 0;
  for (const racer of racers) if (racer?.part?.side === side) keys |= racer.part.ownKeys;
  return keys;
}

/** `found` has one bit for each key. It changes `step`'s own copy of the racer. */
export function notePickUp({ keys }: Level, racer: Racer, found: number, tick: number): void {
  const { ownKeys, keyTicks } = racer.part!;
  changePart(racer, {
    ownKeys: ownKeys | found,
    keyTicks: keys.map((_, key) => (hasKey({ keys: found }, key) ? tick : (keyTicks[key] ?? 0))),
  });
}

export function isCaged({ rules }: Level, racer: Readonly<Racer>, tick: number): boolean {
  return rules.teams !== undefined && isRunning(racer) && tick < racer.stunnedUntil;
}

export function isCallingForHelp({ part }: Readonly<Racer>, tick: number): boolean {
  return tick < (part?.helpTick ?? -Infinity) + HELP_TICKS;
}

/** A claim or a call for help. It changes `step`'s own copy of the racer. */
export function call({ rules, keys }: Level, racer: Racer, action: Action, tick: number): void {
  if (!rules.teams) return;
  const key = action - claim(0);
  if (action === HELP && !isCallingForHelp(racer, tick)) changePart(racer, { helpTick: tick });
  else if (key >= 0 && key < keys.length) changePart(racer, { claim: { key, tick } });
}

/** Who on a team is going for a key. A person's claim outranks a bot's, and otherwise the latest stands. */
export function claimantOf(
  state: RaceState,
  side: number,
  key: number,
  isHuman: (racer: number) => boolean,
): number | undefined {
  const { racers, tick } = state;
  const claimOf = (index: number): Claim | null => racers[index]!.part!.claim;
  const claimants = sideOf(state, side).filter(
    (index) =>
      isRunning(racers[index]!) && claimOf(index)?.key === key && tick < claimOf(index)!.tick + CLAIM_TICKS,
  );
  return minBy(claimants, (index) => -claimOf(index)!.tick - (isHuman(index) ? CLAIM_TICKS : 0));
}

/** The keys that nobody on the team has picked up yet. */
export function keysLeftFor({ keys }: Level, state: RaceState, side: number): number[] {
  const held = { keys: teamKeys(state, side) };
  return range(keys.length).filter((key) => !hasKey(held, key));
}
