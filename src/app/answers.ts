import { spawn } from '#spawn';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withMechanics } from '../study/mechanics.ts';
import { RequestQueue } from '../worker-clients/request-queue.ts';
import type { Answer, Question, Topic } from '../../workers/questions.ts';
import { notify } from './notices.ts';
import { study } from './state.ts';

const queue = new RequestQueue(spawn, notify);

export interface Asking<T> {
  /** The latest answer. While `pending`, it is that of an earlier question. */
  readonly answer: T | undefined;
  readonly error: Error | undefined;
  readonly pending: boolean;
  readonly progress: number | undefined;
  readonly stop: () => void;
}

interface Reply<T> {
  readonly key?: string;
  readonly answer?: T | undefined;
  readonly error?: Error;
  readonly progress?: number;
}

/** Puts a question to the worker, and again whenever it changes. An undefined question is not asked. */
export function useAnswer<T extends Topic>(topic: T, asked: Question<T> | undefined): Asking<Answer<T>> {
  const question = asked && withMechanics(asked, study.value);
  const key = question && JSON.stringify([topic, question]);
  const [reply, setReply] = useState<Reply<Answer<T>>>({});
  const withdraw = useRef<() => void>(undefined);

  useLayoutEffect(() => {
    if (!question) return setReply({});
    withdraw.current = queue.ask(topic, question, {
      answered: (answer) => setReply({ key, answer }),
      failed: (error) => setReply({ key, error }),
      progressed: (progress) => setReply(({ answer }) => ({ answer, progress })),
    });
    return withdraw.current;
  }, [key]);

  return {
    answer: reply.answer,
    error: reply.error,
    pending: reply.key !== key,
    progress: reply.progress,
    stop() {
      withdraw.current?.();
      setReply({ key, error: new Error('Stopped. Change any setting to start again.') });
    },
  };
}

/** Asks once, for a button or a file. */
export function ask<T extends Topic>(topic: T, question: Question<T>): Promise<Answer<T>> {
  return new Promise(
    (answered, failed) =>
      void queue.ask(topic, withMechanics(question, study.value), { answered, failed, progressed: () => {} }),
  );
}
