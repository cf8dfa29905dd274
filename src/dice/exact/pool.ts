import { Tally, type Distribution } from '../distribution.ts';
import type { PoolReading } from '../roll.ts';

/** Deals the dice out to each face in turn, from the highest, merging the readings that agree so far. */
export function readPool<S>(
  count: number,
  die: Distribution<number>,
  reading: PoolReading<S>,
): Distribution<S> {
  const fresh = (): Tally<S>[] => Array.from({ length: count + 1 }, () => new Tally<S>());
  let byDiceLeft = fresh();
  byDiceLeft[count]!.add(reading.start, 1n);

  for (let place = die.values.length - 1; place >= 0; place--) {
    const [face, faceWeight] = [die.values[place]!, die.weights[place]!];
    const next = fresh();
    byDiceLeft.forEach(({ values, weights }, left) => {
      if (values.length === 0) return;
      let ways = 1n;
      for (let showing = 0; showing <= left; showing++) {
        // The lowest face has to take every die that is left.
        if (place > 0 || showing === left) {
          values.forEach((state, i) => {
            next[left - showing]!.add(
              showing ? reading.add(state, face, showing) : state,
              weights[i]! * ways,
            );
          });
        }
        ways = (ways * faceWeight * BigInt(left - showing)) / BigInt(showing + 1);
      }
    });
    byDiceLeft = next;
  }
  return byDiceLeft[0]!.over(die.total ** BigInt(count));
}
