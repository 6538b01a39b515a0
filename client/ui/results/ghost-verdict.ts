import type { ResultRow } from '../../../shared/protocol/messages.js';
import { counted, gapText } from '../words.js';

/** A headline and a sentence, whoever did or did not finish. */
export function ghostVerdict(mine: ResultRow, ghost: ResultRow): [title: string, detail: string] {
  const [ticks, ghostTicks] = [mine.finishTick, ghost.finishTick];
  if (ticks === null && ghostTicks === null)
    return [
      'Nobody finished',
      `You had ${counted(mine.stepsLeft, 'step')} to go, and the ghost had ${ghost.stepsLeft}.`,
    ];
  if (ticks === null) return ['The ghost wins', 'The ghost got out, and you did not.'];
  if (ghostTicks === null) return ['You beat the ghost!', 'You got out, and the ghost did not.'];
  if (ticks === ghostTicks) return ['A dead heat', 'You tied with the ghost.'];
  const gap = gapText(ticks - ghostTicks);
  return ticks < ghostTicks
    ? ['You beat the ghost!', `You were ${gap} faster.`]
    : ['The ghost wins', `The ghost was ${gap} faster.`];
}
