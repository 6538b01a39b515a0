import type { Sound } from '../audio/synth.js';
import type { Sprite } from '../game/sprites.js';
import type { MessageKey } from '../languages/translate.js';

export interface Burst {
  /** The racer's own colour if left out. */
  readonly ink?: string;
  readonly radius: number;
  readonly sparks: number;
  readonly lifeMs: number;
  /** Shown to the followed racer. It may use the causer's `name`. */
  readonly word?: MessageKey;
  readonly sprite?: Sprite;
  /** It takes the place of the racer's other bursts of the same frame. */
  readonly isAlone?: true;
}

export interface CalloutKind {
  /** It may use the names `racer` and `by`, and `you`, which says which of them the viewer is. */
  readonly words: MessageKey;
  /** A heavier one replaces a lighter one that has not been read yet. */
  readonly weight: number;
  /** The racer whom it is about is not told. */
  readonly isForOthers?: true;
  /** Other teams are not told. */
  readonly isForTeam?: true;
}

/** Something that can happen to a racer, with all that is seen, heard, felt and said when it does. */
export interface CueKind {
  readonly sound: Sound | null;
  readonly burst?: Burst;
  /** In milliseconds, on and off by turns. */
  readonly buzz?: number[];
  readonly callout?: CalloutKind;
  readonly gloats?: 'racer' | 'causer';
  readonly causerHears?: Sound;
  /** It is shown as the causer's own, and only while they are followed. */
  readonly isForCauser?: true;
  /** The racer's teammates hear it too. */
  readonly isHeardByTeam?: true;
}

export interface RacerEvent {
  readonly kind: CueKind;
  /** The racer who caused it. */
  readonly by?: number;
}
