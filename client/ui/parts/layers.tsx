import type { VNode } from 'preact';
import type { Layer } from '../../art/layers.js';

export function Layers({ layers, transform }: { layers: readonly Layer[]; transform?: string }): VNode {
  return (
    <g transform={transform}>
      {layers.map(({ path, ink, width, dash, cap, drop }, index) => (
        <path
          key={index}
          d={path}
          transform={drop ? `translate(0 ${drop})` : undefined}
          {...(width === undefined
            ? { fill: ink }
            : {
                stroke: ink,
                'stroke-width': width,
                'stroke-dasharray': dash?.join(' '),
                'stroke-linecap': cap,
              })}
        />
      ))}
    </g>
  );
}
