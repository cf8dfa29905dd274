import { Tally, type Distribution } from '../distribution.ts';
import type { PoolReading } from '../roll.ts';

/** Deals the dice out to each face in turn, from the highest, merging the readings that agree so far. */
export function readPool<S>(
  count: number,
  die: Distribution<number>,
  reading: PoolReading<S>,
): Distribution<S> {
  const fresh = (): Tally<S>[] => Array.from({ length: count + 1 }, () => new Tally<S>());
  const choose = [[1n]];
  while (choose.length <= count)
    choose.push([...choose.at(-1)!, 0n].map((ways, i, row) => ways + (row[i - 1] ?? 0n)));
  let byDiceLeft = fresh();
  byDiceLeft[count]!.add(reading.start, 1n);

  for (let place = die.values.length - 1; place >= 0; place--) {
    const [face, faceWeight] = [die.values[place]!, die.weights[place]!];
    const next = fresh();
    const powers = [1n];
    while (powers.length <= count) powers.push(powers.at(-1)! * faceWeight);
    for (let left = 0; left <= count; left++) {
      const from = byDiceLeft[left]!;
      // The lowest face has to take every die that is left.
      for (let showing = place > 0 ? 0 : left; showing <= left && from.values.length > 0; showing++) {
        carry(
          from,
          next[left - showing]!,
          choose[left]![showing]! * powers[showing]!,
          reading,
          face,
          showing,
        );
      }
    }
    byDiceLeft = next;
  }
  return byDiceLeft[0]!.over(die.total ** BigInt(count));
}

function carry<S>(
  { values, weights }: Tally<S>,
  to: Tally<S>,
  ways: bigint,
  reading: PoolReading<S>,
  face: number,
  showing: number,
): void {
  // Neighbouring states often lead to the same one, and can then share a product.
  let run = showing ? reading.add(values[0]!, face, showing) : (values[0] as S);
  let runWeight = weights[0]!;
  for (let i = 1; i < values.length; i++) {
    const state = showing ? reading.add(values[i]!, face, showing) : values[i]!;
    if (state === run) {
      runWeight += weights[i]!;
    } else {
      to.add(run, runWeight * ways);
      run = state;
      runWeight = weights[i]!;
    }
  }
  to.add(run, runWeight * ways);
}
