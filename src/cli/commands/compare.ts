import { comparisonCharts, type LayoutOptions } from '../../analysis/compare-charts.ts';
import { compare, type Series } from '../../analysis/compare.ts';
import { games } from '../../systems/index.ts';
import { readGroups } from '../arguments.ts';
import { laddersOf, type LadderOption } from '../ladders.ts';
import { sliceText } from '../slices.ts';
import { print, type FormatOption } from '../terminal.ts';

export function run(words: string[], options: FormatOption & LayoutOptions & LadderOption): void {
  const named = readGroups(words).map(({ name, assignments: { label, ...params } }): Series => ({
    method: name,
    params,
    label,
  }));
  const series = named.length > 0 ? named : games.map(({ id }) => id);
  const settings = { ...options, ladders: laddersOf(options) };
  const charts = comparisonCharts(series, settings);
  print(options, { ...compare(series, settings), ...(options.layout && { charts }) }, () =>
    charts.flatMap(({ slice }) => sliceText(slice)),
  );
}
