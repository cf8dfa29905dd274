import { SingleBar } from 'cli-progress';

/** Work that ends sooner than this shows no bar. */
const QUIET_MILLISECONDS = 400;

/** Runs work with a progress bar on standard error, where that is a terminal. */
export async function withProgress<T>(
  work: (report: (done: number, detail?: string) => void) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {detail}{eta_formatted} left',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 24,
    etaBuffer: 100,
    clearOnComplete: true,
    // Turning wrapping off would outlast a Ctrl-C.
    linewrap: true,
  });
  const started = performance.now();
  try {
    return await work((done, detail = '') => {
      if (!bar.isActive && performance.now() - started > QUIET_MILLISECONDS) bar.start(1, done, { detail });
      bar.update(done, { detail });
    });
  } finally {
    bar.stop();
  }
}
