import { defineConfig } from 'vitest/config';

/** These need both cores to themselves. The rest mostly wait for leases, so they run two at a time. */
const BUSY = ['test/cluster/hog.test.ts', 'test/cluster/next-week.test.ts', 'test/cluster/proxy.test.ts'];
const timeouts = { testTimeout: 150_000, hookTimeout: 90_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...timeouts,
          name: 'waiting',
          include: ['test/cluster/*.test.ts'],
          exclude: BUSY,
          maxWorkers: 2,
          maxConcurrency: 8,
          sequence: { groupOrder: 1 },
        },
      },
      { test: { ...timeouts, name: 'busy', include: BUSY, maxWorkers: 1, sequence: { groupOrder: 2 } } },
    ],
  },
});
