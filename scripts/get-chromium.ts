import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { findChromium } from './find-chromium.js';

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

if (findChromium() === undefined) {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  console.log('No Chromium was found, so one is being installed for the browser tests.');
  // Debian's package brings the system libraries that a bare container lacks.
  if (isDebian && process.getuid?.() === 0) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium-headless-shell');
  } else {
    run(
      process.execPath,
      createRequire(import.meta.url).resolve('@playwright/test/cli'),
      'install',
      'chromium',
    );
  }
}
