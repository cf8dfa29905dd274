// A game's values, as a method's parameters and ladders, and as the numbers that its lines use.
import { bare, capitalise, listOf, matchName, numeral, quoted, spellOut, suggestion } from '../base/index.ts';
import {
  choice,
  flag,
  integer,
  laddered,
  parseWhole,
  plainMinus,
  span,
  type ChoiceValue,
  type Game,
  type LadderedParameter,
  type LadderKind,
  type NumberValue,
  type Parameter,
  type Params,
  type Written,
} from '../method/index.ts';
import { isSameName } from '../notation/names.ts';
import type { Values } from '../notation/roll/scope.ts';
import { calculate, fromDigits, type Value } from '../notation/roll/values.ts';
import type { GameFault } from './faults.ts';

const LADDERS = ['skill', 'difficulty'] as const;

/** `hit_points` as "Hit points". One in capitals stays as it is. */
export const labelFor = (name: string): string =>
  name === name.toUpperCase() ? name : capitalise(name.replace(/[_-]/g, ' '));

/** A die keeps its small d. */
const labelOfChoice = (name: string): string => (/^d\d/.test(name) ? name : spellOut(name));

export const valueNamed = ({ values = {} }: Game, name: string): string | undefined =>
  Object.hasOwn(values, name) ? name : Object.keys(values).find((one) => isSameName(one, name));

/** `2`, `-0.5` or `2/3`. Undefined for anything else. */
function numberIn(written: Written): Value | undefined {
  const [, sign, top, bottom = '1'] =
    /^([-+]?)\s*(\d{1,6}(?:\.\d{1,6})?)(?:\s*\/\s*([1-9]\d{0,5}))?$/.exec(
      plainMinus(String(written)).trim(),
    ) ?? [];
  return top === undefined
    ? undefined
    : calculate('/', fromDigits(top), Number(bottom) * (sign === '-' ? -1 : 1));
}

const choiceIn = ({ choices }: ChoiceValue, written: Written): string | undefined =>
  matchName(String(written), Object.keys(choices));

/**
 * A party's ratings are numbers, so each of a skill's choices goes by one: its name if that is a number, or else the
 * number that it stands for, or else its place in the list. Other values' choices go by their names.
 */
export function idsOfChoices(game: Game, name: string): Written[] {
  const { choices } = game.values![name] as ChoiceValue;
  const names = Object.keys(choices);
  if (!game.skill || valueNamed(game, game.skill.value) !== name) return names;
  const distinct = [names, Object.values(choices)]
    .map((written) => [...new Set(written.flatMap((one) => parseWhole(one) ?? []))])
    .find((numbers) => numbers.length === names.length);
  return distinct ?? span(1, names.length);
}

export function idOfChoice(game: Game, name: string, written: Written): Written | undefined {
  const value = game.values![name] as ChoiceValue;
  return idsOfChoices(game, name)[Object.keys(value.choices).indexOf(choiceIn(value, written)!)];
}

/** A ladder names its choices, though a skill's go by numbers elsewhere. */
export function writtenRung(game: Game, name: string, id: Written): Written {
  const value = game.values![name]!;
  return 'choices' in value ? Object.keys(value.choices)[idsOfChoices(game, name).indexOf(id)]! : id;
}

function rungIn(game: Game, name: string, rung: Written): Written | undefined {
  const value = game.values![name]!;
  if ('choices' in value) return idOfChoice(game, name, rung);
  return 'min' in value ? parseWhole(rung) : undefined;
}

/** Undefined where the game has none, or its value or a rung is unknown. */
export function ladderOf(game: Game, kind: LadderKind, gameId: string): LadderedParameter | undefined {
  const name = game[kind] && valueNamed(game, game[kind].value);
  if (name === undefined) return undefined;
  const value = game.values![name]!;
  const rungs = game[kind]!.ladder.map((rung) => rungIn(game, name, rung));
  if (!rungs.every((rung) => rung !== undefined)) return undefined;
  const ladder = laddered(`${gameId}/${name}`, name, rungs);
  if (!('min' in value) || !value.only) return ladder;
  const way = Math.sign(Number(rungs.at(-1)) - Number(rungs[0])) || 1;
  const offered = [...new Set([...value.only, ...rungs.map(Number)])].sort((a, b) => way * (a - b));
  return { ...ladder, settings: offered.map((one) => ({ [name]: one })) };
}

/** All the numbers that the game gives a value, which ought to lie in its range. */
function numbersOf(game: Game, name: string, value: NumberValue): number[] {
  const rungs = LADDERS.flatMap((kind) =>
    game[kind] && valueNamed(game, game[kind].value) === name ? game[kind].ladder : [],
  );
  return [
    value.min,
    value.max,
    value.default ?? [],
    value.usual ?? [],
    value.only ?? [],
    ...rungs.map((rung) => parseWhole(rung) ?? []),
  ].flat();
}

