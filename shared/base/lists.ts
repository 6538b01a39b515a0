export type NonEmpty<T> = readonly [T, ...T[]];

export function isNonEmpty<T>(items: readonly T[]): items is NonEmpty<T> {
  return items.length > 0;
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  // `Array.from` takes ten times as long.
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

/** The first of the items with the lowest cost. */
export function minBy<T>(items: NonEmpty<T>, costOf: (item: T) => number): T;
export function minBy<T>(items: Iterable<T>, costOf: (item: T) => number): T | undefined;
export function minBy<T>(items: Iterable<T>, costOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestCost = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (best === undefined || cost < bestCost) {
      best = item;
      bestCost = cost;
    }
  }
  return best;
}

/** Each item with the one after it. */
export function pairsOf<T>(items: Iterable<T>): [T, T][] {
  const pairs: [T, T][] = [];
  let last: [T] | undefined;
  for (const item of items) {
    if (last) pairs.push([last[0], item]);
    last = [item];
  }
  return pairs;
}

/** The first item with the second, the third with the fourth, and so on. */
export function inTwos<T>(items: Iterable<T>): [T, T][] {
  return pairsOf(items).filter((_, at) => at % 2 === 0);
}

/** Halfway between the middle two, if the count is even. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return sum(middle) / middle.length;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function keptFor<T>(
  byId: Readonly<Record<string, T>>,
  isKept: (id: string) => boolean,
): Record<string, T> {
  return Object.fromEntries(Object.entries(byId).filter(([id]) => isKept(id)));
}

/** What `from` had, if anything, becomes `to`'s. */
export function passedOn<T>(byId: Readonly<Record<string, T>>, from: string, to: string): Record<string, T> {
  const { [from]: value, ...rest } = byId;
  return value === undefined ? rest : { ...rest, [to]: value };
}
