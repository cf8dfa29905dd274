// Every command that has figures hands them over here, to be printed or saved in the format asked for.
import { extname } from 'node:path';
import { FIGURE_FORMATS, TABLE_FORMATS, type FigureFormat, type TableFormat } from '../report/formats.ts';
import { readNumberFormat, type NumberFormat } from '../report/numbers.ts';
import { captioned, named, type Chart } from '../report/slice.ts';
import { readWidth } from '../report/width.ts';
import { InputError } from '../dice/index.ts';
import { oneLine, pickName, quoted, listOf } from '../method/index.ts';
import { sliceText } from './slices.ts';
import { paragraphsText } from './terminal.ts';

export interface OutputOptions {
  readonly format?: string | undefined;
  readonly out?: string | undefined;
  readonly title?: string | undefined;
  readonly numbers?: string | undefined;
  readonly digits?: string | number | undefined;
  readonly locale?: string | undefined;
  readonly footnote?: boolean | undefined;
  readonly width?: string | undefined;
  readonly print?: boolean | undefined;
}

export interface Report {
  /** What the library returns, for `--format json`. Default: the charts' tables. */
  readonly result?: () => unknown;
  readonly charts: () => readonly Chart[];
  /** Paragraphs of lines for the terminal. Default: the charts' tables. */
  readonly text?: (numbers: NumberFormat) => readonly (readonly string[])[];
}

type Format = 'text' | TableFormat | FigureFormat;

const FORMATS: Readonly<Record<Format, { extensions: readonly string[] }>> = {
  text: { extensions: ['txt'] },
  ...TABLE_FORMATS,
  ...FIGURE_FORMATS,
};
const NAMES = Object.keys(FORMATS) as Format[];

const byExtension = (extension: string): Format | undefined =>
  NAMES.find((name) => FORMATS[name].extensions.includes(extension.toLowerCase()));

function formatOf({ format, out }: OutputOptions): Format {
  const chosen =
    format === undefined
      ? byExtension(out === undefined ? 'txt' : extname(out).slice(1))
      : (byExtension(format) ?? pickName(format, NAMES, 'format'));
  if (!chosen) {
    const endings = NAMES.map((name) => `.${FORMATS[name].extensions[0]}`);
    throw new InputError(
      `The name ${quoted(out)} does not say its format. End it in ${listOf(endings, 'or')}, or add --format.`,
    );
  }
  if ((chosen === 'xlsx' || chosen === 'png') && out === undefined && process.stdout.isTTY) {
    throw new InputError(`${chosen.toUpperCase()} cannot be shown in a terminal. Add --out odds.${chosen}.`);
  }
  return chosen;
}

const numbersOf = ({ numbers, digits, locale }: OutputOptions): NumberFormat =>
  readNumberFormat({ style: numbers, digits, locale });

/** Refuses what could not be delivered before the work is done, not after it. */
export async function checkOutput(options: OutputOptions): Promise<void> {
  formatOf(options);
  numbersOf(options);
  readWidth(options.width);
  if (options.out !== undefined) await (await import('./files.ts')).reserveOut(options.out);
}

async function render(format: Format, options: OutputOptions, report: Report): Promise<string | Uint8Array> {
  const numbers = numbersOf(options);
  const style = { ...numbers, footnote: options.footnote };
  if (format === 'json' && report.result) return `${JSON.stringify(report.result(), null, 2)}\n`;
  if (format === 'text' && report.text)
    return paragraphsText([options.title ? [oneLine(options.title)] : [], ...report.text(numbers)]);

  const charts = report
    .charts()
    .map((chart, i) => (i === 0 ? { ...chart, slice: named(chart.slice, options.title) } : chart));
  if (format === 'text')
    return paragraphsText(
      charts.flatMap(({ slice }) => sliceText(captioned(slice, options.footnote), numbers)),
    );
  if (charts.length === 0)
    throw new InputError('This result has no table or chart. Use --format text or json.');
  if (format === 'svg' || format === 'png') {
    return (await import('./figures.ts')).writeFigure(charts, format, {
      ...style,
      width: options.width,
      palette: options.print ? 'print' : 'light',
    });
  }
  // Plain CSV has no place for notes, and some of them are warnings.
  if (format === 'csv' && !options.footnote)
    for (const { slice } of charts) slice.notes?.forEach((note) => console.error(note));
  return (await import('../tables/write.ts')).writeTables(
    charts.map(({ slice }) => slice),
    format,
    style,
  );
}

export async function deliver(options: OutputOptions, report: Report): Promise<void> {
  const content = await render(formatOf(options), options, report);
  if (options.out === undefined) process.stdout.write(content);
  else await (await import('./files.ts')).writeOut(options.out, content);
}