/** It makes do with a value that has faults, so that the game can be kept while it is edited. */
export function parameterOf(game: Game, name: string): Parameter {
  const value = game.values![name]!;
  const described = {
    label: value.label ?? labelFor(name),
    help: value.help ?? '',
    isPersonal: !value.ofTask,
  };
  const isOnLadder = LADDERS.some((kind) => game[kind] && valueNamed(game, game[kind].value) === name);
  if ('choices' in value) {
    const names = Object.keys(value.choices);
    const choices = idsOfChoices(game, name);
    const usual = choiceIn(value, value.default ?? '') ?? names[0]!;
    return choice({
      ...described,
      choices,
      labels: Object.fromEntries(names.map((one, i) => [choices[i], labelOfChoice(one)])),
      default: idOfChoice(game, name, usual),
      isAlwaysStated: isOnLadder || numberIn(value.choices[usual]!) !== 0,
    });
  }
  if (!('min' in value)) return flag({ ...described, default: value.default, isAlwaysStated: value.default });
  const numbers = numbersOf(game, name, value);
  const { usual, signed, default: start = value.min } = value;
  return integer({
    ...described,
    min: Math.min(...numbers),
    max: Math.max(...numbers),
    default: start,
    isAlwaysStated: isOnLadder || start !== 0,
    ...(usual && { usual }),
    ...(signed && { signed }),
  });
}

/** The number that each of a method's values stands for. */
export function valuesFor(game: Game, params: Params): Values {
  const entries = Object.entries(game.values ?? {}).flatMap(([name, value]) => {
    if (!Object.hasOwn(params, name)) return [];
    if (!('choices' in value)) return [[name, Number(params[name])]];
    const place = idsOfChoices(game, name).indexOf(params[name] as Written);
    return [[name, numberIn(Object.values(value.choices)[place]!)]];
  });
  return Object.fromEntries(entries) as Values;
}

function faultsOfChoices(value: ChoiceValue, name: string): GameFault[] {
  const names = Object.keys(value.choices);
  const faults = names.flatMap((one, i): GameFault[] => {
    const place = ['values', name, 'choices', one];
    if (names.findIndex((other) => bare(other) === bare(one)) < i)
      return [{ place, reason: 'another choice has this name.' }];
    const written = value.choices[one]!;
    return numberIn(written) === undefined
      ? [{ place, reason: `it must stand for a number, such as 10 or 2/3, not ${quoted(written)}.` }]
      : [];
  });
  if (value.default !== undefined && !choiceIn(value, value.default))
    faults.push({
      place: ['values', name, 'default'],
      reason: `it must be ${listOf(names, 'or')}, not ${quoted(value.default)}.`,
    });
  return faults;
}

function faultsOfRange(value: NumberValue, name: string): GameFault[] {
  const { min, max } = value;
  if (max < min)
    return [
      {
        place: ['values', name, 'max'],
        reason: `${numeral(max)} is below the least value, ${numeral(min)}.`,
      },
    ];
  return (['default', 'usual', 'only'] as const).flatMap((field) => {
    const outside = [value[field] ?? []].flat().find((number) => number < min || number > max);
    return outside === undefined
      ? []
      : { place: ['values', name, field], reason: outOfRange(outside, name, value) };
  });
}

const outOfRange = (number: number, name: string, { min, max }: NumberValue): string =>
  `${numeral(number)} is outside the range of ${name}, ${numeral(min)} to ${numeral(max)}.`;

function faultsOfLadder(game: Game, kind: LadderKind): GameFault[] {
  const written = game[kind];
  if (!written) return [];
  const name = valueNamed(game, written.value);
  const refusal = (reason: string): GameFault[] => [{ place: [kind, 'value'], reason }];
  if (name === undefined)
    return refusal(
      `there is no value called ${quoted(written.value)}.${suggestion(written.value, Object.keys(game.values ?? {}))}`,
    );
  if (kind === 'difficulty' && game.skill && valueNamed(game, game.skill.value) === name)
    return refusal(`${name} is the skill already.`);
  const value = game.values![name]!;
  if (!('choices' in value) && !('min' in value))
    return refusal(`${name} is only yes or no, which is too few for a ladder.`);
  return written.ladder.flatMap((one, i) => {
    const rung = rungIn(game, name, one);
    const place = [kind, 'ladder', i];
    if (rung === undefined)
      return {
        place,
        reason: `it must be ${'choices' in value ? listOf(Object.keys(value.choices), 'or') : 'a whole number'}, not ${quoted(one)}.`,
      };
    return 'min' in value && (Number(rung) < value.min || Number(rung) > value.max)
      ? { place, reason: outOfRange(Number(rung), name, value) }
      : [];
  });
}

/** All but those of their names. */
export const faultsOfValues = (game: Game): GameFault[] => [
  ...Object.entries(game.values ?? {}).flatMap(([name, value]) =>
    'choices' in value ? faultsOfChoices(value, name) : 'min' in value ? faultsOfRange(value, name) : [],
  ),
  ...LADDERS.flatMap((kind) => faultsOfLadder(game, kind)),
];
