// Reads a game's expressions one by one, and remembers where each stands, so that any fault can name its place.
import { Fault, hintFor, orFault, quoted, TextError } from '../base/index.ts';
import { plainMinus, type DialectLine, type Game, type Written } from '../method/index.ts';
import { meaningsOrAdvice, mended } from '../notation/meanings.ts';
import { nameIn, NO_NAMES, UnknownName, type Names, type PlacedSpan } from '../notation/names.ts';
import { hasDice, literal, replaced, within, type Expression } from '../notation/syntax.ts';
import { GameError, type GameFault, type Place } from './faults.ts';

/** Stands in for an expression that has a fault, so that the rest can still be checked. */
const UNREAD = literal(0);

/** The reader calls itself for each bracket, and for each sign in a row. */
const MAX_NESTING = 100;

export function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const character of text) {
    depth += Number('({['.includes(character)) - Number(')}]'.includes(character));
    if (depth > MAX_NESTING) return true;
  }
  return new RegExp(`(?:[-+]\\s*){${MAX_NESTING + 1}}`).test(plainMinus(text));
}

export class Texts {
  readonly faults: GameFault[] = [];
  readonly #places: Place[] = [];

  constructor(private readonly game: Game) {}

  refuse(place: Place, reason: string): void {
    this.faults.push({ place, reason });
  }

  /** The number that the spans of this text will carry. */
  indexFor(place: Place): number {
    return this.#places.push(place) - 1;
  }

  expression(place: Place, written: Written, names: Names): Expression {
    return this.#read(place, String(written), 'plain', { ...names, textIndex: this.indexFor(place) });
  }

  /** `what` is such as "a when". */
  withoutDice(place: Place, written: Written, names: Names, what: string): Expression {
    const expression = this.expression(place, written, names);
    if (hasDice(expression))
      this.refuse(place, `${what} throws no dice. Give them a line of their own, and use its name here.`);
    return expression;
  }

  inDialect(place: Place, { dice, dialect }: DialectLine, names: Names): Expression {
    const textIndex = this.indexFor(place);
    return this.withNames(
      this.#read(place, dice.trim().replace(/;$/, ''), dialect, { ...NO_NAMES, textIndex }),
      place,
      names,
    );
  }

  /** Each variable of another language becomes the game's value or line of that name. */
  withNames(expression: Expression, place: Place, names: Names): Expression {
    const changes = new Map<Expression, Expression>();
    for (const part of within(expression)) {
      if (part.kind !== 'variable') continue;
      const known = nameIn(names, part.name);
      const hint = hintFor(
        part.name,
        names.known.map(({ name }) => name),
      ).page;
      if (known)
        changes.set(part, {
          kind: known.kind === 'value' ? 'variable' : 'line',
          name: known.name,
          span: part.span,
        });
      else
        this.faults.push({
          place,
          reason: `there is no value or earlier line called ${quoted(part.name)}.${hint}`,
          unknown: part.name,
        });
    }
    return replaced(expression, changes);
  }

  #read(place: Place, text: string, dialect: DialectLine['dialect'], names: Names): Expression {
    if (text.trim() === '' || isTooDeep(text)) {
      this.refuse(
        place,
        text.trim() ? `brackets and signs can be at most ${MAX_NESTING} deep.` : 'it is empty.',
      );
      return UNREAD;
    }
    const found = meaningsOrAdvice(text, dialect, names);
    if (!(found instanceof Fault)) return found[0]!.expression;
    const { from, to } = found.span;
    const unknown = found instanceof UnknownName ? text.slice(from, to) : undefined;
    const suggestion = mended(text, found, dialect, names);
    this.faults.push({
      place,
      reason: found.message,
      span: { from, to: Math.min(to, text.length) },
      suggestion,
      unknown,
    });
    return UNREAD;
  }

  /** Gives a fault of the work its place. One that names no text belongs to `whole`. */
  placing<T>(whole: Place, work: () => T): T {
    const done = orFault(work);
    if (!(done instanceof Fault)) return done;
    const { from, to, textIndex } = done.span as PlacedSpan;
    const fault =
      textIndex === undefined ? { place: whole } : { place: this.#places[textIndex]!, span: { from, to } };
    throw new GameError(this.game, [{ ...fault, reason: done.message }]);
  }
}

/** Turns a program's error into a fault of its text. */
export function asFaultOf<T>(textIndex: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TextError)) throw error;
    const span: PlacedSpan = { ...error.span, textIndex };
    throw new Fault(`at line ${error.line}, column ${error.column} of its program, ${error.reason}`, span);
  }
}
