// A text of dice is one roll to a line. A semicolon ends a line too, for a shell's sake.
import { InputError, orMessage } from '../dice/index.ts';
import { DIALECT_NAMES, DIALECTS, listOf, type Dialect } from '../method/index.ts';
import { Fault, NotationError } from './errors.ts';
import { NOTATION_LIMITS } from './limits.ts';
import { parse } from './read/parse.ts';
import { meaningOf, variablesIn, type Expression } from './syntax.ts';

/** One way to read a line, and the dialects that read it so. */
export interface Parsed {
  readonly dialects: readonly Dialect[];
  readonly expression: Expression;
}

export function orFault<T>(work: () => T): T | Fault {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** Each different meaning once. Where there is none, the fault of the dialect that read furthest. */
export function meanings(line: string, dialects: readonly Dialect[] = DIALECTS): Parsed[] | Fault {
  const [found, faults] = [new Map<string, Parsed>(), [] as Fault[]];
  for (const dialect of dialects) {
    const expression = orFault(() => parse(line, dialect));
    if (expression instanceof Fault) faults.push(expression);
    else {
      const meaning = meaningOf(expression);
      found.set(meaning, { dialects: [...(found.get(meaning)?.dialects ?? []), dialect], expression });
    }
  }
  return found.size > 0
    ? [...found.values()]
    : faults.reduce((best, next) => (next.reached >= best.reached ? next : best));
}

export class Line {
  constructor(
    private readonly whole: string,
    private readonly start: number,
    readonly text: string,
    /** Default: all of them. */
    readonly dialect: Dialect | undefined,
  ) {}

  /** Throws where no dialect reads it. */
  parsed(): Parsed[] {
    const found = meanings(this.text, this.dialect && [this.dialect]);
    if (!(found instanceof Fault)) return found;
    const elsewhere = meanings(this.text);
    if (elsewhere instanceof Fault) throw this.errorFor(found);
    const names = listOf(
      elsewhere.flatMap(({ dialects }) => dialects.map((one) => DIALECT_NAMES[one])),
      'or',
    );
    throw this.errorFor(
      new Fault(`${found.message} This line can be read as ${names}.`, found.span, found.mend),
    );
  }

  /** Gives a fault of the work its place in the whole text. */
  placing<T>(work: () => T): T {
    const done = orFault(work);
    if (done instanceof Fault) throw this.errorFor(done);
    return done;
  }

  errorFor(fault: Fault): NotationError {
    const { whole, start, text } = this;
    const [from, to] = [fault.span.from, Math.min(fault.span.to, text.length)];
    const mended = this.#mended(text, fault);
    const suggestion = mended && whole.slice(0, start) + mended + whole.slice(start + text.length);
    return new NotationError(whole, { from: start + from, to: start + to }, fault.message, suggestion);
  }

  /** Each mend may bring the next fault to light. Nothing is offered unless they all have one. */
  #mended(text: string, { span, mend }: Fault, left = 8): string | undefined {
    if (mend === undefined || left === 0) return undefined;
    const lines = (text.slice(0, span.from) + mend + text.slice(span.to)).split('\n').map((line) => {
      const found = meanings(line.trim(), this.dialect && [this.dialect]);
      return found instanceof Fault ? this.#mended(line.trim(), found, left - 1) : line.trim();
    });
    return lines.includes(undefined) ? undefined : lines.join('\n');
  }
}

export function linesOf(text: string, dialect?: Dialect): Line[] {
  const { lines: most, characters } = NOTATION_LIMITS;
  const lines: Line[] = [];
  for (const { 0: found, index } of text.matchAll(/[^\s;][^\r\n;]*/g)) {
    if (lines.length === most) throw new InputError(`At most ${most} rolls can be compared at once.`);
    if (found.length > characters) throw new InputError(`A roll can have at most ${characters} characters.`);
    lines.push(new Line(text, index, found.trimEnd(), dialect));
  }
  return lines;
}

/** Every reading of every line. One that is half typed has none yet. */
export function expressionsIn(text: string, dialect?: Dialect): Expression[] {
  const lines = orMessage(() => linesOf(text, dialect));
  return (typeof lines === 'string' ? [] : lines).flatMap((line) => {
    const found = meanings(line.text, dialect && [dialect]);
    return found instanceof Fault ? [] : found.map(({ expression }) => expression);
  });
}

export const namesIn = (text: string, dialect?: Dialect): string[] => [
  ...new Set(expressionsIn(text, dialect).flatMap(variablesIn)),
];
