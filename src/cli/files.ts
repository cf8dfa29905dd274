import { createReadStream } from 'node:fs';
import { realpath, writeFile } from 'node:fs/promises';
import { getSystemErrorMap, stripVTControlCharacters } from 'node:util';
import { InputError } from '../dice/index.ts';

function explained(verb: string, path: string, error: unknown): unknown {
  const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return reason ? new InputError(`Cannot ${verb} ${path}: ${reason}.`) : error;
}

/** The files that this command has read, which it must not then write over. */
const inputs = new Set<string>();

/** A file's bytes, or with `-` those of standard input. Reading stops as soon as they pass `limit`. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== '-') inputs.add(await realpath(path).catch(() => path));
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk as Buffer);
      if ((size += (chunk as Buffer).length) > limit)
        throw new InputError(`${path} is too large: the limit is ${limit / 1000} kB.`);
    }
  } catch (error) {
    throw explained('read', path, error);
  }
  return Buffer.concat(chunks);
}

export async function writeOut(path: string, content: string | Uint8Array): Promise<void> {
  if (inputs.has(await realpath(path).catch(() => '')))
    throw new InputError(`${path} is what was read. Give --out another name.`);
  await writeFile(path, typeof content === 'string' ? stripVTControlCharacters(content) : content).catch(
    (error: unknown) => Promise.reject(explained('write', path, error)),
  );
  console.error(`Wrote ${path}`);
}
