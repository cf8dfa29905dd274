// Ways of rolling that many games share, made only from the combinators in roll.ts.
import type { Accuracy } from './accuracy.ts';
import { ANYWHERE } from './distribution.ts';
import { keyOf, type Key } from './key.ts';
import { always, combine, d, higher, repeat, type Roll, type Turn } from './roll.ts';

/** Independent rolls folded into one running result. */
export function fold<T, S>(rolls: readonly Roll<T>[], start: S, add: (state: S, value: T) => S): Roll<S> {
  return rolls.reduce((soFar: Roll<S>, roll) => combine(soFar, roll, add), always(start));
}

export function total(rolls: readonly Roll<number>[]): Roll<number> {
  return fold(rolls, 0, (soFar, value) => soFar + value);
}

export function highest(rolls: readonly Roll<number>[]): Roll<number> {
  return rolls.reduce((best, roll) => higher(best, roll));
}

export function lowest(rolls: readonly Roll<number>[]): Roll<number> {
  return highest(rolls.map((roll) => roll.map((value) => 0 - value))).map((value) => 0 - value);
}

/**
 * A die that is thrown again and added on its top face, without limit. Totals of `enough` or more all read as
 * `enough`: name the largest total that changes the outcome, and the answer is exact.
 */
export function exploding(sides: number, enough: number): Roll<number> {
  const die = d(sides);
  return repeat({
    start: 0,
    step: (soFar) =>
      die.map((face): Turn<number, number> => {
        const score = Math.min(soFar + face, enough);
        return face === sides && score < enough ? { again: score } : { done: score };
      }),
  });
}

const UNFOLLOWED = 1e-14;

/** For a die whose every point matters: a total that it passes less than once in 10^14 throws. */
export const farEnough = (sides: number): number =>
  sides * Math.ceil(Math.log(UNFOLLOWED) / -Math.log(sides));

/** Of a roll of a few dice that were each followed so far. */
export const FOLLOWED_FAR: Accuracy = { doubt: ANYWHERE, cut: 10 * UNFOLLOWED, warnings: [] };

/** Throws `roll` until its result stands. Where none ever can, the result is `stuck`. */
export function until<T>(roll: Roll<T>, stands: (value: T) => boolean, stuck: T): Roll<T> {
  const round = roll.map((value): Turn<null, T> => (stands(value) ? { done: value } : { again: null }));
  return repeat({ start: null, step: () => round, stuck });
}

const MAX_SHARED = 2000;

/** A level for each argument, since spelling them all out as one key would take longer than most rolls do. */
interface Filed<T> {
  readonly next: Map<Key, Filed<T>>;
  roll?: Roll<T>;
}

/** Returns the same roll for the same arguments, so that the cells of a grid work each one out only once. */
export function shared<A extends unknown[], T>(build: (...args: A) => Roll<T>): (...args: A) => Roll<T> {
  let root: Filed<T> = { next: new Map() };
  let count = 0;
  return (...args) => {
    if (count >= MAX_SHARED) {
      root = { next: new Map() };
      count = 0;
    }
    let level = root;
    for (const value of args) {
      const key = keyOf(value);
      if (!level.next.has(key)) level.next.set(key, { next: new Map() });
      level = level.next.get(key)!;
    }
    if (!level.roll) {
      level.roll = build(...args);
      count++;
    }
    return level.roll;
  };
}
