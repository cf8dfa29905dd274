import type { Distribution } from '../distribution.ts';

/** How many different hands `count` dice with this many faces can show. */
export function handCount(count: number, faces: number): number {
  let hands = 1;
  for (let i = 1; i <= Math.min(count, faces - 1); i++) hands *= (count + faces - i) / i;
  return Math.round(hands);
}

/** Visits every different hand of `count` dice, with its weight. Faces stand in a hand in the order of the die's values. */
export function eachHand(
  count: number,
  die: Distribution<number>,
  visit: (hand: readonly number[], weight: bigint) => void,
): void {
  const hand: number[] = [];
  // Each die adds a factor to the multinomial coefficient; `run` counts the equal faces that it ends.
  const deal = (from: number, ways: bigint, run: number): void => {
    if (hand.length === count) return visit([...hand], ways);
    for (let place = from; place < die.values.length; place++) {
      const equal = place === from ? run + 1 : 1;
      hand.push(die.values[place]!);
      deal(place, (ways * die.weights[place]! * BigInt(hand.length)) / BigInt(equal), equal);
      hand.pop();
    }
  };
  deal(0, 1n, 0);
}
