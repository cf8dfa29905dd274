import type { Spawn } from './thread.ts';

export const processors = (): number => navigator.hardwareConcurrency;

export const spawn: Spawn = (onDeath) => {
  const worker = new Worker(new URL('./worker-web.js', import.meta.url), { type: 'module' });
  worker.addEventListener('error', (event) => onDeath(event.message || 'it could not be loaded'));
  return { endpoint: worker, setBusy: () => {}, terminate: () => worker.terminate() };
};
