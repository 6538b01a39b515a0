import { minBy, range } from '../base/lists.js';
import { HUNTERS, RUNNERS } from '../mechanics/hunt/hunt.js';

/** What a room knows of someone as it picks sides. */
export interface Contender {
  /** From 0 to 1: how well they have placed lately. */
  readonly form: number;
  /** Counts up through the room's races. Below 0 for someone who has never begun as a hunter. */
  readonly lastTurn: number;
  /** The side that the host has put them on, if any. */
  readonly chosen?: number;
}

/** Fills sides of these sizes. The host's choices go first, and then `choose` places the rest, in order of `turn`. */
function seat(
  contenders: readonly Contender[],
  sizes: readonly number[],
  turn: (contender: Contender) => number,
  choose: (open: readonly number[], on: (side: number) => Contender[]) => number,
): number[] {
  const sides: number[] = [];
  const on = (side: number): Contender[] => contenders.filter((_, index) => sides[index] === side);
  const open = (): number[] => sizes.flatMap((size, side) => (on(side).length < size ? [side] : []));
  contenders.forEach(({ chosen }, index) => {
    if (chosen !== undefined && open().includes(chosen)) sides[index] = chosen;
  });
  for (const [index] of [...contenders.entries()].toSorted(([, a], [, b]) => turn(a) - turn(b)))
    sides[index] ??= choose(open(), on);
  return sides;
}

/** Teams of even size. From the best player down, each joins the team that is weakest so far. */
export function balancedTeams(contenders: readonly Contender[], count: number): number[] {
  const sizes = range(count).map((team) => Math.ceil((contenders.length - team) / count));
  return seat(
    contenders,
    sizes,
    ({ form }) => -form,
    (open, on) => minBy(open, (team) => on(team).reduce((sum, { form }) => sum + form, 0))!,
  );
}

export function hunterCount(racers: number): number {
  return Math.max(1, Math.round(racers / 4));
}

/** Those who have gone longest without hunting are the hunters. */
export function huntersInTurn(contenders: readonly Contender[]): number[] {
  const hunters = hunterCount(contenders.length);
  return seat(
    contenders,
    [contenders.length - hunters, hunters],
    ({ lastTurn }) => lastTurn,
    (open) => (open.includes(HUNTERS) ? HUNTERS : RUNNERS),
  );
}
