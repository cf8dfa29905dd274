// Distributions made from other distributions.
import { Tally, type Distribution } from '../distribution.ts';
import { lcm } from '../gcd.ts';

export function mapOf<T, U>(
  { values, weights, total }: Distribution<T>,
  read: (value: T) => U,
): Distribution<U> {
  const tally = new Tally<U>();
  for (let i = 0; i < values.length; i++) tally.add(read(values[i]!), weights[i]!);
  return tally.over(total);
}

/** Two independent results, read together. */
export function pairsOf<A, B, T>(
  first: Distribution<A>,
  second: Distribution<B>,
  join: (a: A, b: B) => T,
): Distribution<T> {
  const tally = new Tally<T>();
  for (let i = 0; i < first.values.length; i++) {
    for (let j = 0; j < second.values.length; j++) {
      tally.add(join(first.values[i]!, second.values[j]!), first.weights[i]! * second.weights[j]!);
    }
  }
  return tally.over(first.total * second.total);
}

/** One of several distributions, each as likely as its weight in `choice`. */
export function mixOf<T>(choice: Distribution<Distribution<T>>): Distribution<T> {
  const common = choice.values.reduce((soFar, { total }) => lcm(soFar, total), 1n);
  const tally = new Tally<T>();
  choice.values.forEach(({ values, weights, total }, i) => {
    const scale = choice.weights[i]! * (common / total);
    for (let j = 0; j < values.length; j++) tally.add(values[j]!, scale * weights[j]!);
  });
  return tally.over(choice.total * common);
}
