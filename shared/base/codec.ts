import { type Unpacker, unzigzag, zigzag } from './packing.js';

/** The one place that gives a value its type, what it starts as, and its form as whole numbers. */
export interface Codec<Value> {
  readonly initial: Value;
  write(numbers: number[], value: Value): void;
  read(reader: Unpacker): Value;
}

export type Codecs<Fields> = { [Name in keyof Fields]: Codec<Fields[Name]> };

export const integer: Codec<number> = {
  initial: 0,
  write: (numbers, value) => numbers.push(value),
  read: (reader) => reader.next(),
};

export const signed: Codec<number> = {
  initial: 0,
  write: (numbers, value) => numbers.push(zigzag(value)),
  read: (reader) => unzigzag(reader.next()),
};

export function oneOf<Value>(values: readonly [Value, ...Value[]]): Codec<Value> {
  return {
    initial: values[0],
    write: (numbers, value) => numbers.push(values.indexOf(value)),
    read: (reader) => values[reader.next()]!,
  };
}

export const flag = oneOf([false, true]);

export function orNull<Value>(codec: Codec<Value>): Codec<Value | null> {
  return {
    initial: null,
    write(numbers, value) {
      flag.write(numbers, value !== null);
      if (value !== null) codec.write(numbers, value);
    },
    read: (reader) => (flag.read(reader) ? codec.read(reader) : null),
  };
}

export function listOf<Value>(codec: Codec<Value>): Codec<readonly Value[]> {
  return {
    initial: [],
    write(numbers, values) {
      numbers.push(values.length);
      for (const value of values) codec.write(numbers, value);
    },
    read: (reader) => reader.list(() => codec.read(reader)),
  };
}

export function record<Fields>(codecs: Codecs<Fields>): Codec<Fields> {
  const build = (valueOf: (codec: Codec<unknown>) => unknown): Fields =>
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each field comes from its own codec
    Object.fromEntries(
      Object.entries<Codec<unknown>>(codecs).map(([name, codec]) => [name, valueOf(codec)]),
    ) as Fields;
  return {
    initial: build(({ initial }) => initial),
    write(numbers, fields) {
      for (const name in codecs) codecs[name].write(numbers, fields[name]);
    },
    read: (reader) => build((codec) => codec.read(reader)),
  };
}
