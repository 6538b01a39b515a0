import { creditLure, resolveAttacks, waitAtBarrier } from '../mechanics/powers/attacks.js';
import { fillMeter, pressPower } from '../mechanics/powers/meter.js';
import { notePress } from '../mechanics/idleness.js';
import { changePart, type HuntRules } from '../mechanics/sides.js';
import { call } from '../mechanics/teams/teams.js';
import {
  type Barrier,
  type Command,
  HELP,
  isBarrier,
  isEffect,
  isPress,
  isStride,
  POWER,
} from '../race/commands.js';
import { applyEffect } from '../race/fuse.js';
import { act, run, setOff } from './movement.js';
import { catchTicks } from '../race/rules.js';
import {
  canBeCaught,
  chaserPosition,
  copyRacer,
  gapUnits,
  isRunning,
  type Level,
  makeHunter,
  type Position,
  type Racer,
  racerPosition,
  type RaceState,
} from '../race/state.js';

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
  creditLure(level, racer, tick);
  if (!rules.hunt) return;
  changePart(racer, { captors: [...racer.part!.captors, chaser] });
  if (racer.catches >= rules.hunt.lives) makeHunter(level, racer);
}

/** It is judged against committed strides, as a catch is, so it needs no fuse. */
function judgeFear(
  { maze }: Level,
  { fearUnits }: HuntRules,
  racer: Racer,
  beasts: readonly (Position | null)[],
  tick: number,
): void {
  const { x, y } = racerPosition(maze, racer);
  const isAfraid =
    canBeCaught(racer, tick) &&
    beasts.some((beast) => beast !== null && (beast.x - x) ** 2 + (beast.y - y) ** 2 <= fearUnits ** 2);
  if (isAfraid !== racer.part!.isAfraid) changePart(racer, { isAfraid });
}

/** Presses come before effects, so the order in which a tick's commands arrived makes no difference. */
function obey(level: Level, racer: Racer, index: number, commands: readonly Command[]): void {
  for (const command of commands) {
    if (!isPress(command) || command.racer !== index) continue;
    if (racer.part) notePress(racer, command);
    if (command.action === POWER) pressPower(level, racer, command.tick);
    else if (command.action >= HELP) call(level, racer, command.action, command.tick);
    else act(level, racer, command.action, command.tick);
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
export function step(level: Level, state: RaceState, commands: readonly Command[]): RaceState {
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
    if (racer.powers) {
      fillMeter(level.rules.powers!, racer.powers, tick);
      resolveAttacks(level.rules.powers!, racer, racer.powers, tick);
    }
    if (setOff(level, racer, tick) && !waitAtBarrier(level, racer, index, barriers, tick))
      run(level, racer, tick);
    judgeCatch(level, racer, positions, tick);
    if (level.rules.hunt) judgeFear(level, level.rules.hunt, racer, positions, tick);
    return racer;
  });
  return { tick, racers, chasers, barriers };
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
