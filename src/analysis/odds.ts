import { exact, Fraction, toChance, type Chance } from '../dice/index.ts';
import {
  resolveParams,
  wordLine,
  type Input,
  type Method,
  type OutcomeName,
  type Params,
  type RuleSource,
} from '../method/index.ts';

export interface OutcomeOdds extends Chance {
  readonly outcome: OutcomeName;
}

export interface Odds {
  readonly method: string;
  readonly params: Params;
  /** Best first, with those of chance 0. */
  readonly outcomes: readonly OutcomeOdds[];
  readonly success: Chance;
  /** Present only where there are some, such as a program's depth limit. */
  readonly warnings?: readonly string[];
}

export function odds(method: Method, input?: Input): Odds {
  return oddsFor(method, resolveParams(method, input));
}

/** As `odds`, for values that are already checked and complete. */
export function oddsFor(method: Method, params: Params): Odds {
  const { values, weights, total } = exact(method.roll(params));
  const isApproximate = method.isApproximate?.(params) ?? false;
  const share = (weight: bigint): Chance => toChance(Fraction.of(weight, total).approximateIf(isApproximate));
  let [listed, successes] = [0n, 0n];
  const outcomes = method.outcomes(params).map(({ name, success }) => {
    const weight = weights[values.indexOf(name)] ?? 0n;
    listed += weight;
    if (success) successes += weight;
    return { outcome: name, ...share(weight) };
  });
  if (listed !== total) throw new Error(`${method.id} gave an outcome that it does not list.`);
  const found = { method: method.id, params, outcomes, success: share(successes) };
  const warnings = method.warnings?.(params);
  return warnings?.length ? { ...found, warnings } : found;
}

/** One roll's warnings, to stand for those of many. */
export function warningsIn(cells: readonly (Odds | null)[]): string[] {
  const warned = cells.filter((cell) => cell?.warnings);
  return warned[warned.length >> 1]?.warnings?.map((warning) => `For example: ${warning}`) ?? [];
}

export interface Explanation {
  /** "Skill 65, hard ×2/3 → 44". */
  readonly working: readonly string[];
  /** The rules that bear on these values, and where each comes from. */
  readonly rules: readonly { readonly source: RuleSource; readonly text: string }[];
}

export function explain(method: Method, input?: Input): Explanation {
  const params = resolveParams(method, input);
  return { working: method.working(params).map(wordLine), rules: rulesFor(method, [params]) };
}

/** The rules that bear on any of these sets of values. */
export function rulesFor(method: Method, cases: readonly Params[]): Explanation['rules'] {
  return method.rules
    .filter((rule) => cases.some((params) => rule.when?.(params) ?? true))
    .map(({ source, text }) => ({ source, text }));
}
