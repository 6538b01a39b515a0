import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/bench/**', 'test/cluster/**', 'test/engines/**', 'test/starters/**'],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    // Files share a worker's modules, which saves loading and warming up the rules for each.
    isolate: false,
    // Node imports the code itself, since the simulations take half as long again under Vite's runner.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', 'tsx'],
    maxConcurrency: 8,
  },
});
