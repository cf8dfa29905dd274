// Finds the table among a sheet's cells, and which way round it lies.
import { InputError } from '../dice/index.ts';
import { bare, quoted, series } from '../method/index.ts';
import { looksNumeric, type Cell, type Rows } from './cells.ts';

/** Where the characters are: one to a row, or one to a column. */
export type Orientation = 'rows' | 'columns';

export class UnclearOrientation extends InputError {}

/** A heading, and its row or column counted from 0. */
export interface Line {
  readonly label: string;
  readonly at: number;
}

export interface Layout {
  readonly characters: readonly Line[];
  readonly fields: readonly Line[];
  /** The headings of totals, remarks and the like, which are neither. */
  readonly asides: readonly string[];
  cell(character: Line, field: Line): Cell;
  /** "Row 3, column C". */
  place(character: Line, field: Line): string;
}

const CHARACTER_WORD = /^(character|pc|hero|agent)?s?(names?)?$/;
const SKILL_WORD = /^(skill|abilit(y|ie))s?(names?)?$/;
/** Headings of lines that sum up the party or break down a rating, and so are neither a character nor a skill. */
const ASIDE_WORD =
  /^(party|team|group)?(totals?|sum|averages?|avg|mean|median|best|worst|highest|lowest|maximum|minimum|notes?|remarks?|comments?|category|group|base|bonus|attribute)[:%]?$|^(party|team|group)(max|min)$/;

export const isBlank = (cell: Cell | undefined): boolean =>
  /^(:?[-–—−_.]*:?|n\/?a|none|null|untrained)$/i.test(String(cell ?? ''));

const isWord = (cell: Cell): boolean => !isBlank(cell) && !looksNumeric(cell);
const namesCharacters = (cell: Cell | undefined): boolean =>
  !isBlank(cell) && CHARACTER_WORD.test(bare(String(cell)));

/** The heading over the names, whether of characters or of skills. */
const isCorner = (cell: Cell): boolean => namesCharacters(cell) || SKILL_WORD.test(bare(String(cell)));

