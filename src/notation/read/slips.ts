// Says what would be right, where a line stops making sense.
import { Fault } from '../errors.ts';
import type { Scanner } from './scanner.ts';

const A_VALUE = 'dice such as 2d6, a number, or a name in capitals';

/** For a place where dice, a number or a name had to come. */
export function valueMissing(scanner: Scanner): Fault {
  const { text } = scanner;
  const from = scanner.skipSpaces();
  const dangling = /\s*(?:[-+*/×÷,]|[<>=]=?)\s*$/.exec(text);
  if (from === text.length && dangling?.index)
    return new Fault(`expected ${A_VALUE} after this.`, { from: dangling.index, to: from }, '');
  const [, count] = scanner.touching(/([A-Z][A-Z_]*?)(?=[dD][\d%])/y) ?? [];
  if (count && count.length > 1)
    return new Fault('a name needs brackets to be a number of dice.', scanner.since(from), `(${count})`);
  scanner.at = from;
  if (scanner.touching(/d(?![a-z])/iy)) return scanner.expected('the number of sides, as in d6');
  const [word] = scanner.touching(/[a-z_]+(?![\w(]|\s+\w)/iy) ?? [];
  if (!word) return scanner.expected(A_VALUE);
  const mend = word.length > 1 ? word.toUpperCase() : undefined;
  return new Fault('a name is two or more capitals, such as SKILL.', scanner.since(from), mend);
}

const SLIPS: readonly {
  readonly pattern: RegExp;
  readonly reason: string;
  readonly mend?: (found: string) => string;
}[] = [
  {
    pattern: /(?<=\d)\s+(?:[kd][hl]\d*|[kd]\d+(?<!d\d+)|!+|(?:rr|ro|cs|min|max)(?=[\d<>=]))(?![a-z])/iy,
    reason: 'a modifier touches its dice, with no space before it.',
    mend: (found) => found.trim(),
  },
  { pattern: /(?<=(?<![a-z\d])\d+)[kw](?=\d)/iy, reason: 'dice are written with a d.', mend: () => 'd' },
  { pattern: /(?<=\d)d(?![a-z\d])/iy, reason: 'expected the number of sides after this, as in 2d6.' },
  {
    pattern: /\s*,?\s*re-?roll(?:ing)?\b/iy,
    reason: 'say how often. 2d6ro1 rolls each 1 again once, and 2d6rr1 goes on until it is something else.',
  },
  {
    pattern: /\s*(?:explod(?:e|es|ing))\s*$/iy,
    reason: 'exploding dice are written with !.',
    mend: () => '!',
  },
  { pattern: /\s*\)/y, reason: 'this closes no bracket.' },
  {
    pattern: /\s*,(?=\s*\d*d[\d%])/iy,
    reason: 'to compare rolls, give each a line of its own.',
    mend: () => '\n',
  },
];

/** For text that is left over where `expected` had to come. `closer` would mend a line that just ends there. */
export function strayText(scanner: Scanner, expected: string, closer?: string): Fault {
  const from = scanner.text.slice(0, scanner.at).trimEnd().length;
  scanner.at = from;
  for (const { pattern, reason, mend } of SLIPS) {
    const [found] = scanner.touching(pattern) ?? [];
    if (found) return new Fault(reason, scanner.since(from), mend?.(found));
  }
  return scanner.expected(expected, scanner.skipSpaces() === scanner.text.length ? closer : undefined);
}
