import type { VNode } from 'preact';
import { keysHeld } from '../../../shared/maze/keys.js';
import type { ResultRow, Results, RoomInfo } from '../../../shared/protocol/messages.js';
import { type Entrant, entrantAt } from '../../../shared/race/entrants.js';
import type { Deeds, Standing } from '../../../shared/race/standings.js';
import { type Racer, racerAt, type RaceState } from '../../../shared/race/state.js';
import type { MessageKey } from '../../languages/translate.js';
import { isFollowed, type Moment, type Scenery } from '../../picture/picture.js';
import type { IconName } from '../parts/icon.js';

/** The standings during a race, and whom the HUD is about. */
export interface Table {
  readonly scenery: Scenery;
  readonly state: RaceState;
  readonly rows: readonly Standing[];
  readonly focus: number | null;
  /** On a shared screen, the racers of its players. */
  readonly sharing?: readonly number[];
  readonly awayIds: readonly string[];
}

/** One line of the standings during a race. */
export interface Listing {
  readonly entrant: Entrant;
  /** Left out where there are no places until the end. */
  readonly place?: number;
  /** It takes the place of the keys. */
  readonly note: string;
  readonly keys: string;
  readonly isFocus: boolean;
}

/** How a mode is scored on screen. The HUD and the results ask it, and never check the mode's name. */
export interface ModeView {
  /** Whether it has callouts and a line of hints, and a watcher's camera looks for the closest fight. */
  readonly hasCommentary: boolean;
  /** What stands beside the clock. In fog there are no rows. */
  stat(moment: Moment, rows: readonly Standing[]): { name: string; value: string; of: number };
  listings(table: Table): Listing[];
}

/** A mode with sides also has a lesson and results of its own. */
export interface SidesView extends ModeView {
  /** What someone who is new to it is told before the countdown. With no racer, it is for a watcher. */
  lesson(scenery: Scenery, racer: Readonly<Racer> | null): { picture: VNode; rules: MessageKey[] };
  /** Says which side a racer is on. */
  role(racer: Readonly<Racer>): string | null;
  title(room: RoomInfo): string;
  headline(results: Results, mine: ResultRow | undefined): string;
  summary(results: Results, room: RoomInfo): string;
  /** The side whose routes the results draw, if that is not the viewer's own. */
  readonly routesOfSide?: number;
  /** What the results say of a racer, if that is not their time. */
  readonly fate?: (deeds: Deeds) => string | null;
  /** The results' last figure before the points. */
  readonly feat: {
    readonly name: MessageKey;
    readonly icon: IconName;
    readonly of: (deeds: Deeds) => number;
  };
}

/** A racer's line, with their keys and no note. */
export function listingOf(table: Table, index: number): Listing {
  const { scenery, state } = table;
  const racer = racerAt(state, index);
  const keys = racer.keysNeeded > 0 ? `${keysHeld(racer)}/${racer.keysNeeded}` : '';
  return { entrant: entrantAt(scenery, index), note: '', keys, isFocus: isFollowed(table, index) };
}

/** In a mode with sides, every row has them. */
export function hasDeeds<Row extends Standing>(row: Row): row is Row & { deeds: Deeds } {
  return row.deeds !== undefined;
}
