import type { ComponentChildren, VNode } from 'preact';
import type { Look } from '../../../shared/protocol/people.js';
import { INK, inkOf } from '../../art/palette.js';
import { CHASER_PATHS, disc, EYES_PATH, racerPath } from '../../art/shapes.js';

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
  return (
    <>
      <Shape at={at} path={racerPath(look)} ink={inkOf(look)} fill={inkOf(look)} scale={0.85} />
      <Shape at={at} path={EYES_PATH} ink="none" fill={INK.night} scale={0.85} />
    </>
  );
}

export function Beast({ at }: { at: number }): VNode {
  return (
    <>
      <Shape at={at} path={CHASER_PATHS.hunter} ink={INK.danger} fill={INK.dangerBody} scale={1.15} />
      <Shape at={at} path={disc(0.26)} ink={INK.light} />
    </>
  );
}

export function Arrow({ at }: { at: number }): VNode {
  return <Shape at={at} path="M-.5 0H.5M.1-.4L.5 0 .1.4" ink={INK.shut} />;
}
