import { InputError } from '../dice/index.ts';

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      'This file is not UTF-8 text. Save it again as UTF-8 (in a spreadsheet: “CSV UTF-8”).',
    );
  }
}
