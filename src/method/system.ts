import type { Method } from './method.ts';

/** A game, or a well-known mechanic to measure games against. */
export interface System {
  readonly id: string;
  readonly title: string;
  /** Whose work it is. */
  readonly credit: string;
  readonly methods: readonly Method[];
  /** The method that stands for the system, and whose ladders are the system's. */
  readonly check: Method;
  readonly contest?: Method;
}
