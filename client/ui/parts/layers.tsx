import type { VNode } from 'preact';
import type { Layer } from '../../art/layers.js';

export function Layers({ layers, transform }: { layers: readonly Layer[]; transform?: string }): VNode {
  return (
    <g transform={transform}>
      {layers.map(({ path, ink, width, dash, cap }, index) =>
        width === undefined ? (
          <path key={index} d={path} fill={ink} />
        ) : (
          <path
            key={index}
            d={path}
            stroke={ink}
            stroke-width={width}
            stroke-dasharray={dash?.join(' ')}
            stroke-linecap={cap}
          />
        ),
      )}
    </g>
  );
}
