import { spawnSync } from 'node:child_process';
import { build } from 'vite';
import { NODE_OUTPUT } from '../vite.config.js';

// A benchmark is bundled as the server is. A development loader would add its own cost to every call.
const [name, ...flags] = process.argv.slice(2);
const outDir = `.cache/bench/${name}`;
await build({
  configFile: false,
  logLevel: 'error',
  build: { ssr: `test/bench/${name}.ts`, outDir, target: 'node20', rolldownOptions: { output: NODE_OUTPUT } },
});
const { status } = spawnSync(process.execPath, [`${outDir}/${name}.js`, ...flags], { stdio: 'inherit' });
process.exit(status ?? 1);
