import { formatNumber, type NumberFormat } from '../report/numbers.ts';
import type { Slice } from '../report/slice.ts';
import { oneLine } from '../method/index.ts';
import { flatHeadings, tableOf } from '../tables/table.ts';
import { bar, bold, columns, dim, wrapped } from './terminal.ts';

/** A slice as paragraphs for the terminal. A single column of chances gets bars. */
export function sliceText(slice: Slice, numbers: NumberFormat = {}): string[][] {
  const { title, subtitle, rows, cells, details, unit, notes = [] } = slice;
  const hasBars = unit === 'chance' && slice.columns.values.length === 1;
  const tallest = cells.reduce((most, [figure]) => Math.max(most, figure?.probability ?? 0), 0) || 1;
  const body = cells.map((figures, row) => [
    oneLine(rows.labels[row]!),
    ...figures.map((figure) => (figure ? formatNumber(figure, numbers, unit) : '—')),
    ...(hasBars ? [bar((figures[0]?.probability ?? 0) / tallest)] : []),
    ...(details && slice.columns.name === 'figure' ? [dim(details[row]![0]!)] : []),
  ]);
  const heading = flatHeadings(tableOf({ ...slice, cells: [] })).map(({ text }) => dim(text));
  const align = `l${'r'.repeat(slice.columns.values.length)}l`;
  return [
    [bold(oneLine(title)), oneLine(subtitle)].filter(Boolean),
    columns([body[0]!.map((_, i) => heading[i] ?? ''), ...body], align),
    notes.map((note) => wrapped(note)),
  ];
}
