// A slice set out for print: what every format writes, in its own syntax.
import { formatFor, formatNumber, type NumberFormat } from '../report/numbers.ts';
import { captioned } from '../report/captions.ts';
import type { Slice } from '../report/slice.ts';
import type { Chance } from '../dice/index.ts';
import { midSentence } from '../method/index.ts';

export interface TableStyle extends NumberFormat {
  /** Add a footnote with the rules that the figures assume. Default false. */
  readonly footnote?: boolean | undefined;
}

export interface Cell {
  readonly text: string;
  /** A heading's number, where it is one. */
  readonly number?: number;
  readonly figure?: Chance;
}

export interface Table {
  readonly slice: Slice;
  readonly style: TableStyle;
  readonly title: string;
  readonly subtitle: string;
  /** What the columns' headings are values of, where that needs saying: "Opponent". */
  readonly over: string | undefined;
  /** The rows' label first. */
  readonly headings: readonly Cell[];
  /** Each row's heading first. */
  readonly rows: readonly (readonly Cell[])[];
  readonly notes: readonly string[];
}

export function tableOf(source: Slice, style: TableStyle = {}): Table {
  const slice = captioned(source, style.footnote);
  const { rows, columns, cells, unit } = slice;
  const numbers = formatFor(slice, style);
  const heading = ({ values, labels, spacing }: Slice['rows'], i: number): Cell => ({
    text: labels[i]!,
    ...(spacing && { number: Number(values[i]) }),
  });
  return {
    slice,
    style,
    title: slice.title,
    subtitle: slice.subtitle,
    over: columns.tones || columns.name === 'series' ? undefined : columns.label || undefined,
    headings: [{ text: rows.label }, ...columns.labels.map((_, i) => heading(columns, i))],
    rows: cells.map((figures, i) => [
      heading(rows, i),
      ...figures.map((figure): Cell =>
        figure ? { text: formatNumber(figure, numbers, unit), figure } : { text: '—' },
      ),
    ]),
    notes: slice.notes ?? [],
  };
}

/** The headings for a format that has one row of them: the corner then names both axes. */
export function flatHeadings({ headings, over }: Table): Cell[] {
  return over
    ? [{ text: `${headings[0]!.text} / ${midSentence(over)}` }, ...headings.slice(1)]
    : [...headings];
}
