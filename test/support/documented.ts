import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CLI } from './server/process.js';

/** Runs the block of shell in docs/hosting.md that has these words, as it is written. */
export function runDocumented(words, { cwd, env }) {
  const blocks = readFileSync('docs/hosting.md', 'utf8').matchAll(/```sh\n(.*?)```/gs);
  const [, block] = [...blocks].find(([, lines]) => lines.includes(words));
  const script = `mazerush() { "${process.execPath}" "${CLI}" "$@"; }\n${block}`;
  execFileSync('sh', ['-ec', script], { cwd, env: { PATH: process.env.PATH, ...env }, stdio: 'pipe' });
}
