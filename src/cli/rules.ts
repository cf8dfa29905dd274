import { SOURCES, type Source } from '../method/index.ts';
import { dim, wrapped } from './terminal.ts';

const MARK_WIDTH = 13;

export function ruleLines(rules: readonly { source: Source; text: string }[]): string[] {
  return rules.map(
    ({ source, text }) => dim(SOURCES[source].label.padEnd(MARK_WIDTH)) + wrapped(text, MARK_WIDTH),
  );
}
