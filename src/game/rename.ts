// Renames a value or a line, together with everything in the game that uses it.
import { capitalise, InputError, quoted } from '../base/index.ts';
import type { ChoiceValue, Game, GameLadder, GameLine, GameRoll, Written } from '../method/index.ts';
import { isSameName, whyNoName } from '../notation/names.ts';
import { NAME_IN_TEXT, wordsIn } from './uses.ts';

/** The same entries in the same order, with one under another name. */
export const withKeyRenamed = <T>(
  record: Readonly<Record<string, T>>,
  from: string,
  to: string,
): Record<string, T> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [isSameName(key, from) ? to : key, value]));

const mapped = <T>(record: Readonly<Record<string, T>>, change: (value: T) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** The last word in count(hand, skull) or throw(2, ability) is a symbol or a kind, though a line may have its name too. */
function namesFaces(text: string, from: number, to: number): boolean {
  if (!/,\s*$/.test(text.slice(0, from)) || !/^\s*\)/.test(text.slice(to))) return false;
  let before = text.slice(0, from);
  while (/\([^()]*\)/.test(before)) before = before.replace(/\([^()]*\)/g, '');
  return /\b(?:count|throw|draw)\s*\([^(]*$/i.test(before);
}

export function renamedIn<T extends GameLine | undefined>(line: T, from: string, to: string): T {
  if (typeof line === 'string')
    return line.replace(NAME_IN_TEXT, (word, at: number) =>
      isSameName(word, from) && !namesFaces(line, at, at + word.length) ? to : word,
    ) as T;
  if (
    typeof line === 'object' &&
    !isSameName(from, to) &&
    wordsIn(line).some((word) => isSameName(word, from))
  )
    throw new InputError(
      `A line in another language uses ${quoted(from)}. Add the new name, and change it there.`,
    );
  return line;
}

function rollWith(roll: GameRoll, from: string, to: string): GameRoll {
  const inText = <T extends GameLine | undefined>(line: T): T => renamedIn(line, from, to);
  const inWhen = <T extends { readonly when?: Written | undefined }>(part: T): T =>
    part.when === undefined ? part : { ...part, when: inText(part.when) };
  const { lines, outcomes, amounts, luck, rules, limit, example } = roll;
  return {
    ...roll,
    lines: mapped(withKeyRenamed(lines, from, to), inText),
    outcomes: outcomes.map(inWhen),
    ...(amounts && { amounts: amounts.map(inText) }),
    ...(luck && {
      luck: luck.map((one) => ({ ...one, set: mapped(withKeyRenamed(one.set, from, to), inText) })),
    }),
    ...(rules && { rules: rules.map(inWhen) }),
    ...(limit && { limit: inWhen(limit) }),
    ...(example && { example: withKeyRenamed(example, from, to) }),
  };
}

/** Throws for a name that cannot be one, or that one of `taken` has. */
export function checkNewName(name: string, taken: readonly string[]): void {
  const why = name ? whyNoName(name) : 'it needs a name.';
  const joined = name.replace(/[ -]+/g, '_');
  if (why) throw new InputError(`${capitalise(why)}${whyNoName(joined) ? '' : ` Write ${joined}.`}`);
  if (taken.some((other) => isSameName(other, name))) throw new InputError(`${quoted(name)} is taken.`);
}

/** The names that no new value can have. */
export const takenByValues = ({ values = {}, rolls }: Game): string[] => [
  ...Object.keys(values),
  ...Object.values(rolls).flatMap(({ lines }) => Object.keys(lines)),
  'luck',
  'opponent',
];

function contestWith({ contest }: Game, from: string, to: string): Pick<Game, 'contest'> {
  if (!contest) return {};
  const { by, own } = contest;
  const inText = <T extends Written>(text: T): T => renamedIn(text, from, to);
  return { contest: { ...contest, by: by.map(inText), ...(own && { own: own.map(inText) }) } };
}

export function withValueRenamed(game: Game, from: string, to: string): Game {
  checkNewName(
    to,
    takenByValues(game).filter((name) => name !== from),
  );
  const ladderWith = (ladder: GameLadder | undefined): GameLadder | undefined =>
    ladder && { ...ladder, value: renamedIn(ladder.value, from, to) };
  return {
    ...game,
    values: withKeyRenamed(game.values!, from, to),
    skill: ladderWith(game.skill),
    difficulty: ladderWith(game.difficulty),
    rolls: mapped(game.rolls, (roll) => rollWith(roll, from, to)),
    ...contestWith(game, from, to),
  };
}

export function withLineRenamed(game: Game, rollName: string, from: string, to: string): Game {
  const roll = game.rolls[rollName]!;
  checkNewName(
    to,
    [...Object.keys(game.values ?? {}), ...Object.keys(roll.lines)].filter((name) => name !== from),
  );
  const isMain = rollName === Object.keys(game.rolls)[0];
  return {
    ...game,
    rolls: { ...game.rolls, [rollName]: rollWith(roll, from, to) },
    ...(isMain && contestWith(game, from, to)),
  };
}

/** The new names of choices, by the old. One is taken to be renamed where a new one has its number, or else its place. */
export function renamedChoices(
  before: ChoiceValue['choices'],
  after: ChoiceValue['choices'],
): Map<string, string> {
  const [was, is] = [Object.keys(before), Object.keys(after)];
  const added = new Set(is.filter((name) => !was.includes(name)));
  const newNames = new Map<string, string>();
  const likenesses = [
    (from: string, to: string): boolean => before[from] === after[to],
    (from: string, to: string): boolean => was.length === is.length && was.indexOf(from) === is.indexOf(to),
  ];
  for (const isLike of likenesses)
    for (const from of was.filter((name) => !is.includes(name) && !newNames.has(name))) {
      const to = [...added].find((name) => isLike(from, name));
      if (to !== undefined && added.delete(to)) newNames.set(from, to);
    }
  return newNames;
}
