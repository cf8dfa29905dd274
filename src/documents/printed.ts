// A worked-out document as it is printed, whatever the format: its numbers, its numbered captions, and its rules.
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { oneLine } from '../base/index.ts';
import { isUnmarked, SOURCES } from '../method/index.ts';
import { figureText, warningText } from '../report/captions.ts';
import { formatFor } from '../report/numbers.ts';
import { reworded, rewordedSentences } from '../report/rewording.ts';
import type { Chart, Slice } from '../report/slice.ts';
import { tableOf, type Table } from '../tables/table.ts';
import type { Filling } from './commands.ts';
import type { LineMessage } from './faults.ts';
import type { Command } from './read/find-commands.ts';
import { nodesOf, startOf } from './read/nodes.ts';
import type { Style } from './settings.ts';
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
  | {
      readonly kind: 'number';
      readonly text: string;
      readonly value: number | undefined;
      /** Follows the text, and leads to its warning. Empty where it has none. */
      readonly mark: string;
    }
  | { readonly kind: 'exhibits'; readonly exhibits: readonly Exhibit[] }
  | { readonly kind: 'fault'; readonly fault: LineMessage }
);

export interface PrintedDocument extends WorkedDocument {
  /** By where its command starts. */
  readonly printed: ReadonlyMap<number, Printed>;
  /** The warnings of figures in sentences, each after its mark, by the block that they stand under. */
  readonly notesUnder: ReadonlyMap<RootContent, readonly string[]>;
  /** That of the front matter, unless the text starts with the same heading. */
  readonly heading: string | undefined;
  /** Undefined where there are none, or they are not wanted. */
  readonly rules:
    | {
        readonly heading: string;
        readonly games: readonly { readonly title: string; readonly texts: readonly string[] }[];
      }
    | undefined;
}

function numberText({ figure, slice, style, warnings }: Filling & { kind: 'number' }): string {
  if (typeof figure === 'string') return oneLine(reworded(figure, style.words));
  const worded = figureText(
    figure,
    { ...style, ...formatFor({ ...slice, cells: [[figure]] }, style) },
    slice.unit,
  );
  // Without a warning, an approximate figure is right to every digit that is printed.
  const isInDoubt = figure.isApproximate && warnings.length > 0;
  return isInDoubt && /^[\d−+]/.test(worded) ? `≈${worded}` : worded;
}

function rulesOf({ fillings, settings: { hasRules, style } }: WorkedDocument): PrintedDocument['rules'] {
  const worded = (text: string): string => oneLine(reworded(text, style.words));
  const games = new Map<string, Set<string>>();
  for (const { game, source, text } of fillings.flatMap((filling) =>
    isFault(filling) ? [] : filling.rules,
  )) {
    const rule = oneLine(rewordedSentences(text, style.words));
    const marked = rule && rule + (isUnmarked(source) ? '' : ` (${worded(SOURCES[source].label)})`);
    if (marked) games.set(game, (games.get(game) ?? new Set<string>()).add(marked));
  }
  if (!hasRules || games.size === 0) return undefined;
  return {
    heading: worded('Rules assumed'),
    games: [...games].map(([title, texts]) => ({ title: worded(title), texts: [...texts] })),
  };
}

const MARKS = ['†', '‡', '§', '¶'];

/** After the last mark they are doubled, as printers do. */
const markFor = (index: number): string =>
  MARKS[index % MARKS.length]!.repeat(1 + Math.floor(index / MARKS.length));

/** `marks` is by where a command starts. Within a block, figures with the same warning share one. */
function markedWarnings({ source, fillings }: WorkedDocument): Pick<PrintedDocument, 'notesUnder'> & {
  readonly marks: ReadonlyMap<number, string>;
} {
  const warningAt = new Map<number, string>();
  for (const [i, filling] of fillings.entries()) {
    if (isFault(filling) || filling.kind !== 'number' || filling.warnings.length === 0) continue;
    const worded = filling.warnings.map((text) => warningText(text, filling.style));
    warningAt.set(source.commands[i]!.start, oneLine(worded.join(' ')));
  }
  const marks = new Map<number, string>();
  const notesUnder = new Map<RootContent, string[]>();
  const blocks = source.tree.children.flatMap((node): RootContent[] =>
    node.type === 'footnoteDefinition' ? node.children : [node],
  );
  for (const block of blocks) {
    const starts = nodesOf(block)
      .filter((node) => node.type === 'inlineCode')
      .map(startOf)
      .filter((start) => warningAt.has(start));
    if (starts.length === 0) continue;
    const warnings = [...new Set(starts.map((start) => warningAt.get(start)!))];
    for (const start of starts) marks.set(start, markFor(warnings.indexOf(warningAt.get(start)!)));
    notesUnder.set(
      block,
      warnings.map((warning, i) => `${markFor(i)} ${warning}`),
    );
  }
  return { marks, notesUnder };
}

function headingOf({ source, settings: { title } }: WorkedDocument): string | undefined {
  const first = source.tree.children.find((node) => node.type !== 'html');
  return first?.type === 'heading' && toString(first) === title ? undefined : title;
}

export function asPrinted(worked: WorkedDocument): PrintedDocument {
  const { marks, notesUnder } = markedWarnings(worked);
  const counts = { table: 0, figure: 0 };
  const printed = worked.source.commands.map((command, i): Printed => {
    const filling = worked.fillings[i]!;
    if (isFault(filling)) return { command, kind: 'fault', fault: filling };
    if (filling.kind === 'number') {
      const value = typeof filling.figure === 'string' ? undefined : filling.figure.probability;
      return {
        command,
        kind: 'number',
        text: numberText(filling),
        value,
        mark: marks.get(command.start) ?? '',
      };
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
    notesUnder,
    heading: headingOf(worked),
    rules: rulesOf(worked),
  };
}

/** "Table 2. Chance of success by skill". */
export const captionOf = ({ label, table }: Exhibit): string =>
  [`${label}.`, table.title].filter(Boolean).join(' ');
