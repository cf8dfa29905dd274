// A roll whose results are numbers, and the few figures that sum it up.
import {
  chancesOutOf,
  Fraction,
  quantile,
  quotient,
  toChance,
  type Chance,
  type Distribution,
  type Range,
} from '../../dice/index.ts';

export interface NamedDie {
  readonly name: string;
  /** Lowest first. */
  readonly die: Distribution<number>;
  /** The results whose chances are only close. Default: none. */
  readonly doubt?: Range | undefined;
  /** Where it is known that an end is endless, and `die` stops short of it. */
  readonly range?: Range | undefined;
}

export interface Summary {
  readonly mean: Chance;
  /** The standard deviation. */
  readonly deviation: number;
  /** The lowest result, the three quartiles, and the highest. */
  readonly quartiles: readonly number[];
}

/** Whether the chance of a result in this range is only close. It is exact where it has all the doubt, or none. */
export function isInDoubt({ doubt }: Pick<NamedDie, 'doubt'>, [low, high]: Range): boolean {
  return doubt !== undefined && doubt[0] <= high && doubt[1] >= low && (doubt[0] < low || doubt[1] > high);
}

export interface ResultChance extends Chance {
  readonly outcome: number;
}

/** The results from place `from` up to place `to`. */
export function outcomesOf({ die, doubt }: Omit<NamedDie, 'name'>, from = 0, to = Infinity): ResultChance[] {
  const chance = chancesOutOf(die.total);
  const weights = die.weights.slice(from, to);
  const chances: Chance[] = [];
  return die.values.slice(from, to).map((outcome, i) => {
    // Totals of dice are mostly symmetric, and writing out a long fraction is most of the work.
    const mirror = weights.length - 1 - i;
    const { probability, fraction } = (chances[i] =
      mirror < i && weights[mirror] === weights[i] ? chances[mirror]! : chance(weights[i]!));
    return doubt && isInDoubt({ doubt }, [outcome, outcome])
      ? { outcome, probability, fraction, isApproximate: true }
      : { outcome, probability, fraction };
  });
}

/** A result that is no whole number is a double, and so a whole number of these. */
const FINEST_PART = 2 ** 80;

/** A third is only close to its double, where a half is its own. */
const isRounded = (value: number): boolean => !Number.isInteger(value * 2 ** 20);

export const resultFigure = (value: number): Fraction =>
  Number.isInteger(value) ? Fraction.of(value) : Fraction.near(value).approximateIf(isRounded(value));

export function summaryOf({ die, doubt }: Omit<NamedDie, 'name'>): Summary | null {
  if (die.values.length === 0) return null;
  const parts = die.values.every(Number.isInteger) ? 1 : FINEST_PART;
  let [sum, squares] = [0n, 0n];
  die.values.forEach((value, i) => {
    const whole = BigInt(Math.round(value * parts));
    const weighted = whole * die.weights[i]!;
    sum += weighted;
    squares += whole * weighted;
  });
  const scale = die.total * BigInt(parts);
  return {
    mean: toChance(Fraction.of(sum, scale).approximateIf(doubt !== undefined || die.values.some(isRounded))),
    deviation: Math.sqrt(quotient(squares * die.total - sum * sum, scale * scale)),
    quartiles: [
      die.values[0]!,
      ...[1, 2, 3].map((quarters) => quantile(die, Fraction.of(quarters, 4))),
      die.values.at(-1)!,
    ],
  };
}
