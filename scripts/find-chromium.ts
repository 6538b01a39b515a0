import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The shell has no window of its own to draw, so it is the quickest. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** `CHROMIUM_PATH`, else Playwright's own download, else one that is installed. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    process.env.CHROMIUM_PATH ??
    [chromium.executablePath(), ...onPath, ...USUAL_PLACES].find((path) => existsSync(path))
  );
}

export const CHROMIUM_ARGS = ['--disable-gpu', '--disable-quic'];
