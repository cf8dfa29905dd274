import { Tally, type Distribution } from '../distribution.ts';
import { MAX_EXACT } from '../gcd.ts';
import type { Verdicts } from '../roll.ts';

const doubles = new WeakMap<Distribution<number>, number[]>();

function weightsAsDoubles(distribution: Distribution<number>): number[] {
  let found = doubles.get(distribution);
  if (!found) doubles.set(distribution, (found = distribution.weights.map(Number)));
  return found;
}

/** The same where doubles are exact. A heatmap of contests is little else, and BigInts would take most of its time. */
function smallVersus<T>(
  first: Distribution<number>,
  second: Distribution<number>,
  verdicts: Verdicts<T>,
  total: bigint,
): Distribution<T> {
  const ranks = first.values;
  const otherRanks = second.values;
  const own = weightsAsDoubles(first);
  const other = weightsAsDoubles(second);
  const tally = new Tally<T>();
  let higher = 0;
  let equal = 0;
  // Equal ranks in a row mostly mean the same, and are added as one.
  let verdict: T | undefined;
  let run = 0;
  for (let i = 0, next = 0, below = 0; i < own.length; i++) {
    const rank = ranks[i]!;
    while (next < other.length && otherRanks[next]! < rank) below += other[next++]!;
    higher += own[i]! * below;
    if (next === other.length || otherRanks[next] !== rank) continue;
    const meaning = verdicts.equal(rank);
    if (run > 0 && meaning !== verdict) {
      tally.add(verdict!, BigInt(run));
      run = 0;
    }
    verdict = meaning;
    run += own[i]! * other[next]!;
    equal += own[i]! * other[next]!;
  }
  tally.add(verdict!, BigInt(run));
  tally.add(verdicts.higher, BigInt(higher));
  tally.add(verdicts.lower, total - BigInt(higher + equal));
  return tally.over(total);
}

/** One pass up both lists of ranks, given lowest first, instead of a look at every pair. */
export function versusOf<T>(
  first: Distribution<number>,
  second: Distribution<number>,
  verdicts: Verdicts<T>,
): Distribution<T> {
  const total = first.total * second.total;
  if (total <= MAX_EXACT) return smallVersus(first, second, verdicts, total);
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
