import type { Plugin } from 'vite';
import { chaserLayers, racerLayers } from '../client/art/characters.js';
import { INK } from '../client/art/palette.js';
import { pngOf, svgGroup } from './svg.js';

const SIDES = [192, 512];
const APPLE_SIDE = 180;

/** All that matters lies in the middle four fifths, which is what a launcher's mask keeps. */
function icon(side: number): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="-5 -5 10 10" fill="none" stroke-linejoin="round">`,
    `<path d="M-5-5H5V5H-5Z" fill="#241a73"/>`,
    svgGroup('scale(1)', [{ path: 'M-5-3.6H3.6V-1M5 3.6H-3.6V1', ink: INK.wall, width: 0.6 }]),
    svgGroup('translate(-2 -1.2) scale(1.35)', chaserLayers('pursuer')),
    svgGroup('translate(.9 .6) rotate(10) scale(2.4)', racerLayers({ shape: 0, colour: 0 }, 'cheer')),
    '</svg>',
  ].join('');
}

/** The manifest and the icons that put the game on a phone's home screen. Their paths are relative, so any base path works. */
export function homeScreen(): Plugin {
  const links: Record<string, string> = {};
  return {
    name: 'home-screen',
    async renderStart() {
      const emit = (name: string, source: string | Uint8Array): string =>
        this.getFileName(this.emitFile({ type: 'asset', name, source }));
      const icons = [];
      for (const side of SIDES) {
        const src = `../${emit(`icon-${side}.png`, await pngOf(icon(side)))}`;
        icons.push({ src, sizes: `${side}x${side}`, type: 'image/png', purpose: 'any maskable' });
      }
      const manifest = {
        name: 'Mazerush',
        start_url: '../',
        scope: '../',
        display: 'fullscreen',
        background_color: INK.night,
        theme_color: INK.night,
        icons,
      };
      links.manifest = emit('app.webmanifest', JSON.stringify(manifest));
      links['apple-touch-icon'] = emit('icon-apple.png', await pngOf(icon(APPLE_SIDE)));
    },
    transformIndexHtml: () =>
      Object.entries(links).map(([rel, href]) => ({ tag: 'link', attrs: { rel, href }, injectTo: 'head' })),
  };
}
