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
