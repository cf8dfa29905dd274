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
} as const;

export type RuleSource = keyof typeof SOURCES;

export interface Rule<P = Params> {
  readonly source: RuleSource;
  readonly text: string;
  /** Whether it bears on these values. Default: always. */
  when?(params: P): boolean;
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
