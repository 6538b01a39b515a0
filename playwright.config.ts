import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from './scripts/find-chromium.js';

// These run apart, so that `npm test` stays under eight minutes on a slow machine.
const SCREEN_TESTS = [
  'all-screens',
  'devices',
  'editor',
  'modes',
  'party',
  'podium',
  'replay-keys',
  'replays',
  'stand-ins',
  'worlds',
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'play', testIgnore: SCREEN_TESTS },
    { name: 'screens', testMatch: SCREEN_TESTS },
  ],
  fullyParallel: true,
  // Most of a browser test is waiting for a race to be run.
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { actionTimeout: 20_000, launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS } },
});
