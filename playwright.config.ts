import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from './scripts/find-chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'play', testIgnore: 'all-screens.spec.ts' },
    { name: 'screens', testMatch: 'all-screens.spec.ts' },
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
