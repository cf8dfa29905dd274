// The settings that a question can try: every value of a method's skill, its difficulty, or any one parameter, in order.
import { InputError } from '../dice/index.ts';
import {
  applySetting,
  capitalise,
  describeParams,
  ladderOf,
  parameterName,
  rungIndex,
  listOf,
  span,
  usualRange,
  valueLabel,
  withDefaults,
  type LadderEdits,
  type Method,
  type Params,
  type LadderedParameter,
  type LadderKind,
  type Setting,
} from '../method/index.ts';
import { oddsFor, type Odds } from './odds.ts';

export interface SettingRange {
  /** The parameters that it sets. */
  readonly names: readonly string[];
  /** For a skill, weakest first; for a difficulty or an opponent, easiest first. */
  readonly settings: readonly Setting[];
}

export function ladderParameters(laddered: LadderedParameter | undefined): string[] {
  return Object.keys(laddered?.ladder[0] ?? {});
}

/** The parameters that a method's two ladders set. */
export function onLadders(method: Method): string[] {
  return [...ladderParameters(method.skill), ...ladderParameters(method.difficulty)];
}

export function missingLadder(method: Method, kind: LadderKind): string {
  return `${method.id} has no ${kind}. Its parameters are ${listOf(Object.keys(method.parameters)) || 'none'}.`;
}

export function requireLadder(method: Method, kind: LadderKind): LadderedParameter {
  const laddered = method[kind];
  if (!laddered) throw new InputError(missingLadder(method, kind));
  return laddered;
}

export function rungSetting(method: Method, kind: LadderKind, rung: string, edits?: LadderEdits): Setting {
  const index = rungIndex(kind, rung);
  return method[kind] ? ladderOf(method[kind], edits)[index]! : {};
}

/** A contest's other side, on a rung of the skill ladder. */
export function opponentSetting(method: Method, rung: string, edits?: LadderEdits): Setting {
  const rating = rungSetting(method, 'skill', rung, edits)[method.skill?.parameter ?? ''];
  return method.opponent && rating !== undefined ? { [method.opponent]: rating } : {};
}

/** One parameter's legal values. One that is on a ladder runs the way that the ladder does, and keeps to its settings. */
export function parameterRange(method: Method, typed: string): SettingRange {
  const name = parameterName(method, typed);
  const parameter = method.parameters[name]!;
  const laddered = [method.skill, method.difficulty].find(
    (one) => one?.parameter === name || ladderParameters(one).includes(name),
  );
  if (laddered?.settings && ladderParameters(laddered).length === 1)
    return { names: [name], settings: laddered.settings };

  const values =
    parameter.type === 'choice'
      ? parameter.choices
      : parameter.type === 'flag'
        ? [false, true]
        : span(parameter.min, parameter.max);
  const [first, last] = [laddered?.ladder[0], laddered?.ladder.at(-1)].map((setting) =>
    values.findIndex((value) => value === setting?.[name]),
  );
  const settings = values.map((value) => ({ [name]: value }));
  return { names: [name], settings: first! > last! ? settings.toReversed() : settings };
}

/** Where a ladder sets two parameters and the user has fixed one of them, the other is left to turn. */
export function ladderRange(method: Method, kind: LadderKind, given: Params = {}): SettingRange {
  const laddered = requireLadder(method, kind);
  const names = ladderParameters(laddered);
  const free = names.filter((name) => given[name] === undefined);
  if (names.length > 1 && free.length === 1) return parameterRange(method, free[0]!);
  return laddered.settings
    ? { names, settings: laddered.settings }
    : parameterRange(method, laddered.parameter);
}

/** Only the settings that players really bring. */
export function usualSettings(method: Method, { settings }: SettingRange): Setting[] {
  return settings.filter((setting) =>
    Object.entries(setting).every(([name, value]) => {
      const parameter = method.parameters[name]!;
      if (parameter.type !== 'integer' && parameter.type !== 'list') return true;
      const [low, high] = usualRange(parameter);
      return Number(value) >= low && Number(value) <= high;
    }),
  );
}

/** A setting in the game's words: "Hard", "DC 20", "Taxing, modifier −10". */
export function settingLabel(method: Method, setting: Setting): string {
  const entries = Object.entries(setting).filter(([, value], i) => i === 0 || value !== 0);
  const phrases = entries.map(([name, value]) => {
    const parameter = method.parameters[name]!;
    if (parameter.type === 'list' && typeof value === 'number') return `${parameter.label} all ${value}`;
    return parameter.type === 'choice' && Number.isNaN(Number(value))
      ? valueLabel(parameter, value)
      : describeParams(method, { [name]: value });
  });
  return capitalise(phrases.map((phrase, i) => (i ? phrase.toLowerCase() : phrase)).join(', '));
}

/** The odds with settings laid over the given values; null where the game does not allow the combination. */
export function oddsAt(method: Method, given: Params, ...settings: Setting[]): Odds | null {
  const lists = settings
    .flatMap((setting) => Object.keys(setting))
    .filter((name) => method.parameters[name]!.type === 'list');
  // A list that was not given has as many entries as the example's.
  const start = { ...Object.fromEntries(lists.map((name) => [name, method.example[name]])), ...given };
  const params = withDefaults(method, settings.reduce(applySetting, start));
  // Methods that share a ladder need not share every choice on it: a Mythras contest cannot be hopeless.
  const lacksChoice = Object.entries(method.parameters).some(
    ([name, parameter]) => parameter.type === 'choice' && !parameter.choices.includes(params[name] as string),
  );
  return lacksChoice || method.refuse?.(params) ? null : oddsFor(method, params);
}
