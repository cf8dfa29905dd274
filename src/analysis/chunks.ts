// A run is cut into chunks of a fixed size, each with a random stream of its own. This is the worker's half.
import { Simulator } from '../dice/index.ts';
import { diceThrower, type DiceToThrow } from '../notation/thrower.ts';
import type { PlannedScene } from '../scene/plan/planned.ts';
import type { Params } from '../method/index.ts';
import { findMethod, type MethodRef } from '../catalogue/catalogue.ts';

export const CHUNK_TRIALS = 16_384;

/** What is simulated, as plain data: a method with its complete values, a scene, or a line of dice. */
export type Simulated =
  | { readonly method: MethodRef; readonly params: Params }
  | { readonly scene: PlannedScene; readonly isTooBig: boolean }
  | { readonly dice: DiceToThrow };

/** How often each result came up. Where the outcomes are listed beforehand, a result is an index in that list. */
export type Counts = ReadonlyMap<number, number>;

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
  /** Resolves with each chunk's counts. */
  run(worker: number, batch: Batch, warn: (message: string) => void): Promise<Counts[]>;
}

export type ChunkThrower = (trials: number, seed: number, chunk: number) => Counts;

const byIndex =
  (countsOf: (...chunk: Parameters<ChunkThrower>) => readonly number[]): ChunkThrower =>
  (...chunk) =>
    new Map(countsOf(...chunk).entries());

async function throwerFor(subject: Simulated): Promise<ChunkThrower> {
  if ('dice' in subject) return diceThrower(subject.dice);
  if ('scene' in subject)
    return byIndex((await import('../scene/play/player.ts')).scenePlayer(subject.scene, subject.isTooBig));
  const method = findMethod(subject.method);
  const simulator = new Simulator(
    method.roll(subject.params),
    method.outcomes(subject.params).map(({ name }) => name),
  );
  return byIndex((trials, seed, chunk) => simulator.run(trials, seed, chunk));
}

/** The last chunk of a run may be short. */
export const chunkSize = (trials: number, chunk: number): number =>
  Math.min(CHUNK_TRIALS, trials - chunk * CHUNK_TRIALS);

/** Makes a function that runs batches, and keeps its tables while the subject stays the same. */
export function batchThrower(): (batch: Batch) => Promise<Counts[]> {
  let last: { key: string; thrower: Promise<ChunkThrower> } | undefined;
  return async ({ subject, seed, trials, first, chunks }) => {
    const key = JSON.stringify(subject);
    if (last?.key !== key) last = { key, thrower: throwerFor(subject) };
    const thrower = await last.thrower;
    return Array.from({ length: chunks }, (_, i) => thrower(chunkSize(trials, first + i), seed, first + i));
  };
}

/** Throws the dice on the calling thread, for work that is already in a worker. */
export function ownThread(): ChunkRunner {
  const throwBatch = batchThrower();
  return { workers: 1, run: (_worker, batch) => throwBatch(batch) };
}
