const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = 32;
const MAX_DIGITS = 7;

export class PackingError extends Error {
  override name = 'PackingError';
}

/** Whole numbers from 0 up as URL-safe text: five bits to a letter, with the sixth meaning "more follows". */
export function pack(numbers: readonly number[]): string {
  let text = '';
  for (let rest of numbers) {
    for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += ALPHABET[BASE + (rest % BASE)]!;
    text += ALPHABET[rest]!;
  }
  return text;
}

/** Reads back what `pack` wrote, one number at a time. */
export class Unpacker {
  private index = 0;

  constructor(private readonly text: string) {}

  get done(): boolean {
    return this.index >= this.text.length;
  }

  next(): number {
    let value = 0;
    // Not `BASE ** digit`: V8 keeps a power as a float, and a tile that is one spoils the compiled code of every search.
    for (let digit = 0, weight = 1; digit < MAX_DIGITS && !this.done; digit++, weight *= BASE) {
      const letter = ALPHABET.indexOf(this.text[this.index++]!);
      if (letter < 0) break;
      value += (letter % BASE) * weight;
      if (letter < BASE) return value;
    }
    throw new PackingError('The text is cut off or damaged.');
  }

  nextOrNull(): number | null {
    const value = this.next();
    return value === 0 ? null : value - 1;
  }

  /** A count, then that many items. */
  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.next(); left > 0; left--) items.push(read());
    return items;
  }
}

export function nullable(value: number | null): number {
  return value === null ? 0 : value + 1;
}

export function withLength(items: readonly number[]): number[] {
  return [items.length, ...items];
}

/** 0, -1, 1, -2, … become 0, 1, 2, 3, … so that small numbers of either sign stay short. */
export function zigzag(value: number): number {
  return value < 0 ? -2 * value - 1 : 2 * value;
}

export function unzigzag(value: number): number {
  return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
}
