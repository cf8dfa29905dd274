export type FrontEnd = 'library' | 'cli' | 'page';

/** Words as each front end has them: `need`, `--need`, “Who must succeed”. */
export type Phrase = Readonly<Record<FrontEnd, string>>;

/** Something the user asked for cannot be done. The message says what would be right, and needs no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
  /** `message` is the library's wording. */
  declare readonly phrase: Phrase;
  /** Plain data that helps a page to show the fault, or to offer a way round it. */
  readonly details: object | undefined;

  constructor(message: string | Phrase, details?: object) {
    const phrase = typeof message === 'string' ? { library: message, cli: message, page: message } : message;
    super(phrase.library);
    this.details = details;
    // Hidden, so that a logged error does not say everything four times.
    Object.defineProperty(this, 'phrase', { value: phrase });
  }
}

/** The work's result, or the message of the bad input that stopped it. */
export function orMessage<T>(work: () => T): T | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
