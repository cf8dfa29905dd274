// Which outcomes a table's cells hold, as it is typed: commas between columns, and plus signs within a total.
import { bare, InputError, matchName, orMessage, pickName } from '../../base/index.ts';
import { plainMinus } from '../../method/index.ts';

const MAX_LENGTH = 2000;

/** The name that the text starts with, and what follows it. A band's name may itself hold a comma or a plus sign, so the longest wins. */
function nameAtStart(text: string, names: readonly string[], what: string): [name: string, rest: string] {
  const [quoted] = /^"(?:[^"\\]|\\["\\])*"/.exec(text) ?? [];
  if (quoted)
    return [pickName(quoted.slice(1, -1).replace(/\\(.)/g, '$1'), names, what), text.slice(quoted.length)];
  const ends = [...text.matchAll(/[+,]|$/g)].map(({ index }) => index).filter((index) => index > 0);
  for (const end of ends.toReversed()) {
    const written = text.slice(0, end).trim();
    const name = names.find((one) => plainMinus(one) === plainMinus(written)) ?? matchName(written, names);
    if (name !== undefined) return [name, text.slice(end)];
  }
  return [pickName(text.slice(0, ends[0]).trim(), names, what), ''];
}

export interface OutcomeChoice {
  /** For each column, the names of the outcomes that it adds up. */
  readonly columns: readonly (readonly string[])[];
  readonly isAll: boolean;
  readonly hasTotal: boolean;
}

export function readOutcomes(expression: string, names: readonly string[], what: string): OutcomeChoice {
  if (expression.length > MAX_LENGTH)
    throw new InputError(`The outcomes can be named in at most ${MAX_LENGTH} characters.`);
  if (bare(expression) === 'all')
    return { columns: names.map((name) => [name]), isAll: true, hasTotal: false };
  const columns: string[][] = [[]];
  let hasTotal = false;
  for (let text = expression.trim(); text !== '';) {
    const [name, rest] = nameAtStart(text, names, what);
    const [separator = ''] = /^\s*[+,]?/.exec(rest)!;
    columns.at(-1)!.push(name);
    text = rest.slice(separator.length).trim();
    hasTotal ||= separator.endsWith('+');
    if (!separator.endsWith('+') && text !== '') columns.push([]);
  }
  return { columns, isAll: false, hasTotal };
}

function wordFor(name: string, names: readonly string[]): string {
  const needsQuotes = names.some((one) => /[+,"]/.test(one) || bare(one) === 'all');
  return needsQuotes ? `"${name.replace(/["\\]/g, '\\$&')}"` : name;
}

/** A total of one outcome keeps its plus sign, so that it is still a total when the next is added. */
export function writeOutcomes(chosen: readonly string[], names: readonly string[], asTotal: boolean): string {
  if (!asTotal && chosen.length === names.length) return 'all';
  const words = chosen.map((name) => wordFor(name, names));
  return asTotal ? words.join('+') + (words.length === 1 ? '+' : '') : words.join(',');
}

/** The same choice, with one outcome under another name. One that cannot be read is left alone. */
export function withOutcomeRenamedIn(
  expression: string,
  names: readonly string[],
  from: string,
  to: string,
): string {
  const read = orMessage(() => readOutcomes(expression, names, 'outcome'));
  if (typeof read === 'string' || read.isAll || !read.columns.flat().includes(from)) return expression;
  const renamed = (name: string): string => (name === from ? to : name);
  const wordOf = (name: string): string => wordFor(renamed(name), names.map(renamed));
  const isLoneTotal = read.hasTotal && read.columns.flat().length === 1;
  return read.columns.map((column) => column.map(wordOf).join('+')).join(',') + (isLoneTotal ? '+' : '');
}
