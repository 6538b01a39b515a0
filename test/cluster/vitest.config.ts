import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/cluster/*.test.ts'],
    testTimeout: 150_000,
    hookTimeout: 90_000,
    fileParallelism: false,
  },
});
