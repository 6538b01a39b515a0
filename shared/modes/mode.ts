import type { Entrant } from '../protocol/messages.js';
import type { RoomSettings } from '../protocol/settings.js';
import type { EffectOrder } from '../race/effects.js';
import type { RouteMap } from '../race/route.js';
import type { Standing } from '../race/standings.js';
import type { Level, Racer, RaceState } from '../race/state.js';

export interface LineUp {
  readonly entrants: readonly Entrant[];
  /** How many chasers a generated level gets. */
  readonly chasers: number;
}

/** Enough of a race to rank it. A client without fog has this too. */
export interface Field {
  readonly level: Level;
  readonly routes: RouteMap;
  readonly state: RaceState;
}

/** The race at its settled tick. A mode reads nothing later, so lag cannot change what it decides. */
export interface SettledRace extends Field {
  readonly fog: boolean;
  readonly humans: readonly number[];
  /** The humans who have been away too long to wait for. */
  readonly givenUpOn: readonly number[];
}

/** What a racer must do next, for the HUD to put into words. */
export type Goal =
  { readonly name: 'keys'; readonly missing: number } | { readonly name: 'exit' | 'opened-exit' };

/** One game on the shared controls. Rooms, the race loop and the HUD ask it, and never check its name. */
export interface Mode {
  /** Who starts, and as what. */
  lineUp(settings: RoomSettings, humans: readonly Entrant[], rivals: readonly Entrant[]): LineUp;
  /** Called as each tick settles. The race puts every order on the fuse. */
  issue(race: SettledRace): readonly EffectOrder[];
  timeLimitTicks(level: Level): number;
  /** How much longer the rest get, from the tick on which the race is decided. Null until then. */
  graceTicks(race: SettledRace): number | null;
  /** Whether there is no reason to wait for the time limit. */
  isOver(race: SettledRace): boolean;
  /** Best first. `away` lists the racers who are not connected. */
  rank(field: Field, away: readonly number[]): Standing[];
  points(standing: Standing, all: readonly Standing[]): number;
  goal(level: Level, racer: Readonly<Racer>): Goal;
}
