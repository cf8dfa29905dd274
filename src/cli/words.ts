// From the words of a command line to values such as a library call is given.
import type { Input } from '../method/index.ts';
import { valuesFromWords } from '../questions/declare/command-words.ts';
import type { Files, Options } from '../questions/declare/option.ts';

export const files: Files = {
  readFile: async (path, limit) => (await import('./files.ts')).readBytes(path, limit),
  workIn: async (path) => (await import('./studies.ts')).loadStudy(path),
};

export const readWords = (options: Options, typed: Input): Promise<Input> =>
  valuesFromWords(options, typed, files);
