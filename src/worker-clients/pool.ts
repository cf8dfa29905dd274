import { processors, spawn } from '#spawn';
import type { ChunkRunner } from '../analysis/chunks.ts';
import { WorkerHandle } from './worker-handle.ts';
import type { Spawn } from './thread.ts';

const MAX_WORKERS_BY_DEFAULT = 8;

/** Workers for simulation. None starts before it is needed, and an idle one never keeps a process alive. */
export function createPool(spawnThread: Spawn = spawn): ChunkRunner {
  const workers: WorkerHandle[] = [];
  return {
    get workers(): number {
      return Math.min(MAX_WORKERS_BY_DEFAULT, processors());
    },
    run: (worker, batch, warn) =>
      (workers[worker] ??= new WorkerHandle(spawnThread)).call((service) => service.throwBatch(batch), warn),
  };
}
