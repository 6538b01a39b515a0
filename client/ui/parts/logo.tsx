import type { VNode } from 'preact';
import { LOGO_PATHS } from '../../art/logo.js';

export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="-2 -1 50.4 8" role="img" aria-label="Mazerush">
      <g transform="skewX(-10)">
        <path class="logo-maze" d={LOGO_PATHS.maze} />
        <path class="logo-rush" d={LOGO_PATHS.rush} />
      </g>
    </svg>
  );
}
