// What one cell of a party sheet means in a game.
import { bare, InputError, midSentence, quoted } from '../base/index.ts';
import { ratingLabel, readValue, valueLabel, type System, type Value } from '../method/index.ts';
import { memberValuesOf } from './own-values.ts';
import { entryIn } from './party.ts';
import { isBlank, looksNumeric, type Rows } from './read/cells.ts';

/** A percentage saved without its format is a proportion, and few skills pass 200%. */
const MAX_PROPORTION = 2;

const plainNumber = (cell: string): number =>
  /^\d*[.,]?\d+(e[-+]\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : NaN;

/** Much of Europe writes 65.00% as 65,00%. Three digits after a comma would be thousands. */
const withoutZeroDecimals = (cell: string): string => cell.replace(/(?<=\d),00?(?=\s*%?$)/, '');

const isProportion = (cell: string): boolean => plainNumber(cell) <= MAX_PROPORTION;

/** Whether these ratings hold 65% as 0.65. */
export function holdsProportions({ sheet }: System, cells: readonly string[]): boolean {
  return (
    sheet?.percentile === true && cells.some((cell) => isProportion(cell) && plainNumber(cell) % 1 !== 0)
  );
}

export function readRating({ check }: System, cell: string, asProportions = false): number {
  const parameter = check.parameters[check.skill!.parameter]!;
  const isSigned = parameter.type !== 'integer' || parameter.signed || parameter.min < 0;
  if (!isSigned && /^(\+\s*\d|[-−]?\d+\s*\/)/.test(cell.trim()))
    throw new InputError(
      `${quoted(cell)} looks like a bonus. Give the ${midSentence(parameter.label)} alone.`,
    );
  const number = plainNumber(cell);
  if (asProportions && isProportion(cell))
    return Number(readValue(parameter.label, parameter, Number((100 * number).toPrecision(12))));
  const written = /e/i.test(cell) ? number || cell : withoutZeroDecimals(cell);
  const rating = readValue(parameter.label, parameter, written);
  if (typeof rating !== 'number')
    throw new InputError(`A party cannot hold the rating ${quoted(cell)}, which is more than one number.`);
  return rating;
}

/** A sheet's ratings are told from its headings by being numbers, so those written by name, as `d8` is, become theirs. */
export function withNumberedRatings({ check }: System, rows: Rows): Rows {
  const parameter = check.skill && check.parameters[check.skill.parameter];
  if (parameter?.type !== 'choice') return rows;
  const numbers = new Map(parameter.choices.map((one) => [bare(valueLabel(parameter, one)), String(one)]));
  return rows.map((row) => {
    const label = row.findIndex((cell) => !isBlank(cell));
    return row.map((cell, at) => (at > label && !looksNumeric(cell) && numbers.get(bare(cell))) || cell);
  });
}

/** A reader for all the ratings of one sheet. */
export function ratingReader(system: System, all: readonly string[]): (cell: string) => number {
  const asProportions = holdsProportions(system, all);
  const isMixed = asProportions && all.some((cell) => /\d/.test(cell) && !isProportion(cell));
  return (cell) => {
    const number = plainNumber(cell);
    if (isMixed && (number === 1 || number === 2))
      throw new InputError(
        `This could mean ${number}% or ${100 * number}%. Write all the ratings with a per cent sign, or all without.`,
      );
    return readRating(system, cell, asProportions);
  };
}

function readOwnValue(system: System, name: string, cell: string): Value {
  const parameter = entryIn(memberValuesOf(system), name);
  if (!parameter) throw new InputError(`${system.title} no longer has a value called ${quoted(name)}.`);
  // A name that the skill's choices have too, such as d8, has been made a number.
  const asNamed = parameter.type === 'choice' && /^-?\d+$/.test(cell) && ratingLabel(system, Number(cell));
  const isNamed =
    asNamed && parameter.choices.some((one) => bare(valueLabel(parameter, one)) === bare(asNamed));
  return readValue(parameter.label, parameter, isNamed ? asNamed : withoutZeroDecimals(cell));
}

export function readTrait(system: System, name: string, cell: string): Value {
  if (!system.sheet) return readOwnValue(system, name, cell);
  const parameter = system.sheet.traits[name]!;
  if (parameter.type === 'integer' && !parameter.signed && /^[-+−]/.test(cell))
    throw new InputError(`${quoted(cell)} looks like a modifier. Give the score itself.`);
  return readValue(name, parameter, withoutZeroDecimals(cell));
}

/** `3`, or the points left of `2/3`, or the dice of `3d4`. */
export function readLuck(cell: string): number | undefined {
  const [, points] = /^(\d{1,2})(\.0+|\s*\/\s*\d+|\s*\(?d\d+\)?)?$/i.exec(cell.trim()) ?? [];
  return points === undefined ? undefined : Number(points);
}
