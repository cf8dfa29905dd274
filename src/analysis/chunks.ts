// A run is cut into chunks of a fixed size, each with a random stream of its own. This is the worker's half.
import { Simulator } from '../dice/index.ts';
import type { PlannedScene } from '../scene/planned.ts';
import type { Params } from '../method/index.ts';
import { findMethod, type MethodRef } from '../catalogue/catalogue.ts';

export const CHUNK_TRIALS = 16_384;

/** What is simulated, as plain data: a method with its complete values, or a scene. */
export type Simulated =
  { readonly method: MethodRef; readonly params: Params } | { readonly scene: PlannedScene };

/** Consecutive chunks of a run of `trials`. */
export interface Batch {
  readonly subject: Simulated;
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

type ChunkThrower = (trials: number, seed: number, chunk: number) => readonly number[];

async function throwerFor(subject: Simulated): Promise<ChunkThrower> {
  if ('scene' in subject) return (await import('../scene/play.ts')).scenePlayer(subject.scene);
  const method = findMethod(subject.method);
  const simulator = new Simulator(
    method.roll(subject.params),
    method.outcomes(subject.params).map(({ name }) => name),
  );
  return (trials, seed, chunk) => simulator.run(trials, seed, chunk);
}

/** Makes a function that runs batches, and keeps its tables while the subject stays the same. */
export function batchThrower(): (batch: Batch) => Promise<Int32Array> {
  let last: { key: string; thrower: Promise<ChunkThrower> } | undefined;
  return async ({ subject, seed, trials, first, chunks }) => {
    const key = JSON.stringify(subject);
    if (last?.key !== key) last = { key, thrower: throwerFor(subject) };
    const thrower = await last.thrower;
    const sizeOf = (chunk: number): number => Math.min(CHUNK_TRIALS, trials - chunk * CHUNK_TRIALS);
    return Int32Array.from(
      Array.from({ length: chunks }, (_, i) => thrower(sizeOf(first + i), seed, first + i)).flat(),
    );
  };
}

/** Throws the dice on the calling thread, for work that is already in a worker. */
export function ownThread(): ChunkRunner {
  const throwBatch = batchThrower();
  return { workers: 1, run: (_worker, batch) => throwBatch(batch) };
}