function columnName(column: number): string {
  return (
    (column >= 26 ? columnName(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
  );
}

/** The heading is the row with the most words, since a title has few and ratings are numbers. */
function findHeading(rows: Rows, isKnown: (label: string) => boolean): number {
  const firstRatings = rows.findIndex((row) => row.some(isWord) && row.some(looksNumeric));
  const lastRatings = rows.findLastIndex((row) => row.some(looksNumeric));
  const scores = rows.slice(0, Math.max(firstRatings, lastRatings, 1)).map((row) => {
    const words = row.filter(isWord).map(String);
    const signs = words.filter((word, i) => isCorner(word) || (i > 0 && isKnown(word))).length;
    return (
      words.length + signs + (row[0] === '' && words.length > 0 ? 1 : 0) - (row.some(looksNumeric) ? 1 : 0)
    );
  });
  return scores.indexOf(scores.reduce((best, score) => Math.max(best, score), -1));
}

function orient(
  across: readonly Line[],
  down: readonly Line[],
  corner: string,
  isKnown: (label: string) => boolean,
): Orientation {
  const [knownAcross, knownDown] = [across, down].map(
    (lines) => lines.filter(({ label }) => isKnown(label)).length,
  ) as [number, number];
  if (knownAcross !== knownDown) return knownAcross > knownDown ? 'rows' : 'columns';
  if (namesCharacters(corner)) return 'rows';
  if (SKILL_WORD.test(bare(corner))) return 'columns';
  throw new UnclearOrientation(
    `Which is a character: ${quoted(down[0]!.label)}, in a row, or ${quoted(across[0]!.label)}, in a column?`,
  );
}

export function findLayout(
  rows: Rows,
  isKnown: (label: string) => boolean,
  orientation?: Orientation,
): Layout {
  const top = findHeading(rows, isKnown);
  const heading = rows[top] ?? [];
  const body = rows
    .map((cells, at) => ({ cells, at }))
    .filter(({ cells, at }) => at > top && !cells.every(isBlank));
  const leftmost = body.reduce(
    (least, { cells }) =>
      Math.min(
        least,
        cells.findIndex((cell) => !isBlank(cell)),
      ),
    Infinity,
  );
  const named = heading.findIndex(isCorner);
  const left = named >= 0 ? named : leftmost;

  const across = heading.flatMap((cell, at) =>
    at === left || isBlank(cell) ? [] : [{ label: String(cell), at }],
  );
  const headed = new Set([left, ...across.map(({ at }) => at)]);
  const down: Line[] = [];
  for (const { cells, at } of body) {
    const label = String(cells[left] ?? '');
    const hasRatings = across.some((line) => looksNumeric(cells[line.at] ?? ''));
    const stray = cells.findIndex(
      (cell, column) => column > left && !headed.has(column) && looksNumeric(cell),
    );
    if (stray >= 0)
      throw new InputError(
        `Row ${at + 1}, column ${columnName(stray)} holds ${quoted(cells[stray])}, but that column has no heading.`,
      );
    if (isBlank(label) && hasRatings)
      throw new InputError(`Row ${at + 1} has ratings, but no name in column ${columnName(left)}.`);
    const repeatsHeading =
      across.length > 0 && across.every((line) => bare(String(cells[line.at])) === bare(line.label));
    const hasWords = across.some((line) => isWord(cells[line.at] ?? ''));
    const isHeading =
      !hasRatings && hasWords && (isBlank(label) || isCorner(label) || rows[at - 1]!.every(isBlank));
    if (
      isHeading &&
      !repeatsHeading &&
      body.some((later) => later.at > at && later.cells.some(looksNumeric))
    ) {
      throw new InputError(
        `Row ${at + 1} starts a second table. Put the whole party under one row of headings.`,
      );
    }
    // A remark under the table stands apart from it, and has no ratings.
    const isRemark =
      !hasRatings &&
      !isKnown(label) &&
      (label.startsWith('#') || cells.length === 1 || rows[at - 1]!.every((cell) => cell === ''));
    if (!isBlank(label) && !isRemark && !repeatsHeading) down.push({ label, at });
  }
  if (across.length === 0 || down.length === 0 || !body.some(({ cells }) => cells.some(looksNumeric))) {
    throw new InputError(
      'No party was found. It takes a row of headings, such as “Name, Stealth”, and then a row of ratings for each character.',
    );
  }

  if (named < 0 && isKnown(String(heading[left] ?? '')) && down.every(({ label }) => looksNumeric(label))) {
    throw new InputError(
      `Column ${columnName(left)} holds ratings, so the characters have no names. Add a column headed “Name”.`,
    );
  }

  if (across.every(({ label }) => looksNumeric(label)) && named < 0 && !isBlank(heading[left])) {
    throw new InputError(
      `Row ${top + 1} holds ratings, so the table has no headings. Add a row above it, such as “Name, Stealth”.`,
    );
  }

  const inRows = (orientation ?? orient(across, down, String(heading[left] ?? ''), isKnown)) === 'rows';
  const isAside = ({ label }: Line): boolean => ASIDE_WORD.test(bare(label));
  const [characters, fields] = (inRows ? [down, across] : [across, down]).map((lines) =>
    lines.filter((line) => !isAside(line)),
  ) as [Line[], Line[]];
  const asides = [...across, ...down].filter(isAside).map(({ label }) => label);
  if (characters.length === 0)
    throw new InputError(
      `No character was found, only ${series(asides)}. Head the ratings with the character’s name.`,
    );
  const locate = (character: Line, field: Line): [number, number] =>
    inRows ? [character.at, field.at] : [field.at, character.at];
  return {
    characters,
    fields,
    asides,
    cell(character, field) {
      const [row, column] = locate(character, field);
      return rows[row]![column] ?? '';
    },
    place(character, field) {
      const [row, column] = locate(character, field);
      return `Row ${row + 1}, column ${columnName(column)}`;
    },
  };
}
