import type { Distribution } from '../distribution.ts';

/**
 * The total of `count` like dice, given lowest face first.
 * With the die as a polynomial P, the totals are Q = Pⁿ. Since P·Q′ = n·P′·Q, each weight of Q follows from the
 * few before it.
 */
export function sumOf(count: number, die: Distribution<number>): Distribution<number> {
  if (!die.values.every(Number.isInteger)) throw new RangeError('Only whole numbers can be summed.');
  const least = die.values[0]!;
  const offsets = die.values.map((value) => value - least);
  const first = die.weights[0]!;
  const ways = [first ** BigInt(count)];
  for (let k = 1; k <= count * offsets.at(-1)!; k++) {
    let weight = 0n;
    for (let i = 1; i < offsets.length && offsets[i]! <= k; i++) {
      weight += BigInt((count + 1) * offsets[i]! - k) * die.weights[i]! * ways[k - offsets[i]!]!;
    }
    ways.push(weight / (BigInt(k) * first));
  }
  return {
    values: ways.flatMap((weight, k) => (weight ? [count * least + k] : [])),
    weights: ways.filter((weight) => weight !== 0n),
    total: die.total ** BigInt(count),
  };
}
