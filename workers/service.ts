// The worker's side: the same code in a Web Worker and in a Node thread.
import { expose, type Endpoint } from 'comlink';
import { batchThrower, type Batch } from '../src/analysis/chunks.ts';
import type { Progress } from '../src/analysis/sweep.ts';
import type { Reply } from './topics.ts';

const PROGRESS_MILLISECONDS = 100;

export interface Service {
  throwBatch(batch: Batch): Promise<Int32Array>;
  answer(topic: string, values: object): Promise<Reply>;
}

export function serve(endpoint: Endpoint): void {
  const service: Service = {
    throwBatch: batchThrower(),
    async answer(topic, values) {
      let reported = performance.now();
      const progress: Progress = (done) => {
        if (performance.now() - reported < PROGRESS_MILLISECONDS) return;
        reported = performance.now();
        // Comlink ignores a message that has no id.
        endpoint.postMessage({ progress: done });
      };
      // A worker that only throws dice never loads the questions.
      return (await import('./topics.ts')).reply(topic, values, progress);
    },
  };
  expose(service, endpoint);
}
