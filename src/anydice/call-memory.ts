// Remembers what recursive calls gave. A call changes no variable for its caller, so its result depends only on its
// arguments, the outer variables that functions mention, its depth and the settings.
import { bytesOf } from '../dice/algorithms.ts';
import type { Machine, Routine } from './machine.ts';
import { Dice, type Die, type ProgramValue } from './values.ts';

const MAX_ENTRIES = 50_000;
const MAX_NUMBERS_HELD = 1_000_000;
/** A larger die or sequence is known by its identity, not by its contents. */
const MAX_SPELT_OUT = 100;

const sizeOf = (value: ProgramValue): number =>
  value instanceof Dice
    ? value.die.values.length * (1 + bytesOf(value.die.total) / 8)
    : typeof value === 'number'
      ? 1
      : value.length;

export class CallMemory {
  readonly #results = new Map<string, ProgramValue>();
  readonly #identities = new WeakMap<object, number>();
  readonly #running = new Set<Routine>();
  readonly #recursive = new Set<Routine>();
  #outerSlots: number[] = [];
  #identified = 0;
  #held = 0;
  #hits = 0;

  /** For when a function is defined or a setting changes. */
  forget({ routines }: Machine): void {
    this.#results.clear();
    this.#held = 0;
    this.#outerSlots = [...new Set([...routines.values()].flatMap(({ outerSlots }) => outerSlots))];
  }

  recall(
    routine: Routine,
    given: readonly ProgramValue[],
    machine: Machine,
    work: () => ProgramValue,
  ): ProgramValue {
    if (!this.#recursive.has(routine)) {
      if (this.#running.has(routine)) this.#recursive.add(routine);
      this.#running.add(routine);
      const result = work();
      this.#running.delete(routine);
      return result;
    }
    const isFull = this.#results.size >= MAX_ENTRIES || this.#held >= MAX_NUMBERS_HELD;
    // Calls that have filled it and seldom repeat are not worth their keys.
    if (isFull && this.#hits < this.#results.size) return work();

    const outer = this.#outerSlots.map((slot) =>
      routine.parameterSlots.includes(slot) ? undefined : machine.variables[slot],
    );
    const key = [
      routine.signature,
      machine.depth,
      ...[...given, ...outer].map((value) => this.#keyOf(value)),
    ].join(';');
    const known = this.#results.get(key);
    if (known !== undefined) return (this.#hits++, known);
    const result = work();
    if (!isFull) {
      this.#results.set(key, result);
      this.#held += sizeOf(result) + key.length / 8;
    }
    return result;
  }

  #keyOf(value: ProgramValue | undefined): string {
    if (typeof value !== 'object') return String(value);
    if (value instanceof Dice) return `${value.count}d${this.#dieKey(value.die)} ${value.cut} ${value.label}`;
    return `{${value.length <= MAX_SPELT_OUT ? value.join() : this.#identity(value)}}`;
  }

  #dieKey(die: Die): string {
    const isSmall = die.values.length <= MAX_SPELT_OUT && die.total <= Number.MAX_SAFE_INTEGER;
    return isSmall ? `${die.values.join()}:${die.weights.join()}` : this.#identity(die);
  }

  #identity(large: object): string {
    if (!this.#identities.has(large)) this.#identities.set(large, this.#identified++);
    return `#${this.#identities.get(large)}`;
  }
}
