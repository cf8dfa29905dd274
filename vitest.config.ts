import { lezer } from '@lezer/generator/rollup';
import { defineConfig } from 'vitest/config';
import { yamlFiles } from './build/yaml-files.ts';

export default defineConfig({
  plugins: [lezer(), yamlFiles],
  test: {
    // The files share their imports, and every processor.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 15_000 } },
    setupFiles: ['test/support/seed.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: ['**/*.slow.test.ts', 'test/{browser,matrix,passes,package}/**'],
        },
      },
      { extends: true, test: { name: 'slow', include: ['test/**/*.slow.test.ts'] } },
      { extends: true, test: { name: 'browser', include: ['test/browser/*.test.ts'] } },
      // Every question, with every method, through every front end.
      { extends: true, test: { name: 'matrix', include: ['test/matrix/*.test.ts'] } },
      // These go through the whole page, or need Firefox, WebKit, LibreOffice or LaTeX.
      { extends: true, test: { name: 'passes', include: ['test/passes/*.test.ts'] } },
      // These install the package, so they need the registry and take a while.
      { extends: true, test: { name: 'package', include: ['test/package/*.test.ts'] } },
    ],
  },
});
