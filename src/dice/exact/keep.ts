// The total of chosen places in a sorted pool. Every distribution here comes and goes lowest value first.
import { ascending, Tally, type Distribution } from '../distribution.ts';
import { waysToBeat } from './hands.ts';
import { digitsFor, fromPolynomial, unpack, zeros } from './polynomial.ts';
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

/** Counts `kept` dice once each, after the `skipped` highest. */
export const timesKeeping = (count: number, skipped: number, kept: number): number[] =>
  Array.from({ length: count }, (_, place) => Number(place >= skipped && place < skipped + kept));

/** `times` has an entry for each die, highest first: how often that die counts. */
export function keepOf(die: Distribution<number>, times: readonly number[]): Distribution<number> {
  const kept = reach(times);
  // The quicker ways take a face as a power of x, so they need whole numbers.
  if (!die.values.every(Number.isInteger))
    return kept === 0 ? { values: [0], weights: [1n], total: 1n } : dealOut(die, times);
  if (kept === 0) return sumOf(0, die);
  if (times.every((counted) => counted === 1)) return sumOf(times.length, die);
  if (reach(times.toReversed()) < kept) return negated(keepOf(negated(die), times.toReversed()));
  return kept > 1 && keepsAnEnd(die, times) ? keepBest(times.length, die, kept) : dealOut(die, times);
}

/**
 * If j dice beat the lowest kept face, they are any j throws of the faces above it, and the other kept dice show that
 * face exactly. With A as the polynomial of the faces above face f, the totals are therefore the coefficients of
 *
 *     Σ over f, and over j < kept, of ways[j] · Aʲ · x^((kept − j)·f).
 *
 * A polynomial is held packed in one BigInt, where a shift multiplies it by a power of x. Powers count down from the
 * highest face, so that the numbers stay short until the lowest faces are reached.
 */
function keepBest(count: number, die: Distribution<number>, kept: number): Distribution<number> {
  const { values, weights } = die;
  const total = die.total ** BigInt(count);
  const digits = digitsFor(total);
  const term = (packed: bigint, weight: bigint, power: number): bigint =>
    (weight === 1n ? packed : packed * weight) << BigInt(4 * digits * power);
  const top = values.at(-1)!;
  const powersOfA = zeros(kept).with(0, 1n);

  let [all, below] = [0n, die.total];
  for (let place = values.length - 1; place >= 0; place--) {
    const [offset, weight] = [top - values[place]!, weights[place]!];
    const ways = waysToBeat(count, kept, weight, (below -= weight));
    if (kept < values.length) {
      // Few dice kept: carry A's powers from face to face, by the binomial theorem.
      ways.forEach((own, j) => (all += term(powersOfA[j]!, own, (kept - j) * offset)));
      for (let i = 1; i < kept; i++)
        for (let j = kept - 1; j >= i; j--) powersOfA[j]! += term(powersOfA[j - 1]!, weight, offset);
    } else {
      // Few faces: Horner's rule, afresh for each.
      const timesA = (packed: bigint, own: bigint, j: number): bigint =>
        values.reduce(
          (sum, face, i) => (i > place ? sum + term(packed, weights[i]!, top - face) : sum),
          term(own, 1n, (kept - j) * offset),
        );
      all += ways.reduceRight(timesA, 0n);
    }
  }
  return fromPolynomial(unpack(all, digits).reverse(), kept * values[0]! + 0, total);
}

/**
 * Deals the dice out to each face in turn, from the highest, and stops once no later place counts.
 *
 * Of the dice that are left, exactly i show a face of weight w in C(left, i)·wⁱ ways. If that leaves places to count,
 * the state goes on to the next face. Every larger i fills them all alike, so those cases finish together: they are
 * the (w + below)^left ways of the dice left, less C(left, i)·wⁱ·below^(left − i) for each i that went on.
 */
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
