import { build, type Plugin } from 'vite';
import { paths } from '../shared/protocol/urls.js';

/** Only chat apps fetch the previews, and the server stamps the page. */
const isKept = (file: string): boolean => file.startsWith('assets/') && !file.startsWith('assets/preview-');

/** Builds the service worker once the client's files have their names. It is one plain script, as Firefox needs. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    async writeBundle({ dir }, bundle) {
      await build({
        configFile: false,
        logLevel: 'warn',
        define: { FILES: Object.keys(bundle).filter(isKept), 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: 'offline/service-worker.ts',
            formats: ['iife'],
            name: 'serviceWorker',
            fileName: () => paths.serviceWorker,
          },
        },
      });
    },
  };
}
