// The state of one run of a program.
import type { Meter } from './limits.ts';
import type { Dice, ProgramValue } from './values.ts';

/** n for a number, s for a sequence, d for dice, and ? for a value as it comes. */
export type Kind = 'n' | 's' | 'd' | '?';

export interface Routine {
  /** Its name with ? for each parameter: "highest ? of ?". */
  readonly signature: string;
  readonly kinds: readonly Kind[];
  /** The variables that it may set, and that get their old values back afterwards. */
  readonly locals: readonly number[];
  /** Built-in routines do not count towards the depth limit. */
  readonly isBuiltIn: boolean;
  /** Gets values of its kinds. Undefined means that it ended without a result. */
  run(values: readonly ProgramValue[], machine: Machine): ProgramValue | undefined;
  /** An answer for dice that needs no run for each way that they can fall, where there is one. */
  shortcut?(values: readonly ProgramValue[], machine: Machine): ProgramValue | undefined;
}

export class Machine {
  /** By slot. Scope is dynamic, so each name has one slot, which calls save and restore. */
  readonly variables: (ProgramValue | undefined)[] = [];
  readonly routines: Map<string, Routine> = new Map();
  readonly outputs: { name: string; dice: Dice }[] = [];
  /** The depth limits that cut something short. */
  readonly limitsMet: Set<string> = new Set();
  /** The functions that ended without a result for some rolls. */
  readonly unfinished: Set<string> = new Set();
  depth = 0;
  deepestCall = 10;
  deepestExplosion = 2;
  lowestFirst = false;

  constructor(readonly meter: Meter) {}
}
