import type { Cell, Table } from './table.ts';

const COMMANDS: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '−': '$-$',
  '≤': '$\\le$',
  '≥': '$\\ge$',
  '\u00a0': '~',
  '\u202f': '\\,',
};

/** Braces keep [ and * from being read as part of the line break before them, and -- from joining into a dash. */
function escaped(text: string): string {
  return text.replace(
    /[&%$#_{}]|[[\]*]|([-,'])(?=\1)|[\\~^<>|`−≤≥\u00a0\u202f]/g,
    (mark) => COMMANDS[mark] ?? ('&%$#_{}'.includes(mark) ? `\\${mark}` : `{${mark}}`),
  );
}

/** Any more rows than this may not fit on a page, which a float must. */
const ROWS_IN_A_FLOAT = 36;

export function latex({ title, subtitle, over, headings, rows, notes }: Table): string {
  const line = (cells: readonly Cell[]): string =>
    `${cells.map(({ text }) => escaped(text)).join(' & ')} \\\\`;
  const columns = `{l${'r'.repeat(headings.length - 1)}}`;
  const caption = `\\caption{${escaped(title)}}`;
  const head = [
    '\\toprule',
    ...(over
      ? [
          `& \\multicolumn{${headings.length - 1}}{c}{${escaped(over)}} \\\\`,
          `\\cmidrule(l){2-${headings.length}}`,
        ]
      : []),
    line(headings),
    '\\midrule',
  ];
  const remarks = [subtitle, ...notes].filter(Boolean).map(escaped).join('\\par ');
  const foot = remarks ? [`\\par\\smallskip{\\footnotesize ${remarks}\\par}`] : [];
  const lines =
    rows.length > ROWS_IN_A_FLOAT
      ? [
          '% Needs \\usepackage{booktabs,longtable}',
          `\\begin{longtable}${columns}`,
          `${caption} \\\\`,
          ...head,
          '\\endfirsthead',
          ...head,
          '\\endhead',
          ...rows.map(line),
          '\\bottomrule',
          '\\end{longtable}',
          ...foot,
        ]
      : [
          '% Needs \\usepackage{booktabs}',
          '\\begin{table}[htbp]',
          '\\centering',
          caption,
          '\\smallskip',
          `\\begin{tabular}${columns}`,
          ...head,
          ...rows.map(line),
          '\\bottomrule',
          '\\end{tabular}',
          ...foot,
          '\\end{table}',
        ];
  return `${lines.join('\n')}\n`;
}
