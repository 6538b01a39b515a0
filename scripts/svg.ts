import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Layer } from '../client/art/layers.js';

export function svgGroup(transform: string, layers: readonly Layer[]): string {
  const shapes = layers.map(({ path, ink, width, dash, cap = 'round', drop = 0 }) => {
    const paint =
      width === undefined
        ? `fill="${ink}"`
        : `stroke="${ink}" stroke-width="${width}" stroke-linecap="${cap}" stroke-dasharray="${dash?.join(' ') ?? 'none'}"`;
    return `<path d="${path}" transform="translate(0 ${drop})" ${paint}/>`;
  });
  return `<g transform="${transform}">${shapes.join('')}</g>`;
}

let loading: Promise<void> | undefined;

export async function pngOf(svg: string): Promise<Uint8Array> {
  await (loading ??= initWasm(
    readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
  ));
  return new Resvg(svg).render().asPng();
}
