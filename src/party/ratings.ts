// What one cell of a party sheet means in a game.
import { InputError } from '../dice/index.ts';
import { midSentence, quoted, readValue, type Parameter, type System } from '../method/index.ts';
import { looksNumeric, type Cell } from './cells.ts';

/** A percentage saved without its format is a proportion, and few skills pass 200%. */
const LARGEST_PROPORTION = 2;

function ratingParameter({ check }: System): Parameter {
  return check.parameters[check.skill!.parameter]!;
}

const plainNumber = (cell: Cell): number =>
  /^\d*[.,]?\d+(e[-+]\d+)?$/i.test(String(cell)) ? Number(String(cell).replace(',', '.')) : NaN;

export function readRating(system: System, typed: Cell): number {
  const parameter = ratingParameter(system);
  const isSigned = parameter.type === 'integer' && parameter.signed;
  if (!isSigned && /^(\+\s*\d|[-−]?\d+\s*\/)/.test(String(typed).trim())) {
    throw new InputError(
      `${quoted(typed)} looks like a bonus. Give the ${midSentence(parameter.label)} alone.`,
    );
  }
  return Number(
    readValue(parameter.label, parameter, /e/i.test(String(typed)) ? plainNumber(typed) || typed : typed),
  );
}

/** A reader for the ratings of one sheet, which may hold 65% as 0.65. */
export function ratingReader(system: System, all: readonly Cell[]): (cell: Cell) => number {
  if (!system.sheet?.percentile) return (cell) => readRating(system, cell);
  const isProportion = (cell: Cell): boolean => plainNumber(cell) <= LARGEST_PROPORTION;
  const hasProportions = all.some((cell) => isProportion(cell) && !Number.isInteger(plainNumber(cell)));
  const allProportions = all
    .filter(looksNumeric)
    .every((cell) => isProportion(cell) && (hasProportions || typeof cell === 'number'));

  return (cell) => {
    const number = plainNumber(cell);
    if (!isProportion(cell) || number === 0) return readRating(system, cell);
    if (Number.isInteger(number) && !allProportions) {
      if (!hasProportions && typeof cell === 'string') return number;
      throw new InputError(
        `This could mean ${number}% or ${100 * number}%. Write all the ratings with a per cent sign, or all without.`,
      );
    }
    return readRating(system, Number((100 * number).toPrecision(12)));
  };
}
