// Two builds: the page, and with --ssr the library and the command line.
import { fileURLToPath } from 'node:url';
import { lezer } from '@lezer/generator/rollup';
import { defineConfig, type UserConfig } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const page: UserConfig = {
  root: here('src/app'),
  publicDir: here('public'),
  base: './',
  plugins: [lezer()],
  resolve: { alias: { '#spawn': here('src/workers/spawn-web.ts') } },
  worker: { format: 'es', plugins: () => [lezer()] },
  build: { outDir: here('dist/app'), emptyOutDir: true, license: { fileName: 'licences.md' } },
};

const library: UserConfig = {
  publicDir: false,
  plugins: [lezer()],
  build: {
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        cli: 'src/cli/main.ts',
        'spawn-node': 'src/workers/spawn-node.ts',
        'spawn-web': 'src/workers/spawn-web.ts',
        'worker-node': 'src/workers/worker-node.ts',
        'worker-web': 'src/workers/worker-web.ts',
      },
      // Left for the package's conditions to resolve.
      external: ['#spawn'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  ssr: { noExternal: ['comlink', 'mathjs'] },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? library : page));
