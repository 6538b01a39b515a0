import type { ComponentChildren } from 'preact';
import type { FormatInfo } from '../../shared/formats/index.js';
import type { Match } from '../../shared/formats/match.js';
import type { MessageKey } from '../languages/translate.js';
import { Ghost } from '../picture/ghost.js';
import type { Moment } from '../picture/picture.js';
import type { RaceProps, ResultsProps } from '../ui/room-props.js';

/** A format's words and screens. The HUD and the results ask it, and never check the format's name. */
export interface FormatView<Info extends FormatInfo = FormatInfo> {
  /** A heading and standing advice, for a race that is an occasion of its own. */
  occasion?(format: Info): { title: string; advice: string };
  /** The heading of a round that has more to it than its number. */
  roundTitle?(format: Info, match: Match): string | null;
  /** What the countdown tells the racer with this id. */
  notice?(format: Info, moment: Moment, id: string): string | null;
  /** Something to press under the briefing. */
  aside?(props: RaceProps, format: Info): ComponentChildren;
  /** What a pause has cost. */
  readonly pauseNote?: MessageKey;
  /** Splits are measured against the first. */
  ghosts?(format: Info): Promise<Ghost[]>;
  results(props: ResultsProps, format: Info): ComponentChildren;
}
