// From the words of a command line to values such as a library call is given.
import type { Input } from '../method/index.ts';
import type { Options, Shell } from '../questions/declare/option.ts';

export async function valuesFromWords(options: Options, typed: Input): Promise<Input> {
  const values: Record<string, unknown> = Object.fromEntries(
    Object.entries(typed).filter(([, value]) => value !== undefined),
  );
  const shell: Shell = {
    values,
    readFile: async (path, limit) => (await import('./files.ts')).readBytes(path, limit),
    workIn: async (path) => (await import('./studies.ts')).loadStudy(path),
  };
  for (const [name, { words }] of Object.entries(options))
    if (name in values && words && words.read) values[name] = await words.read(values[name] as never, shell);
  return values;
}
