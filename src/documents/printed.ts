// A worked-out document as it is printed, whatever the format: its numbers, its numbered captions, and its rules.
import { oneLine, SOURCES } from '../method/index.ts';
import { formatFor, formatNumber } from '../report/numbers.ts';
import { reworded, rewordedSentences } from '../report/rewording.ts';
import type { Chart, Slice } from '../report/slice.ts';
import { tableOf, type Table } from '../tables/table.ts';
import type { Filling } from './commands.ts';
import type { Fault, Style } from './settings.ts';
import type { Command } from './source.ts';
import { isFault, type WorkedDocument } from './work-out.ts';

/** A table or a figure. */
export interface Exhibit {
  /** "Table 2". */
  readonly label: string;
  readonly number: number;
  /** Before any rewording. */
  readonly slice: Slice;
  /** Also a figure's captions and numbers. */
  readonly table: Table;
  /** Set for a figure. */
  readonly figure: { readonly chart: Chart; readonly style: Style } | undefined;
}

export type Printed = { readonly command: Command } & (
  | { readonly kind: 'number'; readonly text: string; readonly value: number | undefined }
  | { readonly kind: 'exhibits'; readonly exhibits: readonly Exhibit[] }
  | { readonly kind: 'fault'; readonly fault: Fault }
);

export interface PrintedDocument extends WorkedDocument {
  /** By where its command starts. */
  readonly printed: ReadonlyMap<number, Printed>;
  /** Undefined where there are none, or they are not wanted. */
  readonly rules:
    | {
        readonly heading: string;
        readonly games: readonly { readonly title: string; readonly texts: readonly string[] }[];
      }
    | undefined;
}

function numberText({ figure, slice, style }: Filling & { kind: 'number' }): string {
  if (typeof figure === 'string') return oneLine(reworded(figure, style.words));
  const text = formatNumber(figure, formatFor({ ...slice, cells: [[figure]] }, style), slice.unit);
  return style.style === 'one-in' ? reworded(text, style.words) : text;
}

function rulesOf({ fillings, settings: { hasRules, style } }: WorkedDocument): PrintedDocument['rules'] {
  const worded = (text: string): string => oneLine(reworded(text, style.words));
  const games = new Map<string, Set<string>>();
  for (const { game, source, text } of fillings.flatMap((filling) =>
    isFault(filling) ? [] : filling.rules,
  )) {
    const rule = oneLine(rewordedSentences(text, style.words));
    const marked = rule && rule + (source === 'text' ? '' : ` (${worded(SOURCES[source].label)})`);
    if (marked) games.set(game, (games.get(game) ?? new Set<string>()).add(marked));
  }
  if (!hasRules || games.size === 0) return undefined;
  return {
    heading: worded('Rules assumed'),
    games: [...games].map(([title, texts]) => ({ title: worded(title), texts: [...texts] })),
  };
}

export function asPrinted(worked: WorkedDocument): PrintedDocument {
  const counts = { table: 0, figure: 0 };
  const printed = worked.source.commands.map((command, i): Printed => {
    const filling = worked.fillings[i]!;
    if (isFault(filling)) return { command, kind: 'fault', fault: filling };
    if (filling.kind === 'number') {
      const value = typeof filling.figure === 'string' ? undefined : filling.figure.probability;
      return { command, kind: 'number', text: numberText(filling), value };
    }
    const { kind, charts, style } = filling;
    const exhibits = charts.map((chart) => ({
      number: ++counts[kind],
      label: `${reworded(kind === 'table' ? 'Table' : 'Figure', style.words)} ${counts[kind]}`,
      slice: chart.slice,
      table: tableOf(chart.slice, style),
      figure: kind === 'figure' ? { chart, style } : undefined,
    }));
    return { command, kind: 'exhibits', exhibits };
  });
  return {
    ...worked,
    printed: new Map(printed.map((one) => [one.command.start, one])),
    rules: rulesOf(worked),
  };
}

/** "Table 2. Chance of success by skill". */
export const captionOf = ({ label, table }: Exhibit): string =>
  [`${label}.`, table.title].filter(Boolean).join(' ');
