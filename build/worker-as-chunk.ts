import type { Plugin } from 'vite';

/** Vite would bundle the worker apart, and the engine and the games would then be downloaded twice. */
export const workerAsChunk: Plugin = {
  name: 'worker-as-chunk',
  apply: 'build',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/spawn-web.ts')) return null;
    const worker = this.emitFile({ type: 'chunk', id: id.replace('spawn-web', 'worker-web') });
    return code.replace(
      "new URL('./worker-web.js', import.meta.url)",
      `import.meta.ROLLUP_FILE_URL_${worker}`,
    );
  },
};
