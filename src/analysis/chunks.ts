// A run is cut into chunks of a fixed size, each with a random stream of its own. This is the worker's half.
import { Simulator } from '../dice/index.ts';
import type { OutcomeName, Params } from '../method/index.ts';
import { findMethod, type MethodRef } from '../catalogue/catalogue.ts';

export const CHUNK_TRIALS = 16_384;

/** Consecutive chunks of a run of `trials`. */
export interface Batch {
  readonly method: MethodRef;
  readonly params: Params;
  readonly seed: number;
  readonly trials: number;
  readonly first: number;
  readonly chunks: number;
}

export interface ChunkRunner {
  /** How many batches it can usefully run at once. */
  readonly workers: number;
  /** Resolves with each chunk's counts, one chunk after another. */
  run(worker: number, batch: Batch, warn: (message: string) => void): Promise<Int32Array>;
}

/** Makes a function that runs batches, and keeps its tables while the roll stays the same. */
export function batchThrower(): (batch: Batch) => Int32Array {
  let last: { key: string; simulator: Simulator<OutcomeName> } | undefined;
  return ({ method: ref, params, seed, trials, first, chunks }) => {
    const method = findMethod(ref);
    const outcomes = method.outcomes(params).map(({ name }) => name);
    const key = JSON.stringify([ref, params]);
    if (last?.key !== key) last = { key, simulator: new Simulator(method.roll(params), outcomes) };

    const counts = new Int32Array(chunks * outcomes.length);
    for (let chunk = first; chunk < first + chunks; chunk++) {
      const size = Math.min(CHUNK_TRIALS, trials - chunk * CHUNK_TRIALS);
      counts.set(last.simulator.run(size, seed, chunk), (chunk - first) * outcomes.length);
    }
    return counts;
  };
}

/** Throws the dice on the calling thread, for work that is already in a worker. */
export function ownThread(): ChunkRunner {
  const throwBatch = batchThrower();
  return { workers: 1, run: async (_worker, batch) => throwBatch(batch) };
}
