import type { TableFormat } from '../report/formats.ts';
import type { Slice } from '../report/slice.ts';
import { csv } from './csv.ts';
import { html } from './html.ts';
import { json } from './json.ts';
import { latex } from './latex.ts';
import { homebrewery, markdown } from './markdown.ts';
import { tableOf, type Table, type TableStyle } from './table.ts';
import { typst } from './typst.ts';

type Writer = (tables: readonly Table[]) => string | Promise<Uint8Array>;

const oneAfterAnother =
  (write: (table: Table) => string): Writer =>
  (tables) =>
    tables.map(write).join('\n');

const WRITERS: Record<TableFormat, Writer> = {
  markdown: oneAfterAnother(markdown),
  homebrewery: oneAfterAnother(homebrewery),
  latex: oneAfterAnother(latex),
  typst: oneAfterAnother(typst),
  html,
  csv,
  json,
  xlsx: async (tables) => (await import('./xlsx.ts')).xlsx(tables),
};

/** Text, or for XLSX, bytes. */
export async function writeTables(
  slices: readonly Slice[],
  format: TableFormat,
  style: TableStyle = {},
): Promise<string | Uint8Array> {
  return WRITERS[format](slices.map((slice) => tableOf(slice, style)));
}
