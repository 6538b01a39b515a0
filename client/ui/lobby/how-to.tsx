import type { VNode } from 'preact';
import type { Look } from '../../../shared/race/entrants.js';
import { bodyLayers, chaserLayers, faceLayers } from '../../art/characters.js';
import { INK } from '../../art/palette.js';
import { ARROW_PATH, DASH_PATH, disc, EXIT_PATH, FLAG_PATH, KEY_PATH, LOCK_PATH } from '../../art/shapes.js';
import { bindings, padInUse } from '../../input/bindings.js';
import { t } from '../../languages/translate.js';
import { Layers } from '../parts/layers.js';
import '../../styles/how-to.css';

const WALLS = 'M.5.5H7.5V3.5H19.5V6.5H4.5V3.5H.5Z';
const KEYCAP = 'M-.8-.8H.8V.8H-.8Z';

/** Each part is moved by the keyframes of its own name, if there are any. */
function part(name: string): { class: string; style: { animationName: string } } {
  return { class: `how-${name}`, style: { animationName: `how-${name}` } };
}

function Keycap({ name, at, turn }: { name: string; at: string; turn: number }): VNode {
  return (
    <g {...part(name)} transform={`translate(${at}) scale(.62) rotate(${turn})`} stroke-width=".22">
      <path d={KEYCAP} />
      <path d={ARROW_PATH} />
    </g>
  );
}

function DashButton(): VNode {
  return (
    <g {...part('dash')} transform="translate(17 1.7)">
      <path d={disc(1.25)} />
      <path d={DASH_PATH} />
    </g>
  );
}

/** Five wordless seconds, over and over: steer to the key, dash through a chaser, and get out. `how-to.css` moves it. */
export function HowTo({ look }: { look: Look }): VNode {
  const hasSpaceBar = bindings.value.keys['left.dash'] === 'Space' && padInUse.value === null;
  return (
    <svg class="how-to" viewBox="0 0 20 7" role="img" aria-label={t('persona.howTo')} stroke-width=".2">
      <path d={WALLS} fill={INK.floor} stroke={INK.wall} stroke-width=".3" />
      <path d="M2 2H6V5H18" stroke={INK.shut} stroke-dasharray="0 .7" />
      <path
        {...part('key')}
        d={KEY_PATH}
        transform="translate(6 5) rotate(-45)"
        stroke={INK.key}
        stroke-width=".26"
      />
      <g transform="translate(18 5)">
        <path d={EXIT_PATH} fill={INK.night} stroke={INK.exit} />
        <path d={LOCK_PATH} stroke={INK.light} />
        <g {...part('open')}>
          <path d={EXIT_PATH} fill={INK.exit} />
          <path d={FLAG_PATH} stroke={INK.night} />
        </g>
      </g>
      <g {...part('chaser')}>
        <Layers layers={chaserLayers('pursuer')} />
      </g>
      <g {...part('racer')}>
        <Layers layers={bodyLayers(look)} />
        {(['calm', 'strain', 'cheer'] as const).map((mood) => (
          <g key={mood} {...part(mood)}>
            <Layers layers={faceLayers(mood)} />
          </g>
        ))}
      </g>
      <g class="for-keys" stroke="currentColor">
        <Keycap name="idle" at="10.5 .9" turn={-90} />
        <Keycap name="idle" at="9.3 2.1" turn={180} />
        <Keycap name="down" at="10.5 2.1" turn={90} />
        <Keycap name="right" at="11.7 2.1" turn={0} />
        {hasSpaceBar ? (
          <path {...part('dash')} d="M13.5 1.6h5.5v1h-5.5ZM15.5 2v.25H17V2" stroke-width=".14" />
        ) : (
          <DashButton />
        )}
      </g>
      <g class="for-touch" stroke="currentColor">
        <path d="M9.2.8H11V2.4H13.6m-.5-.5.5.5-.5.5" class="how-idle" />
        <path {...part('finger')} d={disc(0.55)} fill={INK.light} stroke="none" />
        <DashButton />
      </g>
    </svg>
  );
}
