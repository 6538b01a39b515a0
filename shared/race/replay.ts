import type { Tile } from '../maze/grid.js';
import type { Command } from './commands.js';
import { type Level, nearestTile, type RaceState, startingState } from './state.js';
import { alone, stepTo } from './step.js';

/** A race as its level and commands. Stepping through them gives the same race again, whatever bots made them. */
export interface Recording {
  readonly level: Level;
  readonly racerCount: number;
  readonly chaserCount: number;
  /** In tick order. */
  readonly commands: readonly Command[];
  readonly endTick: number;
}

export function firstState({ level, racerCount, chaserCount }: Recording): RaceState {
  return startingState(level, racerCount, chaserCount);
}

/** The tiles that each racer ran over, in order. With `only`, the other racers' lists stay empty. */
export function traceRoutes(recording: Recording, only?: number): Tile[][] {
  const { level, commands, endTick } = recording;
  const first = only === undefined ? firstState(recording) : alone(firstState(recording), only);
  const routes = first.racers.map((racer): Tile[] => (racer ? [racer.tile] : []));
  stepTo(level, first, commands, endTick, ({ racers }) => {
    racers.forEach((racer, index) => {
      const tile = racer && nearestTile(level.maze, racer);
      if (tile !== null && tile !== routes[index]!.at(-1)) routes[index]!.push(tile);
    });
  });
  return routes;
}
