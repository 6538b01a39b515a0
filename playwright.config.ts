import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium } from './scripts/find-chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'play', testIgnore: 'screens/**' },
    // These run apart, so that `npm test` stays under ten minutes.
    { name: 'screens', testDir: 'test/browser/screens' },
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
