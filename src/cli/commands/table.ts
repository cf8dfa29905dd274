import type { MethodRef } from '../../catalogue/catalogue.ts';
import type { Chart } from '../../report/slice.ts';
import { tableChart, type TableOptions } from '../../analysis/table.ts';
import { InputError } from '../../dice/index.ts';
import type { Input } from '../../method/index.ts';
import { createPool } from '../../worker-clients/pool.ts';
import { readAssignments, readCount } from '../arguments.ts';
import { deliver, type OutputOptions } from '../deliver.ts';
import { methodNamed } from '../methods.ts';
import { withProgress } from '../progress.ts';

export interface Options extends OutputOptions {
  readonly outcomes?: string | undefined;
  readonly trials?: string;
  readonly seed?: string;
}

export function tableInTerminal(method: MethodRef, terms: Input, options: TableOptions): Promise<Chart> {
  return withProgress((report) => tableChart(createPool(), method, terms, options, report));
}

export async function typedTable(
  id: string,
  words: readonly string[],
  { outcomes, trials, seed }: Options,
): Promise<Chart> {
  if (seed !== undefined && trials === undefined) throw new InputError('--seed goes with --trials.');
  return tableInTerminal(await methodNamed(id), readAssignments(words), {
    outcomes,
    trials: readCount('trials', trials),
    seed: readCount('seed', seed),
  });
}

export async function run(id: string, words: string[], options: Options): Promise<void> {
  const chart = await typedTable(id, words, options);
  await deliver(options, { charts: () => [chart] });
}
