import type { ModeName } from '../modes/settings.js';
import type { Command } from '../race/commands.js';
import { type Level, type RaceState, startingState } from '../race/state.js';

/** A race as its level and commands. Stepping through them gives the same race again, whatever bots made them. */
export interface Recording {
  readonly mode: ModeName;
  readonly fog: boolean;
  readonly level: Level;
  /** One for each racer. */
  readonly keysNeeded: readonly number[];
  /** Empty where everyone is for themselves. */
  readonly sides: readonly number[];
  /** In tick order. */
  readonly commands: readonly Command[];
  readonly endTick: number;
}

export function firstState({ level, keysNeeded, sides }: Recording): RaceState {
  return startingState(level, keysNeeded, sides);
}
