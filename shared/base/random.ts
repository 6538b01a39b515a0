import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A seeded generator as plain data, so that whatever holds one can be written down and resumed. */
export interface Random {
  state: readonly number[];
}

/** Spreads the text over all 128 bits of state: a 32-bit seed could be searched for from a corner of a maze. */
export function seedRandom(seed: string): Random {
  const state = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98].map((salt) => {
    let hash = salt;
    for (const letter of `${seed}....`) {
      hash = Math.imul(hash ^ letter.charCodeAt(0), salt | 1);
      hash ^= hash >>> 15;
    }
    return hash;
  });
  return { state };
}

/** A whole number from `min` to `max`, both included. */
export function between(random: Random, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(random.state);
  const value = uniformInt(generator, min, max);
  random.state = generator.getState();
  return value;
}

export function chance(random: Random, percent: number): boolean {
  return between(random, 1, 100) <= percent;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[between(random, 0, items.length - 1)]!;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = between(random, 0, last);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
