// What it takes to remember a program's values.
import { bytesOf } from '../dice/algorithms.ts';
import { Dice, type Die, type ProgramValue } from './values.ts';

export const MAX_NUMBERS_HELD = 1_000_000;
/** A larger die or sequence is known by its identity, not by its contents. */
const MAX_SPELT_OUT = 100;

export const sizeOf = (value: ProgramValue): number =>
  value instanceof Dice
    ? value.die.values.length * (1 + bytesOf(value.die.total) / 8)
    : typeof value === 'number'
      ? 1
      : value.length;

export class ValueKeys {
  readonly #identities = new WeakMap<object, number>();
  #identified = 0;

  of(value: ProgramValue | undefined): string {
    if (typeof value !== 'object') return String(value);
    if (value instanceof Dice) return `${value.count}d${this.#dieKey(value.die)} ${value.cut} ${value.label}`;
    return `{${value.length <= MAX_SPELT_OUT ? value.join() : this.identity(value)}}`;
  }

  #dieKey(die: Die): string {
    const isSmall = die.values.length <= MAX_SPELT_OUT && die.total <= Number.MAX_SAFE_INTEGER;
    return isSmall ? `${die.values.join()}:${die.weights.join()}` : this.identity(die);
  }

  identity(large: object): string {
    if (!this.#identities.has(large)) this.#identities.set(large, this.#identified++);
    return `#${this.#identities.get(large)}`;
  }
}
