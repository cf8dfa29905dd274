// Mends the names of outputs, and comments, a line at a time.

const QUOTES = `"“”„‟'‘’«»`;
const NAMED = new RegExp(
  `^([^"\\\\]*?[^\\s"\\\\])\\s*(?:\\bnamed?|\\bcalled|\\bas)\\b:?\\s*[${QUOTES}]([^"“”\\\\]*?)[${QUOTES}]?(\\s*(?:\\\\.*|\\}\\s*)?)$`,
  'i',
);
const UNQUOTED = /^([^"\\]*?\S)\s+named\s+([^"“”\\{}]*[^\s"“”\\{}])(\s*)$/i;
const UNANNOUNCED = /^([^"\\]*?[\w)\]}])\s*["“]([^"“”\\]*)["”](\s*)$/;
const IS_OUTPUT = /^\s*output/i;

function mendLine(line: string): string {
  const slashes = /^([^"\\]*?)\/\/\s*([a-ce-z][^\\]*?|d[a-z][^\\]*?)(\s*)$/i.exec(line);
  if (slashes && !slashes[1]!.endsWith(':'))
    return `${mendLine(slashes[1]!)}\\ ${slashes[2]} \\${slashes[3]}`;
  if (!IS_OUTPUT.test(line)) return line;
  const [, roll, name, rest] = NAMED.exec(line) ?? UNQUOTED.exec(line) ?? UNANNOUNCED.exec(line) ?? [];
  // What follows might be a second statement.
  return !roll || !name || /\b(?:output|named)\b/i.test(name) || /\bnamed$/i.test(roll)
    ? line
    : `${roll} named "${name}"${rest}`;
}

/** A comment that is left open is closed where its line ends, if it is the program's only one to run on. */
function withCommentClosed(lines: string[]): string[] {
  const open = lines.filter((line) => line.replace(/"[^"]*"/g, '').split('\\').length % 2 === 0);
  if (open.length !== 1) return lines;
  return lines.map((line) =>
    line === open[0] ? (/\\\s*$/.test(line) ? line.replace(/\\\s*$/, '') : `${line.trimEnd()} \\`) : line,
  );
}

export const mendQuotes = (program: string): string =>
  withCommentClosed(program.split('\n').map(mendLine)).join('\n');
