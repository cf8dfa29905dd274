import { Tally, type Distribution } from '../distribution.ts';
import type { Verdicts } from '../roll.ts';

/** One pass up both lists of ranks, given lowest first, instead of a look at every pair. */
export function versusOf<T>(
  first: Distribution<number>,
  second: Distribution<number>,
  verdicts: Verdicts<T>,
): Distribution<T> {
  const total = first.total * second.total;
  const tally = new Tally<T>();
  let [higher, equal, below, next] = [0n, 0n, 0n, 0];
  for (let i = 0; i < first.values.length; i++) {
    const rank = first.values[i]!;
    while (next < second.values.length && second.values[next]! < rank) below += second.weights[next++]!;
    higher += first.weights[i]! * below;
    if (second.values[next] !== rank) continue;
    const weight = first.weights[i]! * second.weights[next]!;
    tally.add(verdicts.equal(rank), weight);
    equal += weight;
  }
  tally.add(verdicts.higher, higher);
  tally.add(verdicts.lower, total - higher - equal);
  return tally.over(total);
}

/** The higher of two results, given lowest first: both are at or under a value, but not both under it. */
export function higherOf(first: Distribution<number>, second: Distribution<number>): Distribution<number> {
  const tally = new Tally<number>();
  let [i, j, firstSoFar, secondSoFar, before] = [0, 0, 0n, 0n, 0n];
  while (i < first.values.length || j < second.values.length) {
    const value = Math.min(first.values[i] ?? Infinity, second.values[j] ?? Infinity);
    if (first.values[i] === value) firstSoFar += first.weights[i++]!;
    if (second.values[j] === value) secondSoFar += second.weights[j++]!;
    const both = firstSoFar * secondSoFar;
    tally.add(value, both - before);
    before = both;
  }
  return tally.over(before);
}
