import type { VNode } from 'preact';
import type { Hand } from '../../input/bindings.js';
import { Icon } from '../parts/icon.js';
import { buttonName, keyName } from './names.js';

/** In the order of WASD. */
const WAYS = ['up', 'left', 'down', 'right'] as const;
/** The font has no arrows, and its full stop and comma are specks. */
const ARROWS = '→↓←↑';
const SPECKS = /^[.,:;'`]$/;

function Cap({ name }: { name: string }): VNode {
  const quarters = ARROWS.indexOf(name);
  if (quarters < 0) return <span class={SPECKS.test(name) ? 'speck' : undefined}>{name}</span>;
  return (
    <span class="arrow" role="img" aria-label={name} style={{ rotate: `${quarters * 90}deg` }}>
      <Icon name="arrow" />
    </span>
  );
}

/** One key or button, or several on one cap. */
export function Keycap({ names }: { names: readonly string[] }): VNode {
  return (
    <kbd class={names.some((name) => name.length > 1) ? 'keycap wordy' : 'keycap'} translate={false}>
      {names.map((name, at) => (
        <Cap key={at} name={name} />
      ))}
    </kbd>
  );
}

export function SteeringKeys({ hand }: { hand: Hand }): VNode {
  return <Keycap names={WAYS.map((way) => keyName(hand, way))} />;
}

export function SteeringButtons({ padId }: { padId?: string }): VNode {
  return <Keycap names={WAYS.map((way) => buttonName(way, padId))} />;
}
