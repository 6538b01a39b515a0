import type { Random } from '../base/random.js';
import type { Tile } from '../maze/grid.js';
import type { Action, Stride } from '../race/commands.js';
import type { Traits } from '../race/skills.js';
import type { Racer, RaceState } from '../race/state.js';
import type { RaceView } from '../race/view.js';
import type { CostField } from '../routes/cost-field.js';
import type { SettledRace } from './mechanic.js';

/** Somewhere for a rival to go, in place of the quickest way to the exit. */
export interface Errand {
  readonly goal: Tile;
  readonly field: CostField;
  /** Given by an errand that has allowed for the chasers itself, and so leaves no dodging to the rival. */
  readonly wantsDash?: boolean;
}

/** What a rival knows on one tick. `self` is its own racer by now, and `view` has the others as they last settled. */
export interface RivalContext<Own extends Errand = Errand> {
  readonly rival: {
    readonly racer: number;
    readonly traits: Traits;
    readonly random: Random;
    readonly humans: readonly number[];
    readonly predicted: RaceState;
    /** The last that it was given. A mechanic keeps in it whatever it must remember. */
    readonly errand: Own | null;
  };
  readonly view: RaceView;
  readonly self: Readonly<Racer>;
  readonly tick: number;
  /** The tile at which it next gets to choose. */
  readonly tile: Tile;
}

/** Where and when a chaser's committed strides end. */
export interface ChaserPlace {
  readonly index: number;
  tile: Tile;
  nextTick: number;
}

/** How bots use a mechanic, and answer it. It stands apart from the mechanic so that no browser has to download it. */
export interface Tactics<Own extends Errand = Errand> {
  /** Whether the mechanic is steering for the rival, which then presses nothing. */
  isSteered?(context: RivalContext): boolean;
  presses?(context: RivalContext): Action[];
  keepsDash?(context: RivalContext): boolean;
  errand?(context: RivalContext<Own>): Own | null;
  /** Tiles to go round, if that takes less time than they would hold it up. */
  obstacles?(context: RivalContext): { tiles: readonly Tile[]; delayTicks: number };
  /** The presses for a quicker way than `field`'s from the tile that it is about to reach. */
  shortcut?(context: RivalContext, field: CostField): Action[] | undefined;
  /** What it says to the others once it has chosen its way, even while it is stunned. */
  calls?(context: RivalContext<Own>): Action[];

  /** The chasers that there should be by now, in place of one from each lair. */
  chasers?(race: SettledRace): ChaserPlace[];
  /** A chaser's next stride, if it does not choose for itself. */
  stride?(race: SettledRace, chaser: ChaserPlace): Stride | undefined;
  /** The racer whom every chaser must head off at `tick`, and how quickly. */
  bait?(race: SettledRace, tick: number): { racer: number; strideTicks: number } | undefined;
}
