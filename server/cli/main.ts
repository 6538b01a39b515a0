#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { basePathOf } from '../config.js';
import { runProgram } from './program.js';

// The build puts this file at dist/node/cli.js, and the client beside that folder.
const clientDirectory = fileURLToPath(new URL(/* @vite-ignore */ '../client', import.meta.url));

await runProgram(async (config) => {
  const { builtPages } = await import('../net/pages.js');
  return { pages: () => builtPages(clientDirectory, basePathOf(config)) };
});
