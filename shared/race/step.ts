import { type Command, isEffect, isPress, isStride } from './commands.js';
import { EFFECTS } from './effects.js';
import { act, run } from './movement.js';
import { FIRST_RULES_WITH_EFFECTS } from './rules.js';
import {
  canBeCaught,
  chaserPosition,
  copyRacer,
  type Level,
  gapUnits,
  isRunning,
  type Position,
  type Racer,
  racerPosition,
  type RaceState,
} from './state.js';

function judgeCatch(
  { maze, rules }: Level,
  racer: Racer,
  chasers: readonly (Position | null)[],
  tick: number,
): void {
  if (!canBeCaught(racer, tick)) return;
  const position = racerPosition(maze, racer);
  const chaser = chasers.findIndex((each) => each !== null && gapUnits(each, position) <= rules.catchUnits);
  if (chaser < 0) return;
  racer.catches++;
  racer.caughtBy = chaser;
  racer.stunnedUntil = tick + rules.stunTicks;
  racer.protectedUntil = racer.stunnedUntil + rules.protectionTicks;
}

/** Presses come before effects, so the order in which a tick's commands arrived makes no difference. */
function obey(level: Level, racer: Racer, index: number, commands: readonly Command[]): void {
  for (const command of commands) {
    if (isPress(command) && command.racer === index) act(level, racer, command.action, command.tick);
  }
  if (level.rulesVersion < FIRST_RULES_WITH_EFFECTS) return;
  for (const command of commands) {
    if (isEffect(command) && command.target === index) EFFECTS[command.effect](level, racer, command);
  }
}

/**
 * The race one tick later, given that tick's commands. Racers reach each other only through effects, so any of
 * them can be left out as null and the rest come out the same.
 */
export function step(level: Level, state: RaceState, commands: readonly Command[]): RaceState {
  const tick = state.tick + 1;
  const chasers = state.chasers.map((stride) =>
    stride && tick < stride.tick + stride.ticks ? stride : null,
  );
  for (const command of commands) if (isStride(command)) chasers[command.chaser] = command;
  const positions = chasers.map((stride) => stride && chaserPosition(level, stride, tick));

  const racers = state.racers.map((before, index) => {
    if (!before || !isRunning(before)) return before;
    const racer = copyRacer(before);
    if (commands.length > 0) obey(level, racer, index, commands);
    if (!racer.retired) run(level, racer, tick);
    judgeCatch(level, racer, positions, tick);
    return racer;
  });
  return { tick, racers, chasers };
}

/** Steps up to `tick`, taking each tick's commands from a list in tick order. */
export function stepTo(
  level: Level,
  from: RaceState,
  commands: readonly Command[],
  tick: number,
  observe?: (state: RaceState) => void,
): RaceState {
  let state = from;
  let next = 0;
  while (state.tick < tick) {
    while (next < commands.length && commands[next]!.tick <= state.tick) next++;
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
