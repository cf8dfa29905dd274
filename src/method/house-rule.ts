// The numbers that tables change in a game's rules, and a named set of such changes.
import type { Parameters, Params } from './parameters.ts';
import type { Rule } from './rules.ts';

export interface HouseRule {
  readonly name: string;
  /** Values for some of the game's rule options. */
  readonly options: Params;
}

/** By game. */
export type HouseRules = Readonly<Record<string, HouseRule>>;

/** Marks parameters as part of the game's rules, and not of one roll, so that a house rule can set them. */
export function asRuleOptions<P extends Parameters>(parameters: P): P {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, one]) => [name, { ...one, advanced: true, isRuleOption: true }]),
  ) as unknown as P;
}

/** A rule that bears wherever one of these options is not as published. */
export function whenChanged(options: Parameters, text: string): Rule<object> {
  return {
    source: 'house',
    text,
    when: (params) =>
      Object.entries(options).some(([name, parameter]) => (params as Params)[name] !== parameter.default),
  };
}
