import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ENTRY = fileURLToPath(new URL('../workers/worker-web.ts', import.meta.url));

/**
 * Points the page at its worker, which in the built library lies beside the spawner. The worker is built as one of
 * the page's own chunks: bundled apart, the engine and the games would be downloaded twice.
 */
export const workerEntry: Plugin = {
  name: 'worker-entry',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/spawn-web.ts')) return null;
    const address =
      this.environment.mode === 'dev'
        ? "'/workers/worker-web.ts'"
        : `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: ENTRY })}`;
    return code.replace("new URL('./worker-web.js', import.meta.url)", address);
  },
};
