import type { Tile } from '../maze/grid.js';
import type { Racer } from '../race/state.js';
import type { RaceView } from '../race/view.js';
import type { CostField } from '../routes/cost-field.js';
import type { Traits } from '../race/skills.js';

/** What a rival knows as it chooses where to go in a mode with sides. Others are as the settled race has them. */
export interface ErrandContext {
  readonly rival: {
    readonly racer: number;
    readonly traits: Traits;
    readonly humans: readonly number[];
    readonly errand: Errand | null;
    /** By teammate, the catch whose cage it has already run past. */
    readonly cagesReached: number[];
  };
  readonly view: RaceView;
  readonly self: Readonly<Racer>;
  readonly tick: number;
  /** The tile at which it next gets to choose. */
  readonly tile: Tile;
}

/** Somewhere to go in place of the quickest way to the exit. */
export interface Errand {
  readonly goal: Tile;
  readonly field: CostField;
  /** The runner whom a hunter is after. */
  readonly prey?: number;
  /** A key to claim. */
  readonly key?: number;
  /** Given by an errand that has allowed for the chasers itself, and so leaves no dodging to the rival. */
  readonly wantsDash?: boolean;
}
