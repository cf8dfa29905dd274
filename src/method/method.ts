import { capitalise, numeral } from '../base/index.ts';
import type { Roll } from '../dice/index.ts';
import type { LadderedParameter } from './ladders.ts';
import type { Luck } from './luck.ts';
import type { Measured, Outcome, OutcomeName } from './outcomes.ts';
import type { Parameters, Params, ParamsOf } from './parameters.ts';
import type { Rule } from './rules.ts';
import type { System } from './system.ts';
import { valueLabel } from './value-words.ts';
import type { WorkingLine } from './working.ts';

/** One way that a game resolves a check. Everything that Oddsmith shows of it comes from here. */
export interface Method<P = Params, N extends OutcomeName = OutcomeName> {
  /** `system/name`, such as `mythras/opposed`. */
  readonly id: string;
  /** What picks it among its game's methods. Default: the last part of its id. */
  readonly name?: string;
  /** What messages call it, where its id means nothing to users. Default: its id. */
  readonly calledBy?: string;
  readonly title: string;
  readonly system: System;
  /** The rule in one sentence. */
  readonly summary: string;
  readonly parameters: Parameters;
  /** Values that exercise the mechanic. The page opens on them and the benchmark runs them. */
  readonly example: Partial<P>;
  /** Best first. */
  outcomes(params: P): readonly Outcome<N>[];
  readonly rules: readonly Rule<P>[];
  readonly skill?: LadderedParameter | undefined;
  readonly difficulty?: LadderedParameter | undefined;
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
  /** One that is only close to the rule says so in its `accuracy`. */
  roll(params: P): Roll<N>;
  /** The names of the numbers that it reports beside its outcome, such as damage. Default: none. */
  readonly amounts?: readonly string[];
  /** Its outcome together with some of those. Default: the outcome is a number, and is itself the amount. */
  measured?(params: P, amounts: readonly string[]): Roll<Measured<N>>;
  /** One amount alone, where that is less work or more exact. Default: read off `measured`. */
  amount?(params: P, name: string): Roll<number>;
  /** What a point of luck buys on this roll, where some of its amounts may matter too. Default: the whole roll again. */
  luck?(params: P, amounts: readonly string[]): Luck<unknown, N>;
  /** It has odds but no dice to throw, so it cannot be simulated. Default false. */
  readonly exactOnly?: boolean;
  working(params: P): readonly WorkingLine[];
}

/** A method, before `defineSystem` gives it its game. */
export type MethodDefinition = Omit<Method, 'system'>;

type Declaration<P extends Parameters, N extends OutcomeName> = Omit<
  Method<NoInfer<ParamsOf<P>>, NoInfer<N>>,
  'system' | 'parameters' | 'outcomes'
> & {
  parameters: P;
  outcomes: readonly Outcome<N>[] | ((params: ParamsOf<P>) => readonly Outcome<N>[]);
};

/** Types a rule by its own parameters and outcomes, so that a misspelt one does not compile. */
export function defineMethod<P extends Parameters, N extends OutcomeName>(
  declaration: Declaration<P, N>,
): MethodDefinition {
  const { outcomes } = declaration;
  return {
    ...declaration,
    outcomes: typeof outcomes === 'function' ? outcomes : () => outcomes,
  } as MethodDefinition;
}

export const measuredRoll = (method: Method, params: Params, amounts: readonly string[]): Roll<Measured> =>
  (amounts.length > 0 && method.measured?.(params, amounts)) ||
  method.roll(params).map((outcome): Measured => [outcome, ...amounts.map(() => outcome)]);

/** Whether a party's skill ratings fit a method, as they do not where it rolls an attribute or a level. */
export function takesRatings({ skill, group, system }: Method): boolean {
  return skill !== undefined && (group !== undefined || skill.parameter === system.check.skill?.parameter);
}

/** In a contest, the name of the other side's value: `opponentAttribute` for `attribute`. */
export const forOpponent = (name: string): string => `opponent${capitalise(name)}`;

/** A party's rating as its sheet would have it: "65", or "d8" where the skill is one of some choices. */
export function ratingLabel({ check }: System, rating: number): string {
  const parameter = check.skill && check.parameters[check.skill.parameter];
  return parameter?.type === 'choice' ? valueLabel(parameter, rating) : numeral(rating);
}
