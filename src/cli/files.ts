import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../dice/index.ts';

function explained(verb: string, path: string, error: unknown): unknown {
  const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return reason ? new InputError(`Cannot ${verb} ${path}: ${reason}.`) : error;
}

/** A file's bytes, or with `-` those of standard input. Reading stops as soon as they pass `limit`. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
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
  await writeFile(path, content).catch((error: unknown) => Promise.reject(explained('write', path, error)));
  console.error(`Wrote ${path}`);
}
