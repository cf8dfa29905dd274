// Two builds: the page with its notebooks, and with --ssr the library and the command line.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { lezer } from '@lezer/generator/rollup';
import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { notebooks } from './build/notebooks.ts';
import { workerEntry } from './build/worker-entry.ts';
import manifest from './package.json' with { type: 'json' };
import { yamlFiles } from './build/yaml-files.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const notebookPages = readdirSync(here('notebooks'))
  .filter((name) => name.endsWith('.html'))
  .map((name) => `notebooks/${name}`);

const page = (): UserConfig => ({
  base: './',
  appType: 'mpa',
  plugins: [
    lezer(),
    yamlFiles,
    workerEntry,
    notebooks(),
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ['**/*'],
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        skipWaiting: true,
        clientsClaim: true,
        // A page that is already open goes on loading the scripts of its own release, so those are kept.
        cacheId: `release-${Date.now()}`,
        cleanupOutdatedCaches: false,
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: async ({ request }) =>
              (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
          },
        ],
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  resolve: {
    alias: {
      '#spawn': here('src/worker-clients/spawn-web.ts'),
      oddsmith: here('src/index.ts'),
      // Its build for browsers needs a DOM, which a worker lacks.
      'decode-named-character-reference': here('node_modules/decode-named-character-reference/index.js'),
    },
  },
  build: {
    outDir: 'dist/app',
    // The largest is the detector of text encodings, which loads only when a file is opened.
    chunkSizeWarningLimit: 1400,
    license: { fileName: 'licences.md' },
    // Preloading needs a document, which a worker lacks.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    rolldownOptions: { input: ['index.html', ...notebookPages] },
  },
});

const library = (): UserConfig => ({
  publicDir: false,
  plugins: [lezer(), yamlFiles],
  build: {
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        cli: 'src/cli/main.ts',
        'spawn-node': 'src/worker-clients/spawn-node.ts',
        'spawn-web': 'src/worker-clients/spawn-web.ts',
        'progress-line': 'workers/progress-line.ts',
        'worker-node': 'workers/worker-node.ts',
        'worker-web': 'workers/worker-web.ts',
      },
      // Left for the package's conditions to resolve.
      external: ['#spawn'],
      output: {
        chunkFileNames: '[name]-[hash].js',
        // Node pays for each file, so what every command needs comes in few.
        codeSplitting: {
          groups: [
            { name: 'engine', test: /src[\\/]analysis[\\/]chunks/, priority: 2 },
            {
              name: 'questions',
              test: /src[\\/](questions[\\/](index|declare)|report|tables[\\/]table|analysis[\\/](settings|sweep))/,
              priority: 1,
            },
          ],
        },
      },
    },
  },
  // Whatever is not a dependency is bundled: libraries that are large to install or slow to import whole, such as
  // zod and mathjs. A library stays a dependency if its code differs between Node and browsers, or if its build holds
  // other packages, whose licences would be missing from licences.md.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
});

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? library() : page()));
