import type { Endpoint } from 'comlink';

/** What a handle needs of a Web Worker or a Node thread. */
export interface Thread {
  readonly endpoint: Endpoint;
  /** Whether it keeps the process alive. */
  setBusy(busy: boolean): void;
  terminate(): void;
}

export type Spawn = (onDeath: (cause: string) => void) => Thread;
