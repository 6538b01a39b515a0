import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RaceState } from '../../../shared/race/state.js';
import { inkOf } from '../../art/palette.js';
import { t } from '../../languages/translate.js';
import { gapText, isolated } from '../../languages/words.js';
import { type Callout, Commentary } from '../../picture/commentary.js';
import { type Scenery, standingsIn } from '../../picture/picture.js';

function calloutText(callout: Callout, { entrants }: Scenery, self: number | null): string {
  if (callout.name === 'photo-finish' && callout.gapTicks === 0) return t('callout.dead-heat');
  const by = 'by' in callout ? callout.by : callout.racer;
  return t(`callout.${callout.name}`, {
    racer: isolated(entrants[callout.racer]!.name),
    by: isolated(entrants[by]!.name),
    you: callout.racer === self ? 'racer' : by === self ? 'by' : 'neither',
    ...('power' in callout && { power: callout.power }),
    ...('gapTicks' in callout && { gap: gapText(callout.gapTicks) }),
  });
}

interface CalloutsProps {
  scenery: Scenery;
  /** The settled one. */
  state: RaceState;
  self: number | null;
}

export function Callouts({ scenery, state, self }: CalloutsProps): VNode | null {
  const commentary = useMemo(() => new Commentary(self), [scenery, self]);
  const callout = useMemo(
    () => commentary.calloutAt(state, standingsIn(scenery, state)),
    [commentary, state],
  );
  if (!callout) return null;
  const text = calloutText(callout, scenery, self);
  const hero = 'by' in callout && callout.name !== 'dodge' ? callout.by : callout.racer;
  return (
    <p key={text} class="callout" style={{ color: inkOf(scenery.entrants[hero]!.look) }}>
      {text}
    </p>
  );
}
