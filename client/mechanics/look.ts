import type { Tile } from '../../shared/maze/grid.js';
import type { Action } from '../../shared/race/commands.js';
import type { Level, Racer, RaceState } from '../../shared/race/state.js';
import type { Sign } from '../art/shapes.js';
import type { WorldLook } from '../art/worlds.js';
import type { Tune } from '../audio/tunes.js';
import type { Drawing } from '../game/drawing.js';
import type { Sprite } from '../game/sprites.js';
import type { MessageKey } from '../languages/translate.js';
import type { CueKind, RacerEvent } from './cue-kind.js';
import type { ChaserFigure, Moment, Picture, RacerFigure, Scenery, Spot } from '../picture/picture.js';

/** The button beside the dash. */
export interface SecondButton {
  readonly name: 'call' | 'power';
  readonly action: Action;
  /** From 0 to 1, when it is ready. */
  readonly charge: number;
  readonly sign?: Sign;
  readonly label: string;
  /** For a screen reader, in place of the label. */
  readonly spoken?: string;
}

/** What a mechanic adds to a race. Every mechanic that is on is asked. */
export interface Additions {
  /** Every kind that it can give, so that their bursts are baked early. */
  readonly cues?: readonly CueKind[];
  /** What has happened to a racer between two states. */
  readonly events?: (was: Readonly<Racer>, now: Readonly<Racer>) => (RacerEvent | false)[];
  /** Others to bake early. */
  readonly sprites?: (scenery: Scenery) => Sprite[];
  readonly drawUnderGoals?: (drawing: Drawing) => void;
  readonly drawUnderActors?: (drawing: Drawing) => void;
  readonly drawUnderChaser?: (drawing: Drawing, chaser: ChaserFigure) => void;
  /** Straight after the racer's body. An intangible racer has no body, only this. */
  readonly drawOnRacer?: (drawing: Drawing, figure: RacerFigure) => void;
  /** Beside the followed racer's ring while they run, and under the chasers. The ring leaves the top left free. */
  readonly drawGauge?: (drawing: Drawing, figure: RacerFigure) => void;
  readonly drawOverActors?: (drawing: Drawing) => void;
  /** What the racer should do now. The first that has something to say is shown. */
  readonly advice?: (moment: Moment) => string | null;
}

/** What a mechanic does differently from a plain race. Where two have the same hook, the later in the table has its way. */
export interface Overrides {
  readonly catchCue?: (racer: Readonly<Racer>) => CueKind | null;
  /** A fast racer strains and leaves a wide trail, as in a dash. */
  readonly isFast?: (racer: Readonly<Racer>, tick: number) => boolean;
  readonly flinches?: (racer: Readonly<Racer>) => boolean;
  /** It draws a stun in its own way, so the racer has neither stars nor a name meanwhile. */
  readonly drawsStun?: true;
  /** Those who stand out are drawn at full size, and only they are named. */
  readonly standsOut?: (picture: Picture, figure: RacerFigure) => boolean;
  /** Shown in place of the racer's name, even in a crowd. */
  readonly nameTag?: (figure: RacerFigure) => string | null;
  /** The racer who leads a chaser. */
  readonly leaderOf?: (state: RaceState, chaser: number) => number | null;
  readonly keysToShow?: (picture: Picture, racer: Readonly<Racer>) => Tile[];
  /** More to point to from the edge of a close view. */
  readonly pointTo?: (picture: Picture, point: (target: Spot, sprite: Sprite, ink: string) => void) => void;
  /** It takes the objective's place when nothing more urgent is being said. */
  readonly hint?: (moment: Moment) => string | null;
  readonly hintInk?: (racer: Readonly<Racer>) => string | undefined;
  readonly dashHelp?: (racer: Readonly<Racer>) => MessageKey;
  readonly secondButton?: (moment: Moment) => SecondButton | null;
  /** In place of the world's own. */
  readonly worldLook?: WorldLook;
  readonly tune?: Tune;
  /** What the clock counts down from, if it does. */
  readonly clockTicks?: (level: Level) => number | undefined;
}

/** How one mechanic looks, sounds and speaks. */
export interface MechanicLook extends Additions, Overrides {
  readonly isIn: (level: Pick<Level, 'rules'>) => boolean;
}
