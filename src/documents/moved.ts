// Which figures have moved since a document was last seen.
import type { LastFigures } from '../questions/declare/work.ts';
import { keyOf } from './placed-words.ts';
import { captionOf, type Exhibit, type Printed, type PrintedDocument } from './printed.ts';

export interface Move {
  /** Within its table: "60, Hard". Empty for a number in a sentence. */
  readonly cell: string;
  /** Either is empty for a cell that has come or gone. */
  readonly was: string;
  readonly is: string;
}

/** The moves of one table, figure or number. */
export interface Moves {
  readonly line: number;
  /** "Table 2. Chance of success by skill", or a sentence's command. */
  readonly title: string;
  /** A figure's come biggest first. */
  readonly moves: readonly Move[];
  readonly isFigure: boolean;
}

type Figures = LastFigures[string];

/** Enough to tell any two figures that print differently, and few enough to keep. */
const rounded = (value: number | undefined): number | null =>
  value === undefined ? null : Number(value.toPrecision(10));

function cellsOf({ table, slice: { rows, columns } }: Exhibit): Figures {
  const entries = table.rows.flatMap(([, ...cells], row) =>
    cells.map(({ text, figure }, i): [string, Figures[string]] => [
      [rows.labels[row], ...(cells.length > 1 ? [columns.labels[i]] : [])].join(', '),
      [text, rounded(figure?.probability)],
    ]),
  );
  return Object.fromEntries(entries);
}

interface Watched extends Omit<Moves, 'moves'> {
  readonly key: string;
  readonly figures: Figures;
}

function watchedIn(printed: Printed): Watched[] {
  const { line } = printed.command;
  const key = keyOf(printed.command);
  if (printed.kind === 'fault') return [];
  if (printed.kind === 'number')
    return [
      { key, line, title: key, isFigure: false, figures: { '': [printed.text, rounded(printed.value)] } },
    ];
  return printed.exhibits.map((exhibit, i) => ({
    key: i > 0 ? `${key} (part ${i + 1})` : key,
    line,
    title: captionOf(exhibit),
    isFigure: exhibit.figure !== undefined,
    figures: cellsOf(exhibit),
  }));
}

export function lastFiguresOf({ printed }: PrintedDocument): LastFigures {
  return Object.fromEntries(
    [...printed.values()].flatMap(watchedIn).map(({ key, figures }) => [key, figures]),
  );
}

const numbersIn = (heading: string): string => String(heading.match(/[−-]?\b\d+\b/g));

/** The parts of a cell's name that another's lacks. */
const partsOnlyIn = (cell: string, other: string): string =>
  String(cell.split(', ').filter((part) => !other.split(', ').includes(part)));

/** The old figures, under the new names of any cells that have only been renamed. */
function underNewNames(before: Figures, after: Figures): Map<string, Figures[string]> {
  const [was, is] = [Object.keys(before), Object.keys(after)];
  const gone = was.filter((cell) => !Object.hasOwn(after, cell));
  const come = is.filter((cell) => !Object.hasOwn(before, cell));
  if (gone.length !== come.length) return new Map(Object.entries(before));
  // With another number in its heading it is another cell, unless one whole row or column was renamed where it stands.
  const hasNewWords = gone.every(
    (cell, i) => numbersIn(cell) === numbersIn(come[i]!) && before[cell]![0] === after[come[i]!]![0],
  );
  const changes = new Set(
    gone.map((cell, i) => `${partsOnlyIn(cell, come[i]!)} ${partsOnlyIn(come[i]!, cell)}`),
  );
  const newNames = new Map(gone.map((cell, i) => [cell, come[i]!]));
  const isOneHeading =
    gone.length > 1 && changes.size === 1 && was.every((cell, i) => (newNames.get(cell) ?? cell) === is[i]);
  return new Map(
    was.map((cell) => [hasNewWords || isOneHeading ? (newNames.get(cell) ?? cell) : cell, before[cell]!]),
  );
}

function movesOf(before: Figures, { figures: after, isFigure }: Watched): Move[] {
  const was = underNewNames(before, after);
  const is = new Map(Object.entries(after));
  const cells = [...new Set([...is.keys(), ...was.keys()])];
  const gapAt = (cell: string): number => Math.abs((is.get(cell)?.[1] ?? 0) - (was.get(cell)?.[1] ?? 0));
  if (isFigure) cells.sort((a, b) => gapAt(b) - gapAt(a));
  return cells.flatMap((cell) => {
    const [oldText = '', oldValue] = was.get(cell) ?? [];
    const [text = '', value] = is.get(cell) ?? [];
    // Another number style is no move, and nor is a change too small to print.
    const isSame = oldText === text || (typeof value === 'number' && oldValue === value);
    return isSame ? [] : [{ cell, was: oldText, is: text }];
  });
}

/** A command that is new, or has been edited, has nothing to be held against. */
export function movedSince(last: LastFigures, { printed }: PrintedDocument): Moves[] {
  return [...printed.values()].flatMap(watchedIn).flatMap((one) => {
    const { key, line, title, isFigure } = one;
    const moves = Object.hasOwn(last, key) ? movesOf(last[key]!, one) : [];
    return moves.length > 0 ? [{ line, title, isFigure, moves }] : [];
  });
}

/** The figures as they are, but as they were for a command that has moved or has a fault just now. */
export function figuresToRemember(last: LastFigures, document: PrintedDocument): LastFigures {
  const hasFault = [...document.printed.values()].some(({ kind }) => kind === 'fault');
  const entries = [...document.printed.values()].flatMap(watchedIn).map((one) => {
    const hasMoved = Object.hasOwn(last, one.key) && movesOf(last[one.key]!, one).length > 0;
    return [one.key, hasMoved ? last[one.key]! : one.figures] as const;
  });
  return { ...(hasFault && last), ...Object.fromEntries(entries) };
}
