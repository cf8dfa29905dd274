/** Something the user asked for cannot be done. The message says what would be right, and needs no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}
