// The total of chosen places in a sorted pool. Every distribution here comes and goes lowest value first.
import { ascending, Tally, type Distribution } from '../distribution.ts';
import { digitsFor, fromPolynomial, unpack } from './polynomial.ts';
import { spanOf, sumOf } from './sum.ts';

export function negated({ values, weights, total }: Distribution<number>): Distribution<number> {
  return { values: values.map((value) => 0 - value).reverse(), weights: weights.toReversed(), total };
}

/** How many places, from one end, reach the last one that counts. */
const reach = (times: readonly number[]): number => times.findLastIndex((counted) => counted !== 0) + 1;

/** Whether the quick way applies: the best or worst few, each counted once, of a die with no wide gaps. */
export function keepsAnEnd(die: Distribution<number>, times: readonly number[]): boolean {
  const fromNearerEnd = reach(times.toReversed()) < reach(times) ? times.toReversed() : times;
  return (
    fromNearerEnd.slice(0, reach(fromNearerEnd)).every((counted) => counted === 1) &&
    spanOf(die) <= 4 * die.values.length
  );
}

/** `times` has an entry for each die, highest first: how often that die counts. */
export function keepOf(die: Distribution<number>, times: readonly number[]): Distribution<number> {
  const kept = reach(times);
  if (kept === 0) return sumOf(0, die);
  if (times.every((counted) => counted === 1)) return sumOf(times.length, die);
  if (reach(times.toReversed()) < kept) return negated(keepOf(negated(die), times.toReversed()));
  return kept > 1 && keepsAnEnd(die, times) ? keepBest(times.length, die, kept) : dealOut(die, times);
}

/**
 * Goes through each face that the lowest kept die could show. If j dice beat that face, they are any j throws of the
 * faces above it, and the other kept dice show it exactly: so the totals are a polynomial in those faces' polynomial.
 */
function keepBest(count: number, die: Distribution<number>, kept: number): Distribution<number> {
  const total = die.total ** BigInt(count);
  const digits = digitsFor(total);
  const placed = (offset: number): bigint => BigInt(4 * digits * offset);
  const [dropped, least] = [count - kept, die.values[0]!];
  const choose = [1n];
  for (let j = 1; j < kept; j++) choose.push((choose[j - 1]! * BigInt(count - j + 1)) / BigInt(j));

  let [packed, below] = [0n, 0n];
  die.values.forEach((face, place) => {
    const showing = die.weights[place]!;
    const above = die.values
      .slice(place + 1)
      .map((higher, i) => ({ shift: placed(higher - face), weight: die.weights[place + 1 + i]! }));
    // `ways`: that many dice are all at or under this face, and at most `dropped` of them under it.
    let [ways, oneTooMany, totals] = [(showing + below) ** BigInt(dropped), below ** BigInt(dropped + 1), 0n];
    for (let beating = kept - 1; beating >= 0; beating--) {
      const others = count - beating;
      ways = ways * (showing + below) - oneTooMany;
      oneTooMany = (oneTooMany * showing * BigInt(others)) / BigInt(others - dropped);
      let next = choose[beating]! * ways;
      for (const { shift, weight } of above) next += (weight === 1n ? totals : totals * weight) << shift;
      totals = next;
    }
    packed += totals << placed(kept * (face - least));
    below += showing;
  });
  return fromPolynomial(unpack(packed, digits), kept * least, total);
}

/** Deals the dice out to each face in turn, from the highest, and stops once no later place counts. */
function dealOut(die: Distribution<number>, times: readonly number[]): Distribution<number> {
  const [count, kept] = [times.length, reach(times)];
  const finished = new Tally<number>();
  const fresh = (): Tally<number>[] => Array.from({ length: kept }, () => new Tally<number>());
  let byDiceDealt = fresh();
  byDiceDealt[0]!.add(0, 1n);

  let below = die.total;
  for (let place = die.values.length - 1; place >= 0; place--) {
    const [face, faceWeight] = [die.values[place]!, die.weights[place]!];
    below -= faceWeight;
    const next = fresh();
    byDiceDealt.forEach(({ values, weights }, dealt) => {
      if (values.length === 0) return;
      const left = count - dealt;
      let [ways, gain, waysToFinish] = [1n, 0, (faceWeight + below) ** BigInt(left)];
      for (let showing = 0; dealt + showing < kept; showing++) {
        for (let i = 0; i < values.length; i++)
          next[dealt + showing]!.add(values[i]! + gain, weights[i]! * ways);
        waysToFinish -= ways * below ** BigInt(left - showing);
        gain += face * times[dealt + showing]!;
        ways = (ways * faceWeight * BigInt(left - showing)) / BigInt(showing + 1);
      }
      for (let i = 0; i < values.length; i++) finished.add(values[i]! + gain, weights[i]! * waysToFinish);
    });
    byDiceDealt = next;
  }
  return ascending(finished.over(die.total ** BigInt(count)));
}
