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

/** The new names of cells, by the old, where one whole row or column was renamed where it stands. */
function withHeadingRenamed(was: readonly string[], is: readonly string[]): Map<string, string> | undefined {
  const pairs = was.flatMap((cell, i): [string, string][] => (cell === is[i] ? [] : [[cell, is[i] ?? '']]));
  const changes = new Set(pairs.map(([from, to]) => `${partsOnlyIn(from, to)} ${partsOnlyIn(to, from)}`));
  const isOneHeading = was.length === is.length && pairs.length > 1 && changes.size === 1;
  return isOneHeading && !is.includes(pairs[0]![0]) ? new Map(pairs) : undefined;
}

/** The same, for cells that keep their figure under new words. With another number in its heading, it is another cell. */
function withNewWords(before: Figures, after: Figures): Map<string, string> {
  const likenessIn = (figures: Figures, cell: string): string => `${numbersIn(cell)} ${figures[cell]![0]}`;
  const come = new Map<string, string[]>();
  for (const cell of Object.keys(after).filter((one) => !Object.hasOwn(before, one))) {
    const likeness = likenessIn(after, cell);
    if (!come.has(likeness)) come.set(likeness, []);
    come.get(likeness)!.push(cell);
  }
  const gone = Object.keys(before).filter((cell) => !Object.hasOwn(after, cell));
  return new Map(gone.map((cell) => [cell, come.get(likenessIn(before, cell))?.shift() ?? cell]));
}

function movesOf(before: Figures, { figures: after, isFigure }: Watched): Move[] {
  const newNames = withHeadingRenamed(Object.keys(before), Object.keys(after)) ?? withNewWords(before, after);
  const was = new Map(Object.entries(before).map(([cell, figure]) => [newNames.get(cell) ?? cell, figure]));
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
