import { InputError } from '../dice/index.ts';

export interface Span {
  readonly from: number;
  readonly to: number;
}

export const TOO_DEEP =
  'this program is nested too deeply to run. Use fewer levels of brackets, calls or dice.';

/** A fault in a program, thrown where it is noticed. Whatever is running the nearest piece of source gives it its place. */
export class Fault extends Error {
  span: Span | undefined;

  constructor(message: string, span?: Span) {
    super(message);
    this.span = span;
  }
}

/** A fault with its place in the program's text. */
export class ProgramError extends InputError {
  readonly line: number;
  readonly column: number;

  constructor(
    source: string,
    readonly span: Span,
    readonly reason: string,
  ) {
    const lines = source.slice(0, span.from).split(/\r\n?|\n/);
    const column = lines.at(-1)!.length + 1;
    super(`Line ${lines.length}, column ${column}: ${reason}`, { span, reason });
    this.line = lines.length;
    this.column = column;
  }
}
