// A report's printout, as one page of HTML.
import { inlineText, lines, pieceText, type Block, type Inline, type Piece } from '../report/blocks.ts';
import { plainBlocks, type PlainBlock } from '../report/plain.ts';
import { escaped, htmlPage } from './html.ts';
import { flatHeadings, tableOf, type TableStyle } from './table.ts';

const STYLE = `@page { margin: 14mm }
body { max-width: 60em; margin: 1.5em auto; padding: 0 1em; color: #000; font: 9.5pt/1.3 system-ui, sans-serif }
@media print { body { margin: 0; padding: 0 } }
h1 { margin: 0; font: bold 20pt Georgia, serif }
div, table { margin: 0 0 0.9em }
p { margin: 0.15em 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
td { padding: 0.2em 0.9em 0.2em 0; border-bottom: 0.5pt solid #bbb; vertical-align: top }
td:first-child { min-width: 4.5em }
.r { text-align: right; white-space: nowrap }
small { color: #555; font-size: inherit }`;

function pieceHtml(piece: Piece): string {
  const html = escaped(pieceText(piece));
  if (typeof piece === 'string') return html;
  return 'faint' in piece ? `<small>${html}</small>` : `<b>${html}</b>`;
}

const inlineHtml = (inline: Inline): string => [inline].flat().map(pieceHtml).join('');

function rowsHtml(rows: readonly (readonly Inline[])[], align = 'l'): string {
  const cell = (inline: Inline, i: number): string =>
    `<td${(align[i] ?? align.at(-1)) === 'r' ? ' class="r"' : ''}>${inlineHtml(inline)}</td>`;
  return `<table>\n${rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('\n')}\n</table>`;
}

function blockHtml(block: PlainBlock, style: TableStyle): string {
  if (block.kind === 'columns') return rowsHtml(block.rows, block.align);
  if (block.kind === 'tagged')
    return rowsHtml(
      block.items.map(({ tag, text }) => [tag, text]),
      'rl',
    );
  if (block.kind === 'lines')
    return `<div>${block.lines
      .filter(Boolean)
      .map((line) => `<p>${inlineHtml(line)}</p>`)
      .join('\n')}</div>`;
  const table = tableOf(block.slice, style);
  const rows = [
    flatHeadings(table).map(({ text }) => ({ faint: text })),
    ...table.rows.map((cells) => cells.map(({ text }) => text)),
  ];
  return `${rowsHtml(rows, 'lr')}\n${blockHtml({ kind: 'lines', lines: table.notes }, style)}`;
}

export function printoutHtml(blocks: readonly Block[], style: TableStyle, customTitle?: string): string {
  const [first, ...rest] = plainBlocks(blocks);
  const [heading = '', ...under] = first?.kind === 'lines' ? first.lines : [];
  const title = customTitle?.trim() || inlineText(heading);
  const body = [lines(...under), ...rest]
    .map((block) => blockHtml(block, style))
    .filter((html) => html !== '<div></div>');
  return htmlPage('en', title, `<h1>${escaped(title)}</h1>\n${body.join('\n')}`, STYLE);
}
