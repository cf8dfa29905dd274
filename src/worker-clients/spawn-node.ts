import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Spawn } from './thread.ts';

export const processors: () => number = availableParallelism;

export const spawn: Spawn = (onDeath) => {
  // The host program's flags, such as --input-type, need not suit a worker.
  const worker = new Worker(new URL('./worker-node.js', import.meta.url), { execArgv: [] });
  worker.on('error', (error) => onDeath(error.message));
  worker.on('exit', (code) => onDeath(`exit code ${code}`));
  return {
    endpoint: nodeEndpoint(worker),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
};
