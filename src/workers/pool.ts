import { processors, spawn } from '#spawn';
import type { ChunkRunner } from '../analysis/chunks.ts';
import { Lane } from './lane.ts';
import type { Spawn } from './thread.ts';

const MOST_LANES_BY_DEFAULT = 8;

/** Workers for simulation. None starts before it is needed, and an idle one never keeps a process alive. */
export function createPool(spawnThread: Spawn = spawn): ChunkRunner {
  const lanes: Lane[] = [];
  return {
    get lanes(): number {
      return Math.min(MOST_LANES_BY_DEFAULT, processors());
    },
    run: (lane, batch, warn) =>
      (lanes[lane] ??= new Lane(spawnThread)).call((service) => service.throwBatch(batch), warn),
  };
}
