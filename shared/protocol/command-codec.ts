import { DIRECTIONS } from '../maze/grid.js';
import { type Command, EFFECT_KINDS, isBarrier, isPress, isStride } from '../race/commands.js';
import { nullable, PackingError, type Unpacker, unzigzag, zigzag } from '../base/packing.js';

// A command is its change of tick, an opcode, then its fields. Replays store this, so an opcode never changes its
// meaning. An even one is twice a press's action and the odd ones are below, so there is always room for more.

const STRIDE_OPCODES = [1, 3, 5, 7] as const;
const STAND_OPCODE = 9;
const EFFECT_OPCODE = 11;
/** Goes before a stride that does not take the usual time. Strides are most of a race's bytes. */
const DURATION_OPCODE = 13;
const BARRIER_OPCODE = 15;
/** Only in frames. A replay lists these presses apart, so that earlier releases can read it. */
const STAND_IN_OPCODE = 17;
/** Part of the format, so it stays when the rules change. */
const USUAL_STRIDE_TICKS = 14;

function fieldsOf(command: Command): number[] {
  if (isPress(command)) {
    const { action, racer, byStandIn } = command;
    return byStandIn ? [STAND_IN_OPCODE, racer, action] : [action * 2, racer];
  }
  if (isStride(command)) {
    const { direction, chaser, tile, ticks, prey } = command;
    const opcode = direction === null ? STAND_OPCODE : STRIDE_OPCODES[direction];
    const fields = [opcode, chaser, tile, nullable(prey)];
    return ticks === USUAL_STRIDE_TICKS ? fields : [DURATION_OPCODE, ticks, ...fields];
  }
  if (isBarrier(command)) return [BARRIER_OPCODE, command.ticks, command.tile, command.owner];
  const { effect, target, source, amount } = command;
  return [EFFECT_OPCODE, EFFECT_KINDS.indexOf(effect), target, nullable(source), amount];
}

function readCommand(reader: Unpacker, tick: number, ticks: number = USUAL_STRIDE_TICKS): Command {
  const opcode = reader.next();
  if (opcode === DURATION_OPCODE) return readCommand(reader, tick, reader.next());
  if (opcode % 2 === 0) return { tick, racer: reader.next(), action: opcode / 2 };
  if (opcode === STAND_IN_OPCODE)
    return { tick, racer: reader.next(), action: reader.next(), byStandIn: true };
  if (opcode <= STAND_OPCODE) {
    const direction = DIRECTIONS.find((way) => STRIDE_OPCODES[way] === opcode) ?? null;
    const [chaser, tile] = [reader.next(), reader.next()];
    return { tick, ticks, chaser, tile, direction, prey: reader.nextOrNull() };
  }
  if (opcode === BARRIER_OPCODE)
    return { tick, ticks: reader.next(), tile: reader.next(), owner: reader.next() };
  const effect = opcode === EFFECT_OPCODE ? EFFECT_KINDS[reader.next()] : undefined;
  if (effect === undefined) throw new PackingError('The command is of no known kind.');
  return { tick, effect, target: reader.next(), source: reader.nextOrNull(), amount: reader.next() };
}

/** Each tick is written as the difference from the one before, starting at `baseTick`. */
export function writeCommands(numbers: number[], commands: readonly Command[], baseTick: number): void {
  let previous = baseTick;
  for (const command of commands) {
    numbers.push(zigzag(command.tick - previous), ...fieldsOf(command));
    previous = command.tick;
  }
}

/** Reads to the end of the text. */
export function readCommands(reader: Unpacker, baseTick: number): Command[] {
  const commands: Command[] = [];
  let tick = baseTick;
  while (!reader.done) {
    tick += unzigzag(reader.next());
    commands.push(readCommand(reader, tick));
  }
  return commands;
}
