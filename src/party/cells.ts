// From a file or pasted text to rows of cells.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { InputError } from '../dice/index.ts';
import { oneLine } from '../method/index.ts';
import { LARGEST_PARTY_BYTES } from './party.ts';

/** Only a workbook's cells are numbers, and those have lost any per cent sign that they were shown with. */
export type Cell = string | number;
export type Rows = readonly (readonly Cell[])[];

const LARGEST_UNPACKED_BYTES = 30_000_000;
const MOST_CELLS = 500_000;

export const looksNumeric = (cell: Cell): boolean =>
  /^[-+−]?\s*[.,]?\d[\d\s.,%/+−-]*(e[-+]\d+)?$/i.test(String(cell));

export function checkSize(bytes: number): void {
  if (bytes > LARGEST_PARTY_BYTES)
    throw new InputError(`A party file can be at most ${LARGEST_PARTY_BYTES / 1e6} MB.`);
}

const tooManyCells = (): InputError =>
  new InputError(`A party sheet can span at most ${MOST_CELLS} cells. Copy the party to a sheet of its own.`);

/** Splits at whichever separator sets the most numbers apart: a title row throws the usual guess off. */
export function splitText(text: string): Rows {
  const lines = text.replace(/\r\n?/g, '\n');
  if ((lines.match(/[\t,;|\n]/g)?.length ?? 0) > MOST_CELLS) throw tooManyCells();
  const readings = ['\t', ';', ',', '|'].map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(lines.replace(/(?<=^|[\t,;|]) +(?=")/gm, ''), {
      delimiter,
      newline: '\n',
    });
    const rows = data.map((row) => row.map(oneLine));
    return {
      rows,
      errors,
      numbers: rows.flat().filter(looksNumeric).length,
      splits: rows.filter(({ length }) => length > 1).length,
    };
  });
  const { rows, errors } = readings.reduce((best, next) =>
    (next.numbers - best.numbers || next.splits - best.splits) > 0 ? next : best,
  );
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed)
    throw new InputError(`Row ${(unclosed.row ?? 0) + 1} opens a quotation mark that is never closed.`);
  return rows;
}

/** A small file can put one cell a million rows down. */
function checkSpan(sheet: string): void {
  let [columns, rows] = [0, 0];
  for (const [, letters, digits] of sheet.matchAll(/\br="([A-Z]+)(\d+)"/g)) {
    columns = Math.max(
      columns,
      Array.from(letters!).reduce((place, letter) => place * 26 + letter.charCodeAt(0) - 64, 0),
    );
    rows = Math.max(rows, Number(digits));
  }
  if (columns * rows > 4 * MOST_CELLS) throw tooManyCells();
}

/** Holds a workbook to the limits, and marks error cells such as #REF! as text, since the reader takes them for blanks. */
function prepared(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((unpacked += originalSize) > LARGEST_UNPACKED_BYTES) throw tooManyCells();
      return true;
    },
  });
  for (const name of Object.keys(parts).filter((part) => part.includes('worksheets/'))) {
    const sheet = strFromU8(parts[name]!);
    checkSpan(sheet);
    parts[name] = strToU8(sheet.replaceAll(' t="e"', ' t="str"'));
  }
  return new Uint8Array(zipSync(parts, { level: 0 }));
}

export interface NamedRows {
  readonly name: string;
  readonly rows: Rows;
}

export async function readWorkbook(bytes: Uint8Array): Promise<NamedRows[]> {
  const { default: readXlsx } = await import('read-excel-file/universal');
  try {
    const sheets = await readXlsx(prepared(bytes).buffer);
    const cell = (value: unknown): Cell =>
      typeof value === 'number'
        ? value
        : value instanceof Date
          ? `the date ${value.toISOString().slice(0, 10)}`
          : oneLine(String((value as string | null) ?? ''));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cell)) }));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('This is not an XLSX workbook that can be read. Save it again as XLSX or CSV.');
  }
}
