import { defineConfig } from 'vitest/config';

// These install the package for real: they take minutes, and they need the npm registry.
export default defineConfig({
  test: { include: ['test/install/*.slow.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
