// Reads a scene's expressions. They are in the language of a game's lines, with tracks and amounts for names.
import { Fault, hintFor, InputError, phrase, quoted } from '../../base/index.ts';
import { isTooDeep } from '../../game/texts.ts';
import { NAME_IN_TEXT } from '../../game/uses.ts';
import { plainMinus } from '../../method/index.ts';
import { meaningsOrAdvice, mended } from '../../notation/meanings.ts';
import { isKeyword, isSameName, NO_NAMES, UnknownName, whyNoName, type Names } from '../../notation/names.ts';
import { hasDice, linesIn } from '../../notation/syntax.ts';
import { SCENE_LIMITS } from '../definition.ts';
import { wordFor } from '../track-words.ts';
import type { PlannedExpression } from './planned.ts';

export interface Scope {
  readonly tracks: readonly string[];
  /** Those of the roll that has just been made. */
  readonly amounts?: readonly string[];
  /** Those that the roll has, where they cannot be used. */
  readonly amountsOfEach?: readonly string[];
}

function refuseAmbiguous(text: string, { tracks, amounts = [] }: Scope): void {
  for (const word of new Set(text.match(NAME_IN_TEXT))) {
    const [track, other] = tracks.filter((name) => isSameName(wordFor(name), word));
    const rival =
      (other !== undefined && `the track ${quoted(other)}`) ||
      (amounts.some((name) => isSameName(name, word)) && 'an amount of this roll') ||
      (whyNoName(word) && !isKeyword(word) && 'dice');
    if (track !== undefined && rival)
      throw new InputError(
        `${quoted(word)} could be the track ${quoted(track)} or ${rival}. Rename the track.`,
      );
  }
}

function refusal(
  text: string,
  fault: Fault,
  names: Names,
  { amounts, amountsOfEach = [] }: Scope,
): InputError {
  const word = text.slice(fault.span.from, fault.span.to);
  if (!(fault instanceof UnknownName)) {
    const mend = mended(text, fault, 'plain', names);
    return new InputError(`In ${quoted(text)}, ${fault.message}${mend ? ` Did you mean: ${mend}` : ''}`);
  }
  if (amountsOfEach.some((name) => isSameName(name, word)))
    return new InputError(`Where each member rolls, there is no one ${quoted(word)} to use.`);
  const known = names.known.map(({ name }) => name);
  const ofOwnGame = amounts ? ' A line of your own game can be used once it is reported as an amount.' : '';
  return new InputError(
    phrase`There is no track or amount called ${quoted(word)} here.${hintFor(word, known)}${ofOwnGame}`,
  );
}

export function readExpression(written: unknown, scope: Scope): PlannedExpression {
  if (typeof written !== 'string' && typeof written !== 'number')
    throw new InputError(`${quoted(written)} is neither a number nor an expression.`);
  const text = plainMinus(String(written)).trim();
  if (text === '') throw new InputError('It is empty.');
  if (text.length > SCENE_LIMITS.characters || isTooDeep(text))
    throw new InputError(
      `An expression can have at most ${SCENE_LIMITS.characters} characters, and brackets 100 deep.`,
    );
  if (/^\d+\s*-\s*\d+$/.test(text))
    throw new InputError(
      `${quoted(text)} could be a range or a subtraction. Write one number, or dice such as d3.`,
    );
  refuseAmbiguous(text, scope);

  const words = scope.tracks.map(wordFor);
  const { amounts = [] } = scope;
  const usable = [...words.filter((word) => !whyNoName(word)), ...amounts];
  const names: Names = { ...NO_NAMES, isClosed: true, known: usable.map((name) => ({ name, kind: 'line' })) };
  const found = meaningsOrAdvice(text, 'plain', names);
  if (found instanceof Fault) throw refusal(text, found, names, scope);
  const { expression } = found[0]!;
  const used = linesIn(expression);
  return {
    text,
    expression,
    tracks: Object.fromEntries(
      used.flatMap((name) => (words.includes(name) ? [[name, words.indexOf(name)]] : [])),
    ),
    amounts: used.filter((name) => amounts.includes(name)),
  };
}

export function readWithoutDice(written: unknown, tracks: readonly string[]): PlannedExpression {
  const read = readExpression(written, { tracks });
  if (hasDice(read.expression))
    throw new InputError(
      `${quoted(read.text)} cannot throw dice here. Let an effect set a track to them first.`,
    );
  return read;
}
