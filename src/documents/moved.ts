// Which figures have moved since a document was last made.
import type { LastFigures } from '../questions/declare/question.ts';
import { captionOf, type Exhibit, type Printed, type PrintedDocument } from './printed.ts';

export interface Move {
  /** Within its table: "60, Hard". Empty for a number in a sentence. */
  readonly cell: string;
  /** Either is empty for a cell that has come or gone. */
  readonly was: string;
  readonly is: string;
}

/** The moves of one command. */
export interface Moves {
  readonly line: number;
  /** "Table 2. Chance of success by skill", or a sentence's command. */
  readonly title: string;
  readonly moves: readonly Move[];
}

type Figures = LastFigures[string];

/** Enough to tell any two figures that print differently, and few enough to keep. */
const rounded = (value: number | undefined): number | null =>
  value === undefined ? null : Number(value.toPrecision(10));

function cellsOf({ table, slice: { rows, columns } }: Exhibit, prefix: string): [string, Figures[string]][] {
  return table.rows.flatMap(([, ...cells], row) =>
    cells.map(({ text, figure }, i): [string, Figures[string]] => [
      prefix + [rows.labels[row], ...(cells.length > 1 ? [columns.labels[i]] : [])].join(', '),
      [text, rounded(figure?.probability)],
    ]),
  );
}

function figuresOf(printed: Printed): Figures {
  if (printed.kind === 'fault') return {};
  if (printed.kind === 'number') return { '': [printed.text, rounded(printed.value)] };
  const { exhibits } = printed;
  return Object.fromEntries(
    exhibits.flatMap((one, i) => cellsOf(one, exhibits.length > 1 ? `part ${i + 1}: ` : '')),
  );
}

/** A command is known by its text, so that it can be moved about. */
const keyOf = ({ command }: Printed): string =>
  `${command.isBlock ? '' : 'oddsmith '}${command.text.replace(/\s+/g, ' ')}`;

export function lastFiguresOf({ printed }: PrintedDocument): LastFigures {
  return Object.fromEntries([...printed.values()].map((one) => [keyOf(one), figuresOf(one)]));
}

function movesOf(before: Figures, after: Figures): Move[] {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...is.keys(), ...was.keys()])].flatMap((cell) => {
    const [[oldText = '', oldValue] = [], [text = '', value] = []] = [was.get(cell), is.get(cell)];
    // Another number style is no move, and nor is a change too small to print.
    const isSame = oldText === text || (typeof value === 'number' && oldValue === value);
    return isSame ? [] : [{ cell, was: oldText, is: text }];
  });
}

/** A command that is new, or has been edited, has nothing to be held against. */
export function movedSince(last: LastFigures, { printed }: PrintedDocument): Moves[] {
  return [...printed.values()].flatMap((one) => {
    const key = keyOf(one);
    const moves = one.kind !== 'fault' && Object.hasOwn(last, key) ? movesOf(last[key]!, figuresOf(one)) : [];
    const title = one.kind === 'exhibits' ? captionOf(one.exhibits[0]!) : key;
    return moves.length > 0 ? [{ line: one.command.line, title, moves }] : [];
  });
}
