import type { MethodRef } from '../catalogue/catalogue.ts';
import { grouped } from '../report/numbers.ts';
import { simulate, type SimulateOptions, type Simulation } from '../analysis/simulate.ts';
import type { Params } from '../method/index.ts';
import { createPool } from '../worker-clients/pool.ts';
import { withProgress } from './progress.ts';

const INTERRUPTED = 130;

/** Simulates with a progress bar for long runs. Ctrl-C stops it and keeps the totals so far. */
export async function simulateInTerminal(
  method: MethodRef,
  params: Params,
  options: SimulateOptions,
): Promise<Simulation> {
  const stop = new AbortController();
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    stop.abort();
  };
  process.once('SIGINT', interrupt);
  try {
    return await withProgress((report) =>
      simulate(createPool(), method, params, {
        ...options,
        signal: stop.signal,
        onProgress: ({ progress, trials }) => report(progress, `${grouped(trials)} trials, `),
      }),
    );
  } finally {
    process.off('SIGINT', interrupt);
  }
}
