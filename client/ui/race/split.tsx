import type { VNode } from 'preact';
import { seconds } from '../../../shared/race/rules.js';
import type { LiveRace } from '../../net/live-race.js';
import type { Ghost } from '../../picture/ghost.js';
import { splitText } from '../tour/words.js';

const SHOWN_TICKS = seconds(2.5);

/** After each key, how far ahead of the ghost the player is, or how far behind. */
export function Split({ race, ghost, now }: { race: LiveRace; ghost: Ghost; now: number }): VNode | null {
  const { count, tick } = race.lastSplit ?? { count: 0, tick: 0 };
  const ghostTick = ghost.splits[count - 1];
  if (ghostTick === undefined || now > tick + SHOWN_TICKS) return null;
  return (
    <p key={count} class={tick > ghostTick ? 'split behind' : 'split'} role="status">
      {splitText(tick - ghostTick)}
    </p>
  );
}
