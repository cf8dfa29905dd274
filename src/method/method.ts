import type { Distribution, Range, Roll } from '../dice/index.ts';
import type { Luck } from './luck.ts';
import type { Outcome, OutcomeName } from './outcomes.ts';
import type { Parameters, Params, ParamsOf } from './parameters.ts';
import type { Rule } from './rules.ts';
import type { LadderedParameter } from './ladders.ts';
import type { WorkingLine } from './working.ts';

/** One way that a game resolves a check. Everything that Oddsmith shows of it comes from here. */
export interface Method<P = Params, N extends OutcomeName = OutcomeName> {
  /** `system/name`, such as `mythras/opposed`. */
  readonly id: string;
  readonly title: string;
  /** The rule in one sentence. */
  readonly summary: string;
  readonly parameters: Parameters;
  /** Values that exercise the mechanic. The page opens on them and the benchmark runs them. */
  readonly example: Partial<P>;
  /** Best first. */
  outcomes(params: P): readonly Outcome<N>[];
  readonly rules: readonly Rule<P>[];
  readonly skill?: LadderedParameter;
  readonly difficulty?: LadderedParameter;
  /** In a contest, the parameter that rates the other side, in the units of `skill`. */
  readonly opponent?: string;
  /**
   * Marks a roll that a whole party makes together. Either `skill` is the list of their ratings, or it is a leader's,
   * and these name the lists that the others go in.
   */
  readonly group?: { readonly helpers?: string; readonly untrained?: string };
  /** The rule that pins the chance at these values, if one does: "the result cap is 20". */
  limit?(params: P): string | undefined;
  /** Why values that are each in range cannot go together, if so. */
  refuse?(params: P): string | undefined;
  roll(params: P): Roll<N>;
  /** Where its outcomes are bands of a number: that number, and the range in which its odds are only close. */
  results?(params: P): { readonly die: Distribution<number>; readonly doubt: Range | undefined };
  /** What a point of luck buys on this roll. Default: the whole roll again. */
  luck?(params: P): Luck<unknown, N>;
  /** It has odds but no dice to throw, so it cannot be simulated. Default false. */
  readonly exactOnly?: boolean;
  /** What a user should know about the `roll` last made for these very values. */
  warnings?(params: P): readonly string[];
  /** Whether that `roll` is only close to the rule, having been cut short or rounded. */
  isApproximate?(params: P): boolean;
  /** The share of its throws that were cut short. Default 0. */
  cut?(params: P): number;
  working(params: P): readonly WorkingLine[];
}

type Declaration<P extends Parameters, N extends OutcomeName> = Omit<
  Method<NoInfer<ParamsOf<P>>, NoInfer<N>>,
  'parameters' | 'outcomes'
> & {
  parameters: P;
  outcomes: readonly Outcome<N>[] | ((params: ParamsOf<P>) => readonly Outcome<N>[]);
};

/** Types a rule by its own parameters and outcomes, so that a misspelt one does not compile. */
export function defineMethod<P extends Parameters, N extends OutcomeName>(
  declaration: Declaration<P, N>,
): Method {
  const { outcomes } = declaration;
  return { ...declaration, outcomes: typeof outcomes === 'function' ? outcomes : () => outcomes } as Method;
}
