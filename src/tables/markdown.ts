import { partsOf, type Page } from './parts.ts';
import { flatHeadings, type Table } from './table.ts';

/** Escapes only what could start markup, so that the source stays readable. */
export function escaped(text: string): string {
  return text
    .replace(/[\\`*_[\]|#~$]|<(?=[a-z/!?])|&(?=#?\w+;)|@|:(?=\/\/|\w+:)|(?<=www)\./gi, '\\$&')
    .replace(
      /^(\d+)([.)] )|^([-+>=](?!\d))/,
      (_, number = '', stop?: string, mark?: string) => `${number}\\${stop ?? mark}`,
    );
}

export function pipeTable(table: Table, escape: (text: string) => string): string {
  const lines = [flatHeadings(table), ...table.rows].map((cells) => cells.map(({ text }) => escape(text)));
  const widths = lines[0]!.map((_, column) =>
    lines.reduce((most, cells) => Math.max(most, cells[column]!.length), 3),
  );
  const [head, ...body] = lines.map((cells) =>
    cells.map((text, i) => (i ? text.padStart(widths[i]!) : text.padEnd(widths[i]!))),
  );
  const rule = widths.map((width, i) => (i ? ':'.padStart(width, '-') : ':'.padEnd(width, '-')));
  return [head!, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const paragraphs = (blocks: readonly string[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;

export function markdown(table: Table): string {
  return paragraphs([
    `### ${escaped(table.title)}`,
    escaped(table.subtitle),
    pipeTable(table, escaped),
    ...table.notes.map(escaped),
  ]);
}

/** Homebrewery rewrites braces, carets, colons, dollars and quotes before Markdown sees any backslash. */
export function asEntities(text: string): string {
  return text.replace(
    /[\\`*_[\]|#~$&{}^@"']|([-.])(?=\1)|<(?!\d)|:(?! )|(?<=www)\.|^[-+>=](?!\d)|(?<=^\d+)[.)](?= )/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
}

/** Any more columns than this need the page's whole width. */
const COLUMNS_IN_ONE = 6;

/** The width of both columns of its page, in its tables' type. */
const BREW_PAGE: Page = { width: 490, fontSize: 9, padding: 4 };

export function homebrewery(table: Table): string {
  const parts = partsOf(table, BREW_PAGE).map((part) => pipeTable({ ...table, ...part }, asEntities));
  const italic = (text: string): string => text && `*${asEntities(text)}*`;
  const body = paragraphs([
    `##### ${asEntities(table.title)}\n${parts.join('\n\n')}`,
    ...[table.subtitle, ...table.notes].map(italic),
  ]);
  return table.headings.length > COLUMNS_IN_ONE ? `{{wide\n${body}}}\n` : body;
}
