import { realNumber } from './real-numbers.ts';
import type { Table } from './table.ts';

/** One table as an object, and several as a list. */
export function json(tables: readonly Table[]): string {
  const documents = tables.map((table) => ({
    ...table.slice,
    cells: table.rows.map((cells) =>
      cells.slice(1).map(({ figure, text, isWords }) =>
        isWords
          ? { text }
          : figure
            ? {
                [table.slice.unit === 'number' ? 'value' : 'probability']: realNumber(table, figure),
                ...(figure.isApproximate ? { isApproximate: true } : { fraction: figure.fraction }),
                text,
              }
            : null,
      ),
    ),
  }));
  return `${JSON.stringify(documents.length === 1 ? documents[0] : documents, null, 2)}\n`;
}
