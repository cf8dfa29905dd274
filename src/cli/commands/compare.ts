import type { MethodRef } from '../../catalogue/catalogue.ts';
import { comparisonCharts, type LayoutOptions } from '../../analysis/compare-charts.ts';
import { compare, type Series } from '../../analysis/compare.ts';
import { InputError } from '../../dice/index.ts';
import { games } from '../../systems/index.ts';
import { readGroups } from '../arguments.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { laddersOf, type LadderOption } from '../ladders.ts';
import { methodNamed } from '../methods.ts';

export async function run(
  words: string[],
  options: OutputOptions & LayoutOptions & LadderOption,
): Promise<void> {
  const isByDifficulty = options.by?.toLowerCase() === 'difficulty';
  if (options.skill && !isByDifficulty) throw new InputError('--skill goes with --by difficulty.');
  if (options.difficulty && isByDifficulty) throw new InputError('--difficulty goes with --by skill.');
  if (options.baseline && options.layout?.toLowerCase() !== 'difference')
    throw new InputError('--baseline goes with --layout difference.');
  const named = await Promise.all(
    readGroups(words).map(async ({ name, assignments: { label, ...params } }): Promise<Series> => ({
      method: await methodNamed(name),
      params,
      label,
    })),
  );
  const series = named.length > 0 ? named : games.map(({ id }) => id);
  return deliver(options, comparisonReport(series, { ...options, ladders: laddersOf(options) }));
}

export function comparisonReport(series: readonly (MethodRef | Series)[], options: LayoutOptions): Report {
  const charts = comparisonCharts(series, options);
  const isOverlay = (options.layout ?? 'overlay') === 'overlay';
  return {
    result: () => ({ ...compare(series, options), ...(!isOverlay && { charts }) }),
    charts: () => charts,
  };
}
