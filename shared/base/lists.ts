export function range(length: number): number[] {
  const numbers: number[] = [];
  // `Array.from` takes ten times as long.
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

/** The first of the items with the lowest cost. */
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

/** Halfway between the middle two, if the count is even. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
