// A program's outputs as plain figures.
import type { Execution, ProgramOutput } from '../../anydice/program.ts';
import { chancesOutOf, Fraction, mean, quantile, toChance, type Chance } from '../../dice/index.ts';

export interface Summary {
  readonly mean: Chance;
  /** The standard deviation. */
  readonly deviation: number;
  /** The lowest result, the three quartiles, and the highest. */
  readonly quartiles: readonly number[];
}

export interface AnyDiceOutput {
  readonly name: string;
  /** Lowest first. */
  readonly outcomes: readonly (Chance & { readonly outcome: number })[];
  /** Null for the empty die. */
  readonly summary: Summary | null;
}

export interface AnyDiceResult {
  readonly outputs: readonly AnyDiceOutput[];
  readonly warnings: readonly string[];
  /** Present where going deeper than AnyDice does has changed some figure. */
  readonly differsFromAnyDice?: true;
}

export function summaryOf({ die, isApproximate }: ProgramOutput): Summary | null {
  if (die.values.length === 0) return null;
  const average = mean(die).approximateIf(isApproximate);
  const squares = die.values.reduce((sum, value, i) => sum + BigInt(value) ** 2n * die.weights[i]!, 0n);
  return {
    mean: toChance(average),
    deviation: Math.sqrt(Fraction.of(squares, die.total).minus(average.times(average)).toNumber()),
    quartiles: [0, 1, 2, 3, 4].map((quarters) => quantile(die, Fraction.of(quarters, 4))),
  };
}

export function resultOf({ outputs, warnings, differsFromAnyDice }: Execution): AnyDiceResult {
  const described = outputs.map((output) => {
    const { name, die, isApproximate } = output;
    const chance = chancesOutOf(die.total, isApproximate);
    return {
      name,
      outcomes: die.values.map((outcome, i) => ({ outcome, ...chance(die.weights[i]!) })),
      summary: summaryOf(output),
    };
  });
  return { outputs: described, warnings, ...(differsFromAnyDice && { differsFromAnyDice }) };
}
