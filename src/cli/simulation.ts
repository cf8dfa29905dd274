import { SingleBar } from 'cli-progress';
import type { MethodRef } from '../analysis/catalogue.ts';
import { grouped } from '../analysis/numbers.ts';
import { simulate, type Simulation } from '../analysis/simulate.ts';
import { readProportion, type Params } from '../method/index.ts';
import { createPool } from '../workers/pool.ts';
import { readCount } from './arguments.ts';

export interface SimulationOptions {
  readonly trials?: string;
  readonly precision?: string;
  readonly seed?: string;
  readonly workers?: string;
}

const QUIET_MILLISECONDS = 400;
const INTERRUPTED = 130;

/** Simulates with a progress bar for long runs. Ctrl-C stops it and keeps the totals so far. */
export async function simulateInTerminal(
  method: MethodRef,
  params: Params,
  options: SimulationOptions,
): Promise<Simulation> {
  const stop = new AbortController();
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    stop.abort();
  };
  const progressBar = new SingleBar({
    format: '{bar} {percentage}%  {trials} trials, {eta_formatted} left',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 24,
    etaBuffer: 100,
    clearOnComplete: true,
  });
  const showing = setTimeout(() => progressBar.start(1, 0, { trials: 0 }), QUIET_MILLISECONDS);
  process.once('SIGINT', interrupt);
  try {
    return await simulate(createPool(), method, params, {
      trials: readCount('trials', options.trials),
      precision: options.precision === undefined ? undefined : readProportion('precision', options.precision),
      seed: readCount('seed', options.seed),
      workers: readCount('workers', options.workers),
      signal: stop.signal,
      onProgress: ({ progress, trials }) => progressBar.update(progress, { trials: grouped(trials) }),
    });
  } finally {
    process.off('SIGINT', interrupt);
    clearTimeout(showing);
    progressBar.stop();
  }
}
