import { mkdirSync, cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from '../server/process.js';

/** A copy of the build in which every script and style has another name, as after an upgrade. Returns the command that serves it. */
export function anotherBuild() {
  const folder = scratchFolder();
  cpSync('dist/node', join(folder, 'dist/node'), { recursive: true });
  cpSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, 'dist/client/assets'), { recursive: true });
  const renamed = (text) => text.replace(/(?<!service)(-[\w-]{8})\.(js|css)\b/g, '$1-next.$2');
  for (const file of readdirSync('dist/client', { recursive: true, encoding: 'utf8' })) {
    if (file === 'assets' || /\.(br|gz)$/.test(file)) continue;
    const content = readFileSync(join('dist/client', file));
    const isText = /\.(js|css|html)$/.test(file);
    writeFileSync(join(folder, 'dist/client', renamed(file)), isText ? renamed(String(content)) : content);
  }
  return [process.execPath, join(folder, 'dist/node/cli.js')];
}
