import type { VNode } from 'preact';
import type { ResultRow, Results, RoomInfo } from '../../../shared/protocol/messages.js';
import type { Entrant } from '../../../shared/race/entrants.js';
import type { Deeds, Standing } from '../../../shared/race/standings.js';
import type { Racer, RaceState } from '../../../shared/race/state.js';
import type { MessageKey } from '../../languages/translate.js';
import type { Scenery } from '../../picture/picture.js';
import type { IconName } from '../parts/icon.js';

/** One moment of a race, as one racer has it. */
export interface Moment {
  readonly scenery: Scenery;
  readonly state: RaceState;
  /** The racer whom the HUD is about. */
  readonly index: number;
  readonly racer: Readonly<Racer>;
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

/** The words and pictures of a mode with sides. The HUD and the results ask it, and never check the mode's name. */
export interface ModeView {
  /** What the countdown says and shows. With no racer, it is for a watcher. */
  intro(scenery: Scenery, racer: Readonly<Racer> | undefined): { line: string; picture: VNode };
  /** It stands above the objective, unless the round's number does. */
  title(room: RoomInfo): string;
  /** Null to say what a plain race would. */
  objective(moment: Moment): string | null;
  hint(moment: Moment): string;
  /** What the HUD shows in place of the racer's own place. */
  figure(moment: Moment, rows: readonly Standing[]): { name: string; value: string; of?: number };
  listings(scenery: Scenery, state: RaceState, rows: readonly Standing[], focus: number | null): Listing[];
  headline(results: Results, mine: ResultRow | undefined): string;
  summary(results: Results, room: RoomInfo): string;
  /** The results' last figure before the points. */
  readonly feat: {
    readonly name: MessageKey;
    readonly icon: IconName;
    readonly of: (deeds: Deeds) => number;
  };
}
