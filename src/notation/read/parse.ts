// Reads one line of dice, in one dialect.
import { quoted, type Dialect } from '../../method/index.ts';
import { Fault } from '../errors.ts';
import {
  hasDice,
  literal,
  literalValue,
  type Arithmetic,
  type Dice,
  type Expression,
  type FunctionName,
  type Selection,
} from '../syntax.ts';
import { comparatorOf, readModifiers } from './modifiers.ts';
import { advantageEnd, leadingSelection, proseSelection, withAdvantage, withSelection } from './prose.ts';
import { Scanner } from './scanner.ts';
import { strayText, valueMissing } from './slips.ts';

const VARIABLE = /(?!DF\b)[A-Z][A-Z_]+(?!\w)/y;
const DIE = /d(?=\s*[\d%(]|f)/iy;
const COMMAND = /\/(?:gm)?r(?:oll)?\b|roll\s+(?=[\d({]|d[\d%f]|best|highest|lowest|worst)/iy;
/** A tabletop prints these beside the dice, and they change nothing. */
const LABEL = /\[(?!\[)[^[\]]*\]/y;

const OPERATORS = {
  plain: { sum: /[+-]|(?:plus|minus)\b/iy, product: /[*/×÷]|times\b|x(?![a-z]{2}|\s*[-+])|x(?=[A-Z_]{2})/iy },
  tabletop: { sum: /[+-]/y, product: /[*/]/y },
};
const SPELT: Readonly<Record<string, Arithmetic['operator']>> = {
  plus: '+',
  minus: '-',
  times: '*',
  x: '*',
  '×': '*',
  '÷': '/',
};

class Parser {
  readonly #inBrackets = new WeakSet<Expression>();

  constructor(private readonly scanner: Scanner) {}

  line(): Expression {
    const { scanner } = this;
    const long = /\d{13,}/.exec(scanner.text);
    if (long)
      throw new Fault('a number may have at most 12 digits.', {
        from: long.index,
        to: long.index + long[0].length,
      });
    scanner.next(COMMAND);
    const expression = this.#comparison();
    if (scanner.skipSpaces() < scanner.text.length) throw strayText(scanner, 'an operator such as +');
    return expression;
  }

  #comparison(): Expression {
    const { scanner } = this;
    const left = this.#sum();
    const [sign] = (scanner.isPlain && scanner.next(/[<>=]=?|[≤≥]|(?:versus|vs)(?![a-z]{2})\.?/iy)) || [];
    if (!sign) return left;
    const comparator = /^v/i.test(sign) ? 'vs' : comparatorOf(sign.replace('==', '='));
    return this.#withWords({ kind: 'comparison', comparator, left, right: this.#sum(true) });
  }

  /** Words after a target that has no dice are for the whole comparison. */
  #sum(isTarget = false): Expression {
    const after = (soFar: Expression): Expression =>
      isTarget && !hasDice(soFar) ? soFar : this.#withWords(soFar);
    return this.#chain('sum', () => this.#chain('product', () => this.#signed()), after);
  }

  #chain(
    rank: 'sum' | 'product',
    operand: () => Expression,
    after = (soFar: Expression): Expression => soFar,
  ): Expression {
    const { scanner } = this;
    const pattern = OPERATORS[scanner.isPlain ? 'plain' : 'tabletop'][rank];
    let left = after(operand());
    for (let match; (match = scanner.next(pattern));) {
      const operator = SPELT[match[0].toLowerCase()] ?? (match[0] as Arithmetic['operator']);
      const right = operand();
      left = after({ kind: 'arithmetic', operator, left, right, span: scanner.since(match.index) });
    }
    return left;
  }

  #withWords(expression: Expression): Expression {
    const { scanner } = this;
    if (!scanner.isPlain) return expression;
    const from = scanner.at + scanner.sees(/\s*/y)![0].length;
    const [selection, end] = [proseSelection(scanner), advantageEnd(scanner)];
    const selected = selection ? withSelection(expression, selection, scanner.since(from)) : expression;
    return end ? withAdvantage(selected, end, this.#inBrackets.has(selected), scanner.since(from)) : selected;
  }

  #signed(): Expression {
    const [sign] = this.scanner.next(/[+-]/y) ?? [];
    if (sign)
      return sign === '+' ? this.#signed() : { kind: 'function', name: 'negate', operand: this.#signed() };
    const operand = this.#operand();
    this.scanner.next(LABEL);
    return operand;
  }

  #operand(): Expression {
    const { scanner } = this;
    const from = scanner.skipSpaces();
    const [, name] = scanner.touching(/(floor|ceil|round|abs)\s*(?=\()/iy) ?? [];
    if (name)
      return { kind: 'function', name: name.toLowerCase() as FunctionName, operand: this.#brackets()! };
    if (scanner.touching(/\{/y)) return this.#group(from);
    const selection = scanner.isPlain ? leadingSelection(scanner) : undefined;
    if (selection) return this.#selected(selection, from);
    const variable = this.#variable();
    if (variable) return variable;
    const [digits] = scanner.touching(/\d*\.\d+|\d+/y) ?? [];
    const value: Expression | undefined = digits ? { kind: 'number', digits } : this.#brackets();
    if (scanner.next(DIE)) return this.#dice(value ?? literal(1), from);
    if (!value) throw valueMissing(scanner);
    return value;
  }

  #variable(): Expression | undefined {
    const from = this.scanner.at;
    const [name] = this.scanner.touching(VARIABLE) ?? [];
    return name ? { kind: 'variable', name, span: this.scanner.since(from) } : undefined;
  }

  /** Roll20's [[ and ]] are brackets too. */
  #brackets(): Expression | undefined {
    const { scanner } = this;
    const [opener] = scanner.touching(/\(|\[\[/y) ?? [];
    if (!opener) return undefined;
    const inside = this.#comparison();
    if (!scanner.next(opener === '(' ? /\)/y : /\]\]/y))
      throw strayText(scanner, opener === '(' ? '“)”' : '“]]”', opener === '(' ? ')' : ']]');
    this.#inBrackets.add(inside);
    return inside;
  }

  #quantity(): Expression | undefined {
    const { scanner } = this;
    const from = scanner.at;
    const [digits] = scanner.touching(/\d+/y) ?? [];
    // After a letter, a name could not be told from more modifiers.
    const isAfterSign = !/[a-z!]/i.test(scanner.text[from - 1]!);
    const quantity = digits
      ? literal(Number(digits))
      : (this.#brackets() ?? (isAfterSign ? this.#variable() : undefined));
    if (quantity && hasDice(quantity))
      throw new Fault('this has to be a number or a name, with no dice.', scanner.since(from));
    return quantity;
  }

  #dice(count: Expression, from: number): Dice {
    const { scanner } = this;
    scanner.skipSpaces();
    const [special] = scanner.touching(/[%f]/iy) ?? [];
    const sides = special ? (special === '%' ? literal(100) : 'fate') : this.#quantity()!;
    const modified = readModifiers(scanner, () => this.#quantity(), sides === 'fate' ? literal(1) : sides);
    const dice: Dice = { kind: 'dice', count, sides, ...modified, span: scanner.since(from) };
    const [first] = dice.modifiers;
    if (
      first?.kind === 'selection' &&
      first.action === 'drop' &&
      literalValue(first.count)! >= literalValue(count)!
    )
      throw new Fault('this drops every die.', dice.span);
    return dice;
  }

  #group(from: number): Expression {
    const { scanner } = this;
    const members = [this.#comparison()];
    while (scanner.next(/,/y)) members.push(this.#comparison());
    if (!scanner.next(/\}/y)) throw strayText(scanner, '“,” or “}”', '}');
    const after = scanner.at;
    const { rerolls, modifiers, counting } = readModifiers(scanner, () => this.#quantity(), literal(1));
    const selections = modifiers.filter((modifier) => modifier.kind === 'selection');
    if (
      rerolls.length > 0 ||
      selections.length < modifiers.length ||
      /cs(?![\d<>=(])/i.test(scanner.text.slice(after, scanner.at))
    )
      throw new Fault(
        'totals in braces can only be kept, dropped, or counted against a number.',
        scanner.since(after),
      );
    // Roll20 looks at the dice of a lone member, and Foundry at its total.
    if (members.length === 1 && scanner.at > after)
      throw new Fault('braces choose among two totals or more, with commas between.', scanner.since(from));
    return { kind: 'group', members, selections, counting };
  }

  /** "best 3 of 4d6", or "highest of d6 and d8". */
  #selected(selection: Selection, from: number): Expression {
    const { scanner } = this;
    const members = [this.#operand()];
    while (scanner.next(/and\b/iy)) members.push(this.#operand());
    const [only] = members as [Expression];
    const span = scanner.since(from);
    if (
      members.length === 1 &&
      only.kind === 'dice' &&
      literalValue(only.count) === 1 &&
      only.modifiers.length === 0
    )
      throw new Fault('one die leaves nothing to choose. Write best of 2d20, or best of d6 and d8.', span);
    if (members.length === 1 && only.kind === 'dice')
      return { ...only, modifiers: [...only.modifiers, selection], span };
    if (members.length === 1) throw new Fault('expected dice to choose from, as in best 3 of 4d6.', span);
    const pool = members.find(
      (one) => one.kind === 'dice' && literalValue(one.count) !== 1 && !this.#inBrackets.has(one),
    );
    if (pool?.kind !== 'dice') return { kind: 'group', members, selections: [selection] };
    const written = scanner.text.slice(pool.span.from, pool.span.to);
    throw new Fault(
      `${quoted(written)} could be dice to choose from, or one total. For a total, write (${written}).`,
      pool.span,
    );
  }
}

/** Throws a `Fault` where the dialect refuses the line. */
export function parse(line: string, dialect: Dialect): Expression {
  const scanner = new Scanner(line, dialect);
  try {
    return new Parser(scanner).line();
  } catch (error) {
    if (error instanceof Fault) error.reached = scanner.at;
    throw error;
  }
}

/** The words that look like names, in a text that cannot be parsed. */
export const namesWritten = (text: string): string[] => [...new Set(text.match(new RegExp(VARIABLE, 'g')))];
