import { WorkerHandle } from './worker-handle.ts';
import type { Reply, ReportFor, Topic, ValuesFor } from '../../workers/topics.ts';
import { InputError } from '../dice/index.ts';
import type { Spawn } from './thread.ts';

/** Work that nobody wants any more gets this long to finish, since a new worker starts with cold caches. */
const GRACE_MILLISECONDS = 300;

export interface Listener<T> {
  answered(answer: T): void;
  failed(error: Error): void;
  progressed(done: number): void;
}

interface QueuedRequest {
  readonly topic: Topic;
  readonly values: object;
  readonly listener: Listener<never>;
  wanted: boolean;
}

/** Puts questions to one worker, in turn. A withdrawn question is never answered, so nothing stale gets through. */
export class RequestQueue {
  readonly #worker: WorkerHandle;
  readonly #waiting = new Set<QueuedRequest>();
  #current: QueuedRequest | undefined;

  constructor(
    spawn: Spawn,
    private readonly warn: (message: string) => void,
  ) {
    this.#worker = new WorkerHandle(spawn, (done) => {
      if (this.#current?.wanted) this.#current.listener.progressed(done);
    });
  }

  /** Returns a function that withdraws the question. */
  ask<T extends Topic>(topic: T, values: ValuesFor<T>, listener: Listener<ReportFor<T>>): () => void {
    const request: QueuedRequest = { topic, values, listener, wanted: true };
    this.#waiting.add(request);
    if (!this.#current) void this.#work();
    return () => {
      request.wanted = false;
      this.#waiting.delete(request);
      if (this.#current !== request) return;
      setTimeout(
        () => this.#current === request && this.#worker.stop(new Error('Withdrawn')),
        GRACE_MILLISECONDS,
      );
    };
  }

  async #work(): Promise<void> {
    for (const request of this.#waiting) {
      this.#waiting.delete(request);
      this.#current = request;
      try {
        const reply = await this.#worker.call<Reply>(
          (service) => service.answer(request.topic, request.values),
          this.warn,
        );
        if ('refusal' in reply) throw new InputError(reply.refusal, reply.details);
        if (request.wanted) request.listener.answered(reply.report as never);
      } catch (error) {
        if (request.wanted) request.listener.failed(error as Error);
      }
    }
    this.#current = undefined;
  }
}
