import { SOURCES, type RuleSource } from '../method/index.ts';
import { dim, wrapped } from './terminal.ts';

const MARK_WIDTH = 13;

export function ruleLines(rules: readonly { source: RuleSource; text: string }[]): string[] {
  return rules.map(
    ({ source, text }) => dim(SOURCES[source].label.padEnd(MARK_WIDTH)) + wrapped(text, MARK_WIDTH),
  );
}
