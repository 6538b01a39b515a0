import type { Attack } from '../../../shared/mechanics/powers/attacks.js';
import type { Racer } from '../../../shared/race/state.js';
import type { Sign } from '../../art/shapes.js';
import { arpeggio } from '../../audio/effects.js';
import type { Sound } from '../../audio/synth.js';
import type { Drawing } from '../../game/drawing.js';
import type { MessageKey } from '../../languages/translate.js';
import type { RacerFigure, Spot } from '../../picture/picture.js';
import type { CueKind } from '../cue-kind.js';
import type { Additions } from '../look.js';

/** How one power looks, sounds and speaks. Its name and hint are `power.NAME` and `powerHint.NAME` in the catalogues. */
export interface PowerLook extends Omit<
  Additions,
  'drawUnderGoals' | 'drawOnRacer' | 'drawGauge' | 'drawOverActors'
> {
  readonly sign: Sign;
  /** The burst of an attack lasts for as long as the fuse, to show that something is on its way. */
  readonly used: CueKind;
  /** An attack's target is given these, as it begins and as it hits. */
  readonly warned?: CueKind;
  readonly hit?: CueKind;
  /** Round and above its target, for as long as it is under way. */
  readonly drawWarning?: (drawing: Drawing, target: RacerFigure, attack: Attack, place: WarningPlace) => void;
  /** What it shows on the ground for a followed racer who is running. */
  readonly drawWay?: (drawing: Drawing, racer: Readonly<Racer>) => void;
  /** Its target flinches at the warning, and its advice is given even to a stunned racer. */
  readonly stuns?: true;
  /** Whether it has been pressed, and waits in hand for its moment. */
  readonly isArmed?: (racer: Readonly<Racer>) => boolean;
  /** For as long as it is at work on its user. */
  readonly atWork?: { readonly isFast: boolean; readonly hint: MessageKey };
}

interface WarningPlace {
  readonly above: Spot;
  readonly size: number;
}

const LANDED: Sound = { wave: 'triangle', volume: 0.16, notes: arpeggio([784, 1568], 0.08, 0.18) };

/** What every hit does: the attacker hears it land and gloats, and it is called out. */
export function hitCalled(words: MessageKey): Partial<CueKind> {
  return { causerHears: LANDED, gloats: 'causer', callout: { words, weight: 2 } };
}
