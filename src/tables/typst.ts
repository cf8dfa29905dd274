import { partsOf, type Page, type Part } from './parts.ts';
import type { Cell, Table } from './table.ts';

/** Typst's own A4 page and type. */
const PAGE: Page = { width: 450, fontSize: 11, padding: 10 };

/** Typst reads no markup inside a string, and breaks a long word only at a zero-width space. */
const string = (text: string): string =>
  `"${text.replace(/\S{25,}/gu, (word) => Array.from(word).join('\u200b')).replace(/["\\]/g, '\\$&')}"`;

function tableLines({ headings, rows, widths, wraps }: Part, over: string | undefined): string[] {
  const bold = headings.map(({ text }) => `strong(${string(text)})`).join(', ');
  const line = (cells: readonly Cell[]): string =>
    `      ${cells.map(({ text }) => string(text)).join(', ')},`;
  const columns = widths.map((width, i) =>
    wraps[i] ? `${((width + PAGE.padding) / PAGE.fontSize).toFixed(1)}em` : 'auto',
  );
  return [
    '    table(',
    `      columns: ${wraps.includes(true) ? `(${columns.join(', ')})` : headings.length},`,
    '      align: (x, _) => if x == 0 { left } else { right },',
    '      stroke: none,',
    '      table.header(',
    '        table.hline(),',
    ...(over
      ? [`        "", table.cell(colspan: ${headings.length - 1}, align: center, strong(${string(over)})),`]
      : []),
    `        ${bold},`,
    '        table.hline(stroke: 0.5pt),',
    '      ),',
    ...rows.map(line),
    '      table.hline(),',
    '    )',
  ];
}

export function typst(table: Table): string {
  const { title, subtitle, over, notes } = table;
  const lines = [
    '#{',
    '  show figure: set block(breakable: true)',
    '  set figure.caption(position: top)',
    `  figure(caption: ${string(title)}, kind: table, {`,
    ...partsOf(table, PAGE).flatMap((part) => tableLines(part, over)),
    '  })',
    ...[subtitle, ...notes]
      .filter(Boolean)
      .map((note) => `  align(center, text(size: 0.85em, ${string(note)}))`),
    '}',
  ];
  return `${lines.join('\n')}\n`;
}
