import type { Power } from '../mechanics/powers/power.js';
import type { Entrant } from '../protocol/messages.js';
import type { ModeName, RoomSettings } from './settings.js';
import type { Command } from '../race/commands.js';
import type { Order } from '../race/fuse.js';
import type { Rules } from '../race/rules.js';
import type { Standing } from '../race/standings.js';
import type { Level, Racer, RaceState } from '../race/state.js';
import type { Random } from '../base/random.js';
import type { RouteMap } from '../routes/plan.js';
import type { Contender } from './seating.js';

/** A room's settings as they apply to one round. */
export interface RoundSettings extends RoomSettings {
  /** How many rounds the room has just won in a row, in a mode that has streaks. */
  readonly streak: number;
}

export interface LineUp {
  readonly entrants: readonly Entrant[];
  /** How many chasers and keys a generated level gets. */
  readonly chasers: number;
  readonly keys: number;
}

/** Enough of a race to rank it. A client without fog has this too. */
export interface WholeRace {
  readonly level: Level;
  readonly routes: RouteMap;
  readonly state: RaceState;
}

/** The race at its settled tick. A mode reads nothing later, so lag cannot change what it decides. */
export interface SettledRace extends WholeRace {
  /** A mode may look here for its own orders, but never for presses: when those arrive depends on lag. */
  readonly pending: readonly Command[];
  readonly random: Random;
  /** The powers that may be dealt. */
  readonly deck: readonly Power[];
  readonly fog: boolean;
  readonly humans: readonly number[];
  /** The humans who have been away too long to wait for. */
  readonly givenUpOn: readonly number[];
}

/** What a racer must do next, for the HUD to put into words. */
export type Goal =
  | { readonly name: 'keys'; readonly missing: number; readonly toChooseFrom: number }
  | { readonly name: 'exit' | 'opened-exit' };

/** One game on the shared controls. Rooms, the race loop and the HUD ask it, and never check its name. */
export interface Mode {
  readonly name: ModeName;
  /** Whether it has handicaps, and plays a match as a cup. */
  readonly isParty: boolean;
  /** Whether it has callouts, and finds a watcher something to watch. */
  readonly isFestive: boolean;
  /** Whether a bot steers for someone who is away or idle, because others depend on them. */
  readonly hasStandIns: boolean;
  /** Whether a win leads straight to a harder maze. */
  readonly hasStreaks: boolean;
  /** Whether the sides change with every round, so that the host's swaps last for only one. */
  readonly takesTurns: boolean;
  /** How many it takes, bots included. */
  readonly racers: { readonly least: number; readonly most: number };
  /** The settings that make no difference to it, which the lobby leaves out. */
  readonly ignores: readonly (keyof RoomSettings)[];

  /** The settings that it runs on, whatever the host chose. */
  adapt(settings: RoundSettings): RoundSettings;
  lineUp(settings: RoundSettings, entrants: readonly Entrant[]): LineUp;
  /** Each entrant's side. Empty where everyone is for themselves. */
  sides(settings: RoomSettings, contenders: readonly Contender[]): number[];
  /** Before any handicap. */
  keysNeeded(this: void, settings: RoomSettings, level: Level): number;
  rules(settings: RoundSettings, level: Level, racerCount: number): Rules;
  /** Called as each tick settles. The race puts every order on the fuse. */
  issue(race: SettledRace): readonly Order[];
  /** For each racer, how many steps further away a chaser takes them to be as it chooses its prey. */
  preyPenalties(race: WholeRace): readonly number[];
  timeLimitTicks(level: Level, fog: boolean): number;
  /** How much longer the rest get, from the tick on which the race is decided. Null until then. */
  graceTicks(race: SettledRace): number | null;
  /** Whether there is no reason to wait for the time limit. */
  isOver(race: SettledRace): boolean;
  /** Best first. `away` lists the racers who are not connected. */
  rank(race: WholeRace, away: readonly number[]): Standing[];
  points(standing: Standing, all: readonly Standing[]): number;
  goal(level: Level, racer: Readonly<Racer>): Goal;
}
