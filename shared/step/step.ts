import { applyEffect, hooksOf } from '../mechanics/index.js';
import { type Barrier, type Command, isBarrier, isEffect, isPress, isStride } from '../race/commands.js';
import { catchTicks } from '../race/rules.js';
import {
  canBeCaught,
  chaserPosition,
  copyRacer,
  gapUnits,
  isRunning,
  type Level,
  type Position,
  type Racer,
  racerPosition,
  type RaceState,
} from '../race/state.js';
import { act, run, setOff } from './movement.js';

function judgeCatch(level: Level, racer: Racer, chasers: readonly (Position | null)[], tick: number): void {
  if (!canBeCaught(racer, tick)) return;
  const { maze, rules } = level;
  const position = racerPosition(maze, racer);
  const chaser = chasers.findIndex((each) => each !== null && gapUnits(each, position) <= rules.catchUnits);
  if (chaser < 0) return;
  racer.catches++;
  racer.caughtBy = chaser;
  const { stun, protection } = catchTicks(rules, racer.catches);
  racer.stunnedUntil = tick + stun;
  racer.protectedUntil = racer.stunnedUntil + protection;
  for (const hook of hooksOf(level).onCatch) hook(level, racer, chaser, tick);
}

/** Presses come before effects, so the order in which a tick's commands arrived makes no difference. */
function obey(level: Level, racer: Racer, index: number, commands: readonly Command[]): void {
  for (const command of commands) {
    if (!isPress(command) || command.racer !== index) continue;
    for (const hook of hooksOf(level).onPress) hook(level, racer, command);
    act(level, racer, command.action, command.tick);
  }
  for (const command of commands) {
    if (isEffect(command) && command.target === index) applyEffect(level, racer, command);
  }
}

function standingBarriers(
  before: readonly Barrier[],
  commands: readonly Command[],
  tick: number,
): readonly Barrier[] {
  const stands = (barrier: Barrier): boolean => tick < barrier.tick + barrier.ticks;
  if (!commands.some(isBarrier) && before.every(stands)) return before;
  return [...before, ...commands.filter(isBarrier)].filter(stands);
}

/**
 * The race one tick later, given that tick's commands. Racers reach each other only through effects and barriers,
 * so any of them can be left out as null and the rest come out the same.
 */
export function step<Seen extends Readonly<Racer> | null>(
  level: Level,
  state: RaceState<Seen>,
  commands: readonly Command[],
): RaceState<Seen | Racer> {
  const { beforeMove, holds, afterMove } = hooksOf(level);
  const tick = state.tick + 1;
  const chasers = state.chasers.map((stride) =>
    stride && tick < stride.tick + stride.ticks ? stride : null,
  );
  for (const command of commands) if (isStride(command)) chasers[command.chaser] = command;
  const positions = chasers.map((stride) => stride && chaserPosition(level, stride, tick));
  const barriers = standingBarriers(state.barriers, commands, tick);

  const racers = state.racers.map((before, index) => {
    if (!before || !isRunning(before)) return before;
    const racer = copyRacer(before);
    if (commands.length > 0) obey(level, racer, index, commands);
    if (!isRunning(racer)) return racer;
    for (const hook of beforeMove) hook(level, racer, tick);
    if (setOff(level, racer, tick) && !holds.some((hook) => hook(level, racer, index, barriers, tick)))
      run(level, racer, tick);
    judgeCatch(level, racer, positions, tick);
    for (const hook of afterMove) hook(level, racer, positions, tick);
    return racer;
  });
  return { tick, racers, chasers, barriers };
}

/** Steps up to `tick`, taking each tick's commands from a list in tick order. */
export function stepTo<Seen extends Readonly<Racer> | null>(
  level: Level,
  from: RaceState<Seen>,
  commands: readonly Command[],
  tick: number,
  observe?: (state: RaceState<Seen | Racer>) => void,
): RaceState<Seen | Racer> {
  let state: RaceState<Seen | Racer> = from;
  let next = 0;
  while (state.tick < tick) {
    while ((commands[next]?.tick ?? Infinity) <= state.tick) next++;
    const first = next;
    while (commands[next]?.tick === state.tick + 1) next++;
    state = step(level, state, commands.slice(first, next));
    observe?.(state);
  }
  return state;
}

/** The state with every other racer left out, which is cheaper to step. */
export function alone(state: RaceState, racer: number): RaceState {
  return { ...state, racers: state.racers.map((each, index) => (index === racer ? each : null)) };
}
