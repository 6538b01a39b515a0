import type { Unpacker } from '../base/packing.js';
import { STATES } from '../mechanics/index.js';
import { copyRacer, type Racer, RACER_FIELDS } from '../race/state.js';

// A racer's whole state, as frames carry it. It is private to one build.

function writeStates({ states }: Readonly<Racer>): number[] {
  const numbers = [states.size];
  for (const [name, state] of states) {
    const index = STATES.findIndex((each) => each.name === name);
    if (!STATES[index]) throw new Error(`No mechanic lists "${name}" among its states.`);
    numbers.push(index);
    STATES[index].codec.write(numbers, state);
  }
  return numbers;
}

function readState(reader: Unpacker): [string, object] {
  const { name, codec } = STATES[reader.next()]!;
  return [name, codec.read(reader)];
}

export function writeRacer(racer: Readonly<Racer>): number[] {
  const numbers: number[] = [];
  RACER_FIELDS.write(numbers, racer);
  return numbers.concat(writeStates(racer));
}

/** It is copied, because `step` is quickest when every racer has been made in the same way. */
export function readRacer(reader: Unpacker): Racer {
  return copyRacer({ ...RACER_FIELDS.read(reader), states: new Map(reader.list(() => readState(reader))) });
}

/** Whether sending one would tell a client nothing that it does not have in the other. */
export function isSameRacer(a: Readonly<Racer> | null, b: Readonly<Racer> | null): boolean {
  if (a === b || !a || !b) return a === b;
  let field: keyof Racer;
  for (field in a) if (field !== 'states' && a[field] !== b[field]) return false;
  return a.states === b.states || writeStates(a).join() === writeStates(b).join();
}
