import { expect, test } from 'vitest';
import { spawn } from '#spawn';
import { InputError } from '../../src/index.ts';
import { RequestQueue } from '../../src/worker-clients/request-queue.ts';

const queue = new RequestQueue(spawn, () => {});
const quick = (skill) => ({ method: 'ffrpg/check', params: { skill } });
const ask = (question) =>
  new Promise((answered, failed) => queue.ask('odds', question, { answered, failed, progressed() {} }));

test('a withdrawn question is never answered, and long work on one is cut short', async () => {
  const heard: unknown[] = [];
  const listener = { answered: (answer) => heard.push(answer), failed: (error) => heard.push(error) };
  const slow = {
    method: 'ffrpg/groupwork',
    params: { untrained: Array.from({ length: 50 }, (_, i) => 2 * i) },
  };
  let behind: Promise<unknown> | undefined;
  const progress = await new Promise((progressed) => {
    const withdraw = queue.ask(
      'heatmap',
      { ...slow, rows: 'skill', columns: 'modifier', maxRows: 200, maxColumns: 200 },
      {
        ...listener,
        progressed(done) {
          withdraw();
          progressed(done);
        },
      },
    );
    queue.ask('odds', quick(10), { ...listener, progressed() {} })();
    behind = ask(quick(30));
  });
  expect(progress).toBeLessThan(1);
  expect(await behind).toMatchObject({ success: { fraction: '3/10' } });
  expect(await ask(quick(20))).toMatchObject({ success: { fraction: '1/5' } });
  expect(heard).toEqual([]);
});

test('bad input is still an InputError after crossing from the worker', async () => {
  await expect(ask(quick(-1))).rejects.toThrow(InputError);
});

test('a question that kills its worker fails alone, with one warning', async () => {
  const warnings: string[] = [];
  const fragile = (onDeath) => {
    const thread = spawn(onDeath);
    const post = thread.endpoint.postMessage.bind(thread.endpoint);
    thread.endpoint.postMessage = (message) =>
      JSON.stringify(message).includes('"skill":13') ? thread.terminate() : post(message);
    return thread;
  };
  const own = new RequestQueue(fragile, (message) => warnings.push(message));
  const heard = [13, 20, 30].map(
    (skill) =>
      new Promise((done) =>
        own.ask('odds', quick(skill), {
          answered: ({ success }) => done(success.fraction),
          failed: ({ name }) => done(name),
          progressed() {},
        }),
      ),
  );
  expect([await Promise.all(heard), warnings.length]).toEqual([['WorkerLost', '1/5', '3/10'], 1]);
});
