import { fileURLToPath } from 'node:url';
import { basePathOf } from '../config.js';
import { buildIn } from '../net/build-name.js';
import { runProgram } from './program.js';

/** Runs the command line, with the pages that the build wrote to `clientFolder`. */
export function runBuilt(clientFolder: URL): Promise<void> {
  const folder = fileURLToPath(clientFolder);
  return runProgram(
    async (config) => {
      const { builtPages } = await import('../net/pages.js');
      return { pages: () => builtPages(folder, basePathOf(config), config.classroom) };
    },
    () => buildIn(folder),
  );
}
