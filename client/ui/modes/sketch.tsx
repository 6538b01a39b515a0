import type { ComponentChildren, VNode } from 'preact';
import type { Look } from '../../../shared/race/entrants.js';
import { chaserLayers, racerLayers } from '../../art/characters.js';
import { INK } from '../../art/palette.js';
import { ARROW_PATH } from '../../art/shapes.js';
import { Layers } from '../parts/layers.js';

// The parts of the small pictures that explain a mode. Each stands on a row, `at` units from the left.

export function Sketch({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg
      class="sketch"
      viewBox="-1.4 -1.5 9.8 3"
      fill="none"
      stroke-width=".2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

interface PartProps {
  at: number;
  path: string;
  ink: string;
  fill?: string;
  scale?: number;
}

export function Shape({ at, path, ink, fill, scale = 1 }: PartProps): VNode {
  return <path d={path} stroke={ink} fill={fill} transform={`translate(${at}) scale(${scale})`} />;
}

export function Figure({ at, look }: { at: number; look: Look }): VNode {
  return <Layers layers={racerLayers(look)} transform={`translate(${at}) scale(.85)`} />;
}

export function Chaser({ at }: { at: number }): VNode {
  return <Layers layers={chaserLayers('pursuer')} transform={`translate(${at}) scale(1.15)`} />;
}

export function Arrow({ at }: { at: number }): VNode {
  return <Shape at={at} path={ARROW_PATH} ink={INK.shut} />;
}
