import type { VNode } from 'preact';

const MAZE = 'M0 6V0H5V6M2.5 0V4M7 6V0H11V6M7 3.6H11M13 0H17V1.6L13 4.4V6H17M23 0H19V6H23M19 3H22';
const RUSH =
  'M25.4 6V0H29.4V3H27L29.4 6M31.4 0V6H35.4V0M41.4 0H37.4V3H41.4V6H37.4M43.4 0V6M47.4 0V6M43.4 3H47.4';

export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="-2 -1 50.4 8" role="img" aria-label="Mazerush">
      <g transform="skewX(-10)">
        <path class="logo-maze" d={MAZE} />
        <path class="logo-rush" d={RUSH} />
      </g>
    </svg>
  );
}
