import { lezer } from '@lezer/generator/rollup';
import { defineConfig } from 'vitest/config';

const patience = { testTimeout: 60_000, hookTimeout: 300_000, expect: { poll: { timeout: 15_000 } } };

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [lezer()],
        test: {
          ...patience,
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: ['test/package/**'],
          setupFiles: ['test/support/seed.ts'],
        },
      },
      // These install the package, so they need the registry and take a while.
      { test: { ...patience, name: 'package', include: ['test/package/*.test.ts'] } },
    ],
  },
});
