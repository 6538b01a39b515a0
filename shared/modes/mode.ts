import type { SettledRace } from '../mechanics/mechanic.js';
import type { Rules } from '../race/rules.js';
import type { Standing, WholeRace } from '../race/standings.js';
import type { Level, Racer } from '../race/state.js';
import type { Contender } from './seating.js';
import type { ModeName, RoomSettings } from './settings.js';
import type { ModeTerms } from './terms.js';

/** A room's settings as they apply to one round. */
export interface RoundSettings extends RoomSettings {
  /** How many rounds the room has just won in a row, where it is playing a streak. */
  readonly streak: number;
}

/** How many chasers and keys a generated level gets. */
export interface LineUp {
  readonly chasers: number;
  readonly keys: number;
}

/** One game on the shared controls. Rooms, the race loop and the HUD ask it, and never check its name. */
export interface Mode extends ModeTerms {
  readonly name: ModeName;
  /** What a room of friends plays it as. */
  readonly format: 'match' | 'cup' | 'streak';
  /** The side that everyone is on in turn, if there is one. The host's swaps then last for only one round. */
  readonly turnSide: number | null;

  lineUp(settings: RoundSettings, racerCount: number): LineUp;
  /** Each entrant's side. Empty where everyone is for themselves. */
  sides(settings: RoomSettings, contenders: readonly Contender[]): number[];
  /** Before any handicap. */
  keysNeeded(this: void, settings: RoomSettings, level: Level): number;
  /** Its numbers, and with them, which mechanics are on. */
  rules(settings: RoundSettings, level: Level, racerCount: number): Rules;
  /** For each racer, how many steps further away a chaser takes them to be as it chooses its prey. */
  preyPenalties(race: WholeRace): readonly number[];
  timeLimitTicks(level: Level, fog: boolean): number;
  /** How much longer the rest get, from the tick on which the race is decided. Null until then. */
  graceTicks(race: SettledRace): number | null;
  /** Whether there is no reason to wait for the time limit. */
  isOver(race: SettledRace): boolean;
  /** Best first. `away` lists the racers who are not connected. */
  rank(race: WholeRace, away: readonly number[]): Standing[];
  /** The standings as the results give them, in the room and in its replay. */
  results(race: WholeRace, away: readonly number[]): Standing[];
  /** Whether a watcher who has not chosen for themselves is shown someone else. */
  isDoneWatching(racer: Readonly<Racer>, tick: number): boolean;
  points(standing: Standing, all: readonly Standing[]): number;
}
