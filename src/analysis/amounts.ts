// The numbers that a roll reports beside its outcome, such as damage.
import { InputError, listOf, midSentence, phrase, pickName } from '../base/index.ts';
import type { Chance } from '../dice/index.ts';
import { labelFor } from '../game/values.ts';
import {
  measuredRoll,
  methodPhrase,
  withDefaults,
  type Input,
  type Method,
  type Params,
} from '../method/index.ts';
import { neverOccurring } from './never.ts';
import { odds, withDoubts, type Doubts, type Odds } from './odds.ts';
import { listedOutcomes, solvedDie, summaryOf, type ResultChance, type SolvedDie } from './summary.ts';

/** Those that it declares. Outcomes that are numbers, as a sorting roll's are, count as one too. */
export function amountsOf(method: Method): readonly string[] {
  if (method.amounts) return method.amounts;
  const outcomes = method.outcomes(withDefaults(method, method.example));
  return outcomes.every(({ name }) => typeof name === 'number') ? ['outcome'] : [];
}

/** The names in a list such as `sword,axe`. */
export const namesIn = (list = ''): string[] =>
  list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);

/** The amounts of a method that a list names. An empty list names them all. */
export function readAmounts(method: Method, list?: string): readonly string[] {
  const all = amountsOf(method);
  if (all.length === 0)
    throw new InputError(
      phrase`${methodPhrase(method)} reports no amount, and its outcomes are not numbers, so it has no mean.`,
    );
  const named = namesIn(list).map((name) => pickName(name, all, 'amount'));
  return named.length > 0 ? [...new Set(named)] : all;
}

export const amountLabel = labelFor;

/** "Mean damage". */
export const meanLabel = (names: readonly string[]): string =>
  `Mean ${listOf(names.map((name) => midSentence(amountLabel(name))))}`;

export const solveAmount = (method: Method, params: Params, name: string): SolvedDie =>
  solvedDie(
    method.amount?.(params, name) ??
      measuredRoll(method, params, [name]).map(([, amount]) => amount as number),
  );

/** The decimal places that a mean is printed to. */
export const MEAN_DIGITS = 2;

/** A chance or a mean, with what there is to say against it. */
export interface Measured extends Doubts {
  readonly params: Params;
  readonly figure: Chance;
}

/** For values that are already checked and complete. The roll's outcomes are not worked out. */
export function meanFor(method: Method, params: Params, name: string): Measured {
  const solved = solveAmount(method, params, name);
  return withDoubts({ params, figure: summaryOf(solved)!.mean }, solved.accuracy);
}

export interface AmountOdds extends Doubts {
  readonly mean: number;
  /** The standard deviation. */
  readonly deviation: number;
  /** Lowest first. */
  readonly outcomes: readonly ResultChance[];
  /** The chance of the endless tail that is left off `outcomes`. */
  readonly cut: number;
}

export interface WholeOdds extends Odds {
  /** By name. Present where the roll has any, or comes from a game's file. */
  readonly amounts?: Readonly<Record<string, AmountOdds>>;
  /** Present where a designer's game has an outcome that can never occur. */
  readonly notes?: readonly string[];
}

function amountOdds(solved: SolvedDie): AmountOdds {
  const { mean, deviation } = summaryOf(solved)!;
  const { accuracy } = solved;
  return {
    ...withDoubts({ mean: mean.probability, deviation }, accuracy),
    ...listedOutcomes(solved, accuracy.doubt ?? [0, 0]),
  };
}

/** Adds a roll's amounts and notes to its odds. `solve` is for a caller that has solved the amounts already. */
export function withAmounts(
  method: Method,
  found: Odds,
  solve = (name: string): SolvedDie => solveAmount(method, found.params, name),
): WholeOdds {
  if (!method.amounts) return found;
  const notes = neverOccurring(method, found);
  return {
    ...found,
    ...(notes.length > 0 && { notes }),
    amounts: Object.fromEntries(method.amounts.map((name) => [name, amountOdds(solve(name))])),
  };
}

export const wholeOdds = (method: Method, input?: Input): WholeOdds =>
  withAmounts(method, odds(method, input));
