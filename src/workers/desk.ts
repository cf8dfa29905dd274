import { Lane } from './lane.ts';
import type { Answer, Question, Topic } from './questions.ts';
import type { Spawn } from './thread.ts';

/** Work that nobody wants any more gets this long to finish, since a new worker starts with cold caches. */
const GRACE_MILLISECONDS = 300;

export interface Listener<T> {
  answered(answer: T): void;
  failed(error: Error): void;
  progressed(done: number): void;
}

interface Job {
  readonly topic: Topic;
  readonly question: unknown;
  readonly listener: Listener<never>;
  wanted: boolean;
}

/** Puts questions to one worker, in turn. A withdrawn question is never answered, so nothing stale gets through. */
export class Desk {
  readonly #lane: Lane;
  readonly #queue = new Set<Job>();
  #current: Job | undefined;

  constructor(
    spawn: Spawn,
    private readonly warn: (message: string) => void,
  ) {
    this.#lane = new Lane(spawn, (done) => {
      if (this.#current?.wanted) this.#current.listener.progressed(done);
    });
  }

  /** Returns a function that withdraws the question. */
  ask<T extends Topic>(topic: T, question: Question<T>, listener: Listener<Answer<T>>): () => void {
    const job: Job = { topic, question, listener, wanted: true };
    this.#queue.add(job);
    if (!this.#current) void this.#work();
    return () => {
      job.wanted = false;
      this.#queue.delete(job);
      if (this.#current !== job) return;
      setTimeout(() => this.#current === job && this.#lane.stop(new Error('Withdrawn')), GRACE_MILLISECONDS);
    };
  }

  async #work(): Promise<void> {
    for (const job of this.#queue) {
      this.#queue.delete(job);
      this.#current = job;
      try {
        const answer = await this.#lane.call((service) => service.answer(job.topic, job.question), this.warn);
        if (job.wanted) job.listener.answered(answer as never);
      } catch (error) {
        if (job.wanted) job.listener.failed(error as Error);
      }
    }
    this.#current = undefined;
  }
}
