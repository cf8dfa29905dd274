// Two builds: the page, and with --ssr the library and the command line.
import { fileURLToPath } from 'node:url';
import { lezer } from '@lezer/generator/rollup';
import { defineConfig, type Plugin, type UserConfig } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Vite would bundle the worker apart, and the engine and the games would then be downloaded twice. */
const workerAsChunk: Plugin = {
  name: 'worker-as-chunk',
  apply: 'build',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/spawn-web.ts')) return null;
    const worker = this.emitFile({ type: 'chunk', id: here('src/workers/worker-web.ts') });
    return code.replace(
      "new URL('./worker-web.js', import.meta.url)",
      `import.meta.ROLLUP_FILE_URL_${worker}`,
    );
  },
};

const page: UserConfig = {
  root: here('src/app'),
  publicDir: here('public'),
  base: './',
  plugins: [lezer(), workerAsChunk],
  resolve: { alias: { '#spawn': here('src/workers/spawn-web.ts') } },
  build: {
    outDir: here('dist/app'),
    emptyOutDir: true,
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    license: { fileName: 'licences.md' },
  },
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
