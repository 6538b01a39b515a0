import { seconds } from '../../../shared/race/rules.js';
import { looksOf } from '../../mechanics/index.js';
import type { RaceProps } from '../room-props.js';

const [TIME_WARNING_TICKS, LAST_CALL_TICKS] = [seconds(30), seconds(10)];

/** How long the race has left, once that matters. */
export function closingTicks(
  { room: { phase }, race: { scenery } }: Omit<RaceProps, 'client'>,
  tick: number,
): number | undefined {
  if (phase.name !== 'race') return undefined;
  // A clock that always counts down needs no warning until the very end.
  const warningTicks = looksOf(scenery.level).clockTicks?.(scenery.level)
    ? LAST_CALL_TICKS
    : TIME_WARNING_TICKS;
  return phase.inGrace || phase.endTick - tick < warningTicks ? phase.endTick - tick : undefined;
}
