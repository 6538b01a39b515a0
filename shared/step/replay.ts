import type { Start } from '../mechanics/mechanic.js';
import type { Command } from '../race/commands.js';
import type { Level, WholeState } from '../race/state.js';
import { startingState } from './start.js';

/** A race as its level and commands. Stepping through them gives the same race again, whatever bots made them. */
export interface Recording extends Start {
  readonly fog: boolean;
  readonly level: Level;
  /** One for each racer. */
  readonly keysNeeded: readonly number[];
  /** In tick order. */
  readonly commands: readonly Command[];
  readonly endTick: number;
}

export function firstState({ level, keysNeeded, sides, waits, waiters }: Recording): WholeState {
  return startingState(level, keysNeeded, sides, waits, waiters);
}
