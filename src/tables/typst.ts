import type { Cell, Table } from './table.ts';

/** Typst reads no markup inside a string. */
const string = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

export function typst({ title, subtitle, over, headings, rows, notes }: Table): string {
  const bold = headings.map(({ text }) => `strong(${string(text)})`).join(', ');
  const line = (cells: readonly Cell[]): string =>
    `      ${cells.map(({ text }) => string(text)).join(', ')},`;
  const lines = [
    '#{',
    '  show figure: set block(breakable: true)',
    '  set figure.caption(position: top)',
    '  figure(',
    `    caption: ${string(title)},`,
    '    table(',
    `      columns: ${headings.length},`,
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
    '    ),',
    '  )',
    ...[subtitle, ...notes]
      .filter(Boolean)
      .map((note) => `  align(center, text(size: 0.85em, ${string(note)}))`),
    '}',
  ];
  return `${lines.join('\n')}\n`;
}
