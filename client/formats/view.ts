import type { ComponentChildren } from 'preact';
import type { FormatInfo } from '../../shared/formats/index.js';
import type { MessageKey } from '../languages/translate.js';
import { Ghost } from '../picture/ghost.js';
import type { ResultsProps } from '../ui/room-props.js';

/** A format's words and screens. The HUD and the results ask it, and never check the format's name. */
export interface FormatView<Info extends FormatInfo = FormatInfo> {
  /** A heading and standing advice, for a race that is an occasion of its own. */
  occasion?(format: Info): { title: string; advice: string };
  /** What is special about this round of a match. */
  twist?(format: Info): string | null;
  /** What a pause has cost. */
  readonly pauseNote?: MessageKey;
  /** Splits are measured against the first. */
  ghosts?(format: Info): Promise<Ghost[]>;
  results(props: ResultsProps, format: Info): ComponentChildren;
}
