import type { MethodRef } from '../../analysis/catalogue.ts';
import { comparisonCharts, type LayoutOptions } from '../../analysis/compare-charts.ts';
import { compare, type Series } from '../../analysis/compare.ts';
import { games } from '../../systems/index.ts';
import { readGroups } from '../arguments.ts';
import { laddersOf, type LadderOption } from '../ladders.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';

export function run(words: string[], options: OutputOptions & LayoutOptions & LadderOption): Promise<void> {
  const named = readGroups(words).map(({ name, assignments: { label, ...params } }): Series => ({
    method: name,
    params,
    label,
  }));
  const series = named.length > 0 ? named : games.map(({ id }) => id);
  return deliver(options, comparisonReport(series, { ...options, ladders: laddersOf(options) }));
}

export function comparisonReport(series: readonly (MethodRef | Series)[], options: LayoutOptions): Report {
  const charts = comparisonCharts(series, options);
  const isOverlay = (options.layout ?? 'overlay') === 'overlay';
  return { result: { ...compare(series, options), ...(!isOverlay && { charts }) }, charts: () => charts };
}
