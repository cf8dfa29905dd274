// Long work in a terminal gets a sign of progress, worker threads, and Ctrl-C.
import { Worker } from 'node:worker_threads';
import type { Progress } from '../analysis/sweep.ts';
import type { Context } from '../questions/declare/question.ts';

/** Work that ends sooner than this shows nothing. */
const QUIET_MILLISECONDS = 400;
const UPDATE_MILLISECONDS = 50;
const INTERRUPTED = 130;

interface ProgressLine {
  readonly update: Progress;
  clear(): Promise<void>;
}

/** Exact work never yields, so another thread draws the line. */
function startProgressLine(): ProgressLine {
  const showAt = Date.now() + QUIET_MILLISECONDS;
  const drawer = new Worker(new URL('./progress-line.js', import.meta.url), {
    execArgv: [],
    workerData: { showAt },
  });
  // The work matters more than its bar.
  drawer.on('error', () => {});
  let nextUpdate = showAt;
  return {
    update(done, detail) {
      if (Date.now() < nextUpdate) return;
      nextUpdate = Date.now() + UPDATE_MILLISECONDS;
      drawer.postMessage({ done, detail });
    },
    async clear() {
      await drawer.terminate();
      if (Date.now() < showAt) return;
      process.stderr.cursorTo(0);
      process.stderr.clearLine(0);
    },
  };
}

/** Progress is shown on standard error, where that is a terminal. */
export async function inTerminal<T>(work: (context: Omit<Context, 'numbers'>) => Promise<T>): Promise<T> {
  const line = process.stderr.isTTY ? startProgressLine() : undefined;
  const stop = new AbortController();
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    stop.abort();
  };
  try {
    return await work({
      progress: line?.update,
      runner: async () => (await import('../worker-clients/pool.ts')).createPool(),
      interruption() {
        process.once('SIGINT', interrupt);
        return stop.signal;
      },
    });
  } finally {
    await line?.clear();
    process.off('SIGINT', interrupt);
  }
}
