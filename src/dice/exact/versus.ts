import { Tally, type Distribution } from '../distribution.ts';
import { MAX_EXACT } from '../gcd.ts';
import type { Verdicts } from '../roll.ts';

/** A distribution's weights as doubles, and for each rank how many from it on are whole numbers in a row, all alike. */
interface Runs {
  readonly weights: readonly number[];
  readonly lengths: readonly number[];
  /** What a tie at each rank means. That too is the same throughout a run. */
  readonly ties: readonly unknown[];
  readonly verdicts: Verdicts<unknown>;
}

const knownRuns = new WeakMap<Distribution<number>, Runs>();

function runsOf(distribution: Distribution<number>, verdicts: Verdicts<unknown>): Runs {
  const known = knownRuns.get(distribution);
  if (known?.verdicts === verdicts) return known;
  const ranks = distribution.values;
  const weights = known?.weights ?? distribution.weights.map(Number);
  const ties = ranks.map((rank) => verdicts.equal(rank));
  const lengths = ranks.map(() => 1);
  for (let i = ranks.length - 2; i >= 0; i--) {
    const isNext = Number.isInteger(ranks[i]) && ranks[i + 1] === ranks[i]! + 1;
    if (isNext && weights[i + 1] === weights[i] && ties[i + 1] === ties[i]) lengths[i]! += lengths[i + 1]!;
  }
  const runs = { weights, lengths, ties, verdicts };
  knownRuns.set(distribution, runs);
  return runs;
}

/** The same where doubles are exact, a run at a time. A heatmap of contests is little else, and a d100 is a few runs. */
function smallVersus<T>(
  first: Distribution<number>,
  second: Distribution<number>,
  verdicts: Verdicts<T>,
  total: bigint,
): Distribution<T> {
  const own = runsOf(first, verdicts);
  const other = runsOf(second, verdicts);
  const tally = new Tally<T>();
  let higher = 0;
  let equal = 0;
  for (let i = 0, j = 0, below = 0; i < own.weights.length;) {
    const rank = first.values[i]!;
    const otherRank = second.values[j];
    if (otherRank === undefined || rank < otherRank) {
      const count = Math.min(
        own.lengths[i]!,
        otherRank === undefined ? Infinity : Math.ceil(otherRank - rank),
      );
      higher += count * own.weights[i]! * below;
      i += count;
    } else if (rank > otherRank) {
      const count = Math.min(other.lengths[j]!, Math.ceil(rank - otherRank));
      below += count * other.weights[j]!;
      j += count;
    } else {
      const count = Math.min(own.lengths[i]!, other.lengths[j]!);
      const each = own.weights[i]! * other.weights[j]!;
      higher += count * own.weights[i]! * below + ((count * (count - 1)) / 2) * each;
      tally.add(own.ties[i] as T, BigInt(count * each));
      equal += count * each;
      below += count * other.weights[j]!;
      i += count;
      j += count;
    }
  }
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
