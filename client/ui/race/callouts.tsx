import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Power } from '../../../shared/powers/power.js';
import type { RaceState } from '../../../shared/race/state.js';
import { inkOf } from '../../art/palette.js';
import { type Callout, Commentary } from '../../picture/commentary.js';
import { type Scenery, standingsIn } from '../../picture/picture.js';
import { gapText, isolated } from '../words.js';

const HIT_VERBS: Partial<Record<Power, string>> = {
  strike: 'struck',
  barrier: 'barred',
  lure: 'lured a chaser onto',
};

function calloutText(callout: Callout, { entrants }: Scenery, self: number | null): string {
  const name = (racer: number, you = 'You'): string =>
    racer === self ? you : isolated(entrants[racer]!.name);
  const { racer } = callout;
  switch (callout.name) {
    case 'lead':
      return `${name(racer)} took the lead!`;
    case 'last-key':
      return `${name(racer)} ${racer === self ? 'have' : 'has'} enough keys!`;
    case 'out':
      return `${name(racer)} got out!`;
    case 'help':
      return `${name(racer)} called for help!`;
    case 'rescue':
      return `${name(callout.by)} freed ${name(racer, 'you')}!`;
    case 'capture':
      return `${name(callout.by)} caught ${name(racer, 'you')}!`;
    case 'turn':
      return `${name(callout.by)} turned ${name(racer, 'you')}!`;
    case 'hit':
      return `${name(callout.by)} ${HIT_VERBS[callout.power]} ${name(racer, 'you')}!`;
    case 'dodge':
      return `${name(racer)} dodged ${callout.by === self ? 'your' : `${name(callout.by)}'s`} Strike!`;
    case 'photo-finish':
      if (callout.gapTicks === 0) return 'Photo finish: a dead heat!';
      return `Photo finish: ${name(callout.by, 'you')} by ${gapText(callout.gapTicks)}!`;
  }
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
