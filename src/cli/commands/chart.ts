import type { Chart } from '../../report/slice.ts';
import { InputError } from '../../dice/index.ts';
import { deliver } from '../deliver.ts';
import { typedTable, type Options } from './table.ts';

export async function run(
  id: string,
  words: string[],
  options: Options & { kind?: Chart['kind'] },
): Promise<void> {
  const chart = await typedTable(
    id,
    words,
    options.kind === 'stack' ? { ...options, outcomes: 'all' } : options,
  );
  if (options.kind === 'stack' && chart.kind !== 'stack')
    throw new InputError('A stack shows the outcomes over one swept parameter, with no simulation.');
  const format = options.format ?? (options.out === undefined ? 'svg' : undefined);
  await deliver({ ...options, format }, { charts: () => [{ ...chart, kind: options.kind ?? chart.kind }] });
}
