/** Something the user asked for cannot be done. The message says what would be right, and needs no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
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
