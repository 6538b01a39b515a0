import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './process.js';

/** Variables under which Node, and every Node that it starts, gives this as its version. */
export function posingAsNode(version) {
  const file = join(scratchFolder(), 'pose.cjs');
  writeFileSync(
    file,
    `Object.defineProperty(process, 'version', { value: 'v${version}' });
     Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
  );
  return { NODE_OPTIONS: `--require ${JSON.stringify(file)}` };
}

export const SUPPORTED_NODES = 'Node 20 (from 20.19), or 22 (from 22.12), or 24 or later';
export const refusalOfNode = (version) => `Mazerush needs ${SUPPORTED_NODES}. This is Node ${version}.`;
