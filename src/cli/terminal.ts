import colours from 'picocolors';
// Later versions take 50 ms to start.
import stringWidth from 'string-width';

export const { bold, dim } = colours;

/** Paragraphs of lines as one text. Empty ones are left out. */
export function paragraphsText(paragraphs: readonly (readonly string[])[]): string {
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

/** Aligned columns. `align` has an `l` or an `r` for each; the last letter goes on for the rest. */
export function columns(rows: readonly (readonly string[])[], align = 'l'): string[] {
  if (rows.length === 0) return [];
  const sizes = rows.map((row) => row.map((cell) => stringWidth(cell)));
  const widths = rows[0]!.map((_, i) => sizes.reduce((most, row) => Math.max(most, row[i] ?? 0), 0));
  return rows.map((row, r) =>
    row
      .map((cell, i) => {
        const room = ' '.repeat(Math.max(0, (widths[i] ?? 0) - sizes[r]![i]!));
        return (align[i] ?? align.at(-1)) === 'r' ? room + cell : cell + room;
      })
      .join('  ')
      .trimEnd(),
  );
}

const BAR_WIDTH = 24;
const EIGHTHS = ' ▏▎▍▌▋▊▉';

export function bar(probability: number, tone = 0.5): string {
  const eighths = Math.max(probability > 0 ? 1 : 0, Math.round(probability * BAR_WIDTH * 8));
  const blocks = '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]!.trim();
  const paint = tone > 0.25 ? colours.blue : tone < -0.25 ? colours.yellow : colours.gray;
  return paint(blocks.padEnd(BAR_WIDTH));
}

/** Breaks prose into lines of a readable width, each after the first indented. */
export function wrapped(text: string, indent = 0): string {
  const width = Math.min(process.stdout.columns || 100, 100) - indent;
  const lines = text.match(new RegExp(`\\S.{0,${Math.max(20, width) - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.join(`\n${' '.repeat(indent)}`);
}
