// The modifiers that touch their dice, as each dialect writes them.
import { Fault } from '../errors.ts';
import {
  literal,
  literalValue,
  type Comparator,
  type Condition,
  type Counting,
  type Explosion,
  type Expression,
  type Modifier,
  type Reroll,
  type Selection,
} from '../syntax.ts';
import { proseSelection } from './prose.ts';
import type { Scanner } from './scanner.ts';

type Tabletop = 'roll20' | 'foundry';

/** Reads a whole number, a name, or a sum of them in brackets, if one stands right here. */
export type QuantityReader = () => Expression | undefined;

export interface Modified {
  readonly rerolls: readonly Reroll[];
  readonly modifiers: readonly Modifier[];
  readonly counting: Counting | undefined;
}

const SIGN = /[<>]=?|[=≤≥]/y;
/** In plain dice, these make an x a times sign. */
const TIMES = /[xX]\s*(?:[\d(]|[dD][\d%])|x[A-Z][A-Z_]+(?![\w<>=])/y;

export const comparatorOf = (sign: string): Comparator =>
  sign === '≥' ? '>=' : sign === '≤' ? '<=' : (sign as Comparator);

class ModifierReader {
  readonly #modifiers: Modifier[] = [];
  #counting: Counting | undefined;

  constructor(
    private readonly scanner: Scanner,
    private readonly quantity: QuantityReader,
    private readonly topFace: Expression,
  ) {}

  read(): Modified {
    const { scanner } = this;
    for (let from = scanner.at; this.#next(from); from = scanner.at);
    const [all, counting] = [this.#modifiers, this.#counting];
    if (scanner.dialect !== 'roll20') return { rerolls: [], modifiers: all, counting };
    const ofKind = <K extends Modifier['kind']>(kind: K): Extract<Modifier, { kind: K }>[] =>
      all.filter((modifier): modifier is Extract<Modifier, { kind: K }> => modifier.kind === kind);
    const [rerolls, explosions, selections] = [ofKind('reroll'), ofKind('explosion'), ofKind('selection')];
    // One reroll of dice that are thrown only once is what the other dialects mean too.
    return rerolls.length === 1 && explosions.length === 0
      ? { rerolls: [], modifiers: [...rerolls, ...selections], counting }
      : { rerolls, modifiers: [...explosions, ...selections], counting };
  }

  #next(from: number): boolean {
    const { scanner } = this;
    const prose = scanner.isPlain ? proseSelection(scanner) : undefined;
    if (prose) return this.#add(prose, from);
    return (
      (scanner.dialect !== 'roll20' && this.#foundry(from)) ||
      (scanner.dialect !== 'foundry' && this.#roll20(from)) ||
      this.#selection(from) ||
      this.#bareReroll(from)
    );
  }

  #foundry(from: number): boolean {
    const { scanner } = this;
    if (scanner.touching(/rr/iy)) return this.#reroll('foundry', false, from);
    if (scanner.touching(/xo/iy)) return this.#explosion('foundry', 'once', from);
    if (!(scanner.isPlain && scanner.sees(TIMES)) && scanner.touching(/x/iy))
      return this.#explosion('foundry', 'further', from);
    if (scanner.touching(/cs/iy)) return this.#successes(this.#condition('foundry', from, this.topFace));
    if (scanner.touching(/df/iy)) return this.#failures('foundry', from);
    const [end] = scanner.touching(/min|max/iy) ?? [];
    if (!end) return false;
    const to = this.quantity();
    if (!to) throw scanner.expected(`a number after ${end}`);
    return this.#add({ kind: 'limit', end: end.toLowerCase() as 'min', to }, from);
  }

  #roll20(from: number): boolean {
    const { scanner } = this;
    if (scanner.touching(/ro/iy)) return this.#reroll('roll20', true, from);
    if (scanner.touching(/!!/y)) return this.#explosion('roll20', 'compounding', from);
    if (scanner.touching(/!p/iy)) return this.#explosion('roll20', 'penetrating', from);
    if (scanner.touching(/!/y)) return this.#explosion('roll20', 'further', from);
    if (scanner.touching(/f(?![a-z]{2})/iy)) return this.#failures('roll20', from);
    return (
      !scanner.isPlain && scanner.sees(SIGN) !== undefined && this.#successes(this.#condition('roll20', from))
    );
  }

  #selection(from: number): boolean {
    const [, letter, end] = this.scanner.touching(/([kd])([hl]?)/iy) ?? [];
    if (!letter) return false;
    const action = letter.toLowerCase() === 'k' ? 'keep' : 'drop';
    const isHighest = end ? end.toLowerCase() === 'h' : action === 'keep';
    const count = this.quantity() ?? literal(1);
    const selection: Selection = { kind: 'selection', action, end: isHighest ? 'highest' : 'lowest', count };
    return this.#add(selection, from);
  }

  #bareReroll(from: number): boolean {
    const { scanner } = this;
    if (!scanner.touching(/r(?![er])/iy)) return false;
    if (scanner.dialect !== 'plain')
      return this.#reroll(scanner.dialect, scanner.dialect === 'foundry', from);
    throw new Fault(
      'r means two things. Write ro to roll again once, or rr to go on until it is not so.',
      scanner.since(from),
    );
  }

  #reroll(tabletop: Tabletop, isOnce: boolean, from: number): true {
    return this.#add({ kind: 'reroll', on: this.#condition(tabletop, from, literal(1)), isOnce }, from);
  }

  #explosion(tabletop: Tabletop, style: Explosion['style'], from: number): true {
    const on = this.#condition(tabletop, from, this.topFace);
    if (this.#modifiers.some(({ kind }) => kind === 'explosion'))
      throw new Fault('these dice already explode, and can do so in only one way.', on.span, '');
    return this.#add({ kind: 'explosion', on, style }, from);
  }

  #successes(successes: Condition): true {
    if (this.#counting) throw new Fault('these dice already count their successes.', successes.span, '');
    this.#counting = { successes };
    return true;
  }

  #failures(tabletop: Tabletop, from: number): true {
    const failures = this.#condition(tabletop, from);
    if (!this.#counting || this.#counting.failures) {
      const example = tabletop === 'roll20' ? '10d10>7f1' : '10d10cs>=7df=1';
      throw new Fault(`failures come once, after a count of successes: ${example}.`, failures.span);
    }
    this.#counting = { ...this.#counting, failures, failureWins: tabletop === 'foundry' };
    return true;
  }

  #add(modifier: Modifier, from: number): true {
    // Keeping goes by faces, so it is the same on either side of a count.
    if (this.#counting && modifier.kind !== 'selection' && this.scanner.dialect !== 'roll20')
      throw new Fault('this has to come before the count of successes.', this.scanner.since(from));
    this.#modifiers.push(modifier);
    return true;
  }

  #condition(tabletop: Tabletop, from: number, usual?: Expression): Condition {
    const { scanner } = this;
    const [sign] = scanner.touching(SIGN) ?? [];
    if (sign) scanner.skipSpaces();
    const [negative] = (sign && scanner.touching(/-\d+/y)) || [];
    const than = negative ? literal(Number(negative)) : (this.quantity() ?? (sign ? undefined : usual));
    if (!than) throw scanner.expected('a number to hold each die against');
    const [written, span, number] = [comparatorOf(sign ?? '='), scanner.since(from), literalValue(than)];
    if (written !== '>' && written !== '<') return { comparator: written, than, span };
    if (tabletop === 'roll20') return { comparator: `${written}=`, than, span };
    return number === undefined
      ? { comparator: written, than, span }
      : { comparator: `${written}=`, than: literal(number + (written === '>' ? 1 : -1)), span };
  }
}

/** `topFace` is what explodes, and what counts, where no condition is written. */
export function readModifiers(scanner: Scanner, quantity: QuantityReader, topFace: Expression): Modified {
  return new ModifierReader(scanner, quantity, topFace).read();
}
