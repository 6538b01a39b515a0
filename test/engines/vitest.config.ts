import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/engines/*.test.ts'], testTimeout: 180_000, expect: { poll: { timeout: 30_000 } } },
});
