import { WorkerHandle } from './worker-handle.ts';
import type { Answer, Question, Topic } from '../../workers/questions.ts';
import type { Spawn } from './thread.ts';

/** Work that nobody wants any more gets this long to finish, since a new worker starts with cold caches. */
const GRACE_MILLISECONDS = 300;

export interface Listener<T> {
  answered(answer: T): void;
  failed(error: Error): void;
  progressed(done: number): void;
}

interface Request {
  readonly topic: Topic;
  readonly question: unknown;
  readonly listener: Listener<never>;
  wanted: boolean;
}

/** Puts questions to one worker, in turn. A withdrawn question is never answered, so nothing stale gets through. */
export class RequestQueue {
  readonly #worker: WorkerHandle;
  readonly #waiting = new Set<Request>();
  #current: Request | undefined;

  constructor(
    spawn: Spawn,
    private readonly warn: (message: string) => void,
  ) {
    this.#worker = new WorkerHandle(spawn, (done) => {
      if (this.#current?.wanted) this.#current.listener.progressed(done);
    });
  }

  /** Returns a function that withdraws the question. */
  ask<T extends Topic>(topic: T, question: Question<T>, listener: Listener<Answer<T>>): () => void {
    const request: Request = { topic, question, listener, wanted: true };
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
        const answer = await this.#worker.call(
          (service) => service.answer(request.topic, request.question),
          this.warn,
        );
        if (request.wanted) request.listener.answered(answer as never);
      } catch (error) {
        if (request.wanted) request.listener.failed(error as Error);
      }
    }
    this.#current = undefined;
  }
}
