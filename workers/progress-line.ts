// Draws a command's progress: how long it has worked, and a bar once it says how much is done.
import { setTimeout } from 'node:timers/promises';
import { WriteStream } from 'node:tty';
import { parentPort, workerData } from 'node:worker_threads';
import { SingleBar } from 'cli-progress';

const STANDARD_ERROR = 2;

await setTimeout(Math.max(0, (workerData as { showAt: number }).showAt - Date.now()));

// A thread's own stderr goes through the main thread, which is busy.
const stream = new WriteStream(STANDARD_ERROR);
// Without linewrap, a bar turns the terminal's wrapping off, and Ctrl-C would leave it so.
const style = { stream, linewrap: true, clearOnComplete: true };
const clock = new SingleBar({ ...style, format: 'Working, for {duration_formatted} so far' });
const bar = new SingleBar({
  ...style,
  format: '{bar} {percentage}%  {detail}{eta_formatted} left',
  barCompleteChar: '█',
  barIncompleteChar: '░',
  barsize: 24,
  etaBuffer: 100,
});

clock.start(1, 0);
parentPort!.on('message', ({ done, detail }: { done: number; detail?: string }) => {
  const words = { detail: detail ? `${detail}, ` : '' };
  if (clock.isActive) {
    clock.stop();
    bar.start(1, done, words);
  }
  bar.update(done, words);
});
