// The solver is written once, and runs in floating point or in exact fractions.
import { InputError } from '../../base/index.ts';
import { Fraction } from '../fraction.ts';
import { bitLength } from '../gcd.ts';
import { Meter } from '../meter.ts';

/** The input is sound, but past a limit of this way of solving it. */
export class TooBig extends InputError {}

/** A chance in both forms. */
export interface Weight {
  readonly float: number;
  readonly exact: Fraction;
}

export const weightOf = (exact: Fraction): Weight => ({ exact, float: exact.toNumber() });

export interface Vector<T> {
  [index: number]: T;
  readonly length: number;
}

/** Goes through `indexes` from `from` up to `to`, pairing each with one of the `weights`, which start at `first`. */
type OverRow<T, More extends unknown[], Result> = (
  vector: Vector<T>,
  indexes: Int32Array,
  from: number,
  to: number,
  weights: Vector<T>,
  first: number,
  ...more: More
) => Result;

/** Nothing is ever subtracted, so floating point keeps its relative precision however small a chance is. */
export interface Arithmetic<T> {
  readonly zero: T;
  readonly one: T;
  readonly of: (weight: Weight) => T;
  readonly plus: (a: T, b: T) => T;
  readonly times: (a: T, b: T) => T;
  readonly over: (a: T, b: T) => T;
  readonly isZero: (a: T) => boolean;
  readonly zeros: (length: number) => Vector<T>;
  /** The weighted sum of the vector's entries at those indexes. */
  readonly dot: OverRow<T, [], T>;
  /** Shares an amount among those entries, by the weights. */
  readonly spread: OverRow<T, [amount: T], void>;
}

/** Below this, floating point says only that something is possible, and not how likely it is. */
export const LEAST_WEIGHABLE = 1e-290;

/** What is possible must not underflow to 0, which means impossible. */
export const product = (a: number, b: number): number => a * b || (a === 0 || b === 0 ? 0 : Number.MIN_VALUE);

// Each arithmetic has its own inner loops: one that is shared runs ten times slower on floats.
export const FLOATS: Arithmetic<number> = {
  zero: 0,
  one: 1,
  of: ({ float }) => float,
  plus: (a, b) => a + b,
  times: product,
  over: (a, b) => a / b,
  isZero: (a) => a === 0,
  zeros: (length) => new Float64Array(length),
  dot(vector, indexes, from, to, weights, first) {
    let sum = 0;
    for (let i = from; i < to; i++) sum += product(weights[first++]!, vector[indexes[i]!]!);
    return sum;
  },
  spread(vector, indexes, from, to, weights, first, amount) {
    for (let i = from; i < to; i++) vector[indexes[i]!]! += product(weights[first++]!, amount);
  },
};

/** `check` sees each fraction that took work to find. */
export function fractions(check = (result: Fraction): Fraction => result): Arithmetic<Fraction> {
  const isZero = ({ numerator }: Fraction): boolean => numerator === 0n;
  const plus = (a: Fraction, b: Fraction): Fraction => (isZero(a) ? b : isZero(b) ? a : check(a.plus(b)));
  const times = (a: Fraction, b: Fraction): Fraction =>
    isZero(a) || isZero(b) ? Fraction.ZERO : check(a.times(b));
  return {
    zero: Fraction.ZERO,
    one: Fraction.ONE,
    of: ({ exact }) => exact,
    plus,
    times,
    over: (a, b) => check(a.over(b)),
    isZero,
    zeros: (length) => Array<Fraction>(length).fill(Fraction.ZERO),
    dot(vector, indexes, from, to, weights, first) {
      let sum = Fraction.ZERO;
      for (let i = from; i < to; i++) sum = plus(sum, times(weights[first++]!, vector[indexes[i]!]!));
      return sum;
    },
    spread(vector, indexes, from, to, weights, first, amount) {
      for (let i = from; i < to; i++)
        vector[indexes[i]!] = plus(vector[indexes[i]!]!, times(weights[first++]!, amount));
    },
  };
}

/** A step of `maxWork` is about one sum of small fractions. */
export function limitedFractions(maxWork: number): Arithmetic<Fraction> {
  const meter = new Meter(maxWork, () => new TooBig('Its exact fractions are too long to work out.'));
  return fractions((result) => {
    const words = bitLength(result.denominator) / 64;
    meter.spend(1 + 1.5 * words + words ** 2 / 25);
    return result;
  });
}
