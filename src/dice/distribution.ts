import { Fraction } from './fraction.ts';
import { keyOf, type Key } from './key.ts';

/** Distinct values, each with a positive whole-number weight. The weights add up to `total`. */
export interface Distribution<T> {
  readonly values: readonly T[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

/** Both ends are included, and either may be endless. */
export type Range = readonly [low: number, high: number];

/** So few plain values are found sooner by looking than a map is made. */
const MAX_UNMAPPED = 8;

/** Collects weights, merging equal values as they arrive. */
export class Tally<T> {
  readonly values: T[] = [];
  readonly weights: bigint[] = [];
  #places: Map<Key, number> | undefined;

  add(value: T, weight: bigint): void {
    if (weight === 0n) return;
    const place = this.#placeOf(value);
    if (place < this.values.length) {
      this.weights[place]! += weight;
    } else {
      this.values.push(value);
      this.weights.push(weight);
    }
  }

  /** The next free one, for a value that is new. */
  #placeOf(value: T): number {
    const { values } = this;
    if (!this.#places && values.length < MAX_UNMAPPED && typeof value !== 'object' && !Number.isNaN(value)) {
      const place = values.indexOf(value);
      return place < 0 ? values.length : place;
    }
    this.#places ??= new Map(values.map((known, place) => [keyOf(known), place]));
    const key = keyOf(value);
    const place = this.#places.get(key);
    if (place === undefined) this.#places.set(key, values.length);
    return place ?? values.length;
  }

  over(total: bigint): Distribution<T> {
    return { values: this.values, weights: this.weights, total };
  }
}

export function chanceOf<T>(distribution: Distribution<T>, matches: (value: T) => boolean): Fraction {
  let weight = 0n;
  distribution.values.forEach((value, i) => {
    if (matches(value)) weight += distribution.weights[i]!;
  });
  return Fraction.of(weight, distribution.total);
}

const sorted = new WeakMap<Distribution<number>, Distribution<number>>();

/** The same distribution, lowest value first. */
export function ascending(distribution: Distribution<number>): Distribution<number> {
  let result = sorted.get(distribution);
  if (!result) {
    const { values, weights, total } = distribution;
    const order =
      values.some((value, i) => value < values[i - 1]!) &&
      values.map((_, i) => i).sort((a, b) => values[a]! - values[b]!);
    result = order
      ? { values: order.map((i) => values[i]!), weights: order.map((i) => weights[i]!), total }
      : distribution;
    sorted.set(distribution, result);
  }
  return result;
}

/** The lowest value that at least `share` of all results do not exceed. */
export function quantile(distribution: Distribution<number>, share: Fraction): number {
  const { values, weights, total } = ascending(distribution);
  const needed = (share.numerator * total + share.denominator - 1n) / share.denominator;
  let place = 0;
  for (let soFar = weights[0]!; soFar < needed;) soFar += weights[++place]!;
  return values[place]!;
}

export function mean({ values, weights, total }: Distribution<number>): Fraction {
  return Fraction.of(
    values.reduce((soFar, value, i) => soFar + BigInt(value) * weights[i]!, 0n),
    total,
  );
}
