import type { Params } from './parameters.ts';

export const SOURCES = {
  text: { label: 'Game text', meaning: 'stated in the game’s skills chapter' },
  publisher: {
    label: 'Publisher',
    meaning: 'from the published rules, where that chapter is silent or abridged',
  },
  'second-hand': { label: 'Second-hand', meaning: 'seen only in a fan summary or a virtual-tabletop module' },
  ruling: { label: 'Ruling', meaning: 'no source says, so this is our choice' },
  house: { label: 'House rule', meaning: 'a variant that you have turned on' },
  lines: { label: 'As written', meaning: 'the lines of a game of your own that states no rules in words' },
} as const;

export type RuleSource = keyof typeof SOURCES;

/** A rule from any other source is printed with its mark. */
export const isUnmarked = (source: RuleSource): boolean => source === 'text' || source === 'lines';

export interface Rule<P = Params> {
  readonly source: RuleSource;
  /** As published. */
  readonly text: string;
  /** Where options can change it: its text for these values. One that differs from `text` is a house rule. */
  textFor?(params: P): string;
  /** Whether it bears on these values. Default: always. */
  when?(params: P): boolean;
}

export const bearsOn = (rule: Rule, params: Params): boolean => rule.when?.(params) ?? true;

/** The rule in each form that it takes among these sets of values. */
export function formsOf(rule: Rule, cases: readonly Params[]): Rule[] {
  if (!rule.textFor) return cases.some((params) => bearsOn(rule, params)) ? [rule] : [];
  const texts = new Set(
    cases.filter((params) => bearsOn(rule, params)).map((params) => rule.textFor!(params)),
  );
  return [...texts].map((text) => (text === rule.text ? rule : { source: 'house', text }));
}

/** A rule that some figures assume. */
export interface StatedRule extends Pick<Rule, 'source' | 'text'> {
  /** Its game's title. */
  readonly game: string;
  readonly isHouseRuled?: true;
}

export function statedRules(
  { title, isHouseRuled }: { title: string; isHouseRuled?: true },
  rules: readonly Rule[],
): StatedRule[] {
  return rules.map(({ source, text }) => ({
    game: title,
    source,
    text,
    ...(isHouseRuled && { isHouseRuled }),
  }));
}
