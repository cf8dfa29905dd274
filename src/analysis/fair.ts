// Finds the setting whose chance is nearest to the one that a GM wants.
import { Fraction, fromChance, InputError, toChance, type Chance } from '../dice/index.ts';
import {
  capitalise,
  counted,
  midSentence,
  readParams,
  readProportion,
  readWhole,
  without,
  type Input,
  type LadderEdits,
  type Method,
  type Params,
  type Setting,
} from '../method/index.ts';
import {
  missingLadder,
  oddsAt,
  parameterRange,
  rungSetting,
  ladderRange,
  settingLabel,
  type SettingRange,
} from './settings.ts';
import { percent } from '../report/numbers.ts';
import type { Progress } from './sweep.ts';

const DEFAULT_TARGET = 0.65;
/** A best setting further than this from the target is remarked on. */
const CLOSE_ENOUGH = Fraction.of(1, 10);
const NEIGHBOURS_SHOWN = 4;

export interface FairOptions {
  /** The chance wanted. Default 0.65. */
  readonly target?: number | string | undefined;
  /** The parameter to set. Default: a contest's opponent, or else the method's difficulty. */
  readonly by?: string | undefined;
  /** Offer only multiples of this: `5`. Default 1. */
  readonly step?: number | string | undefined;
  readonly ladders?: LadderEdits | undefined;
}

export interface FairSetting extends Chance {
  readonly setting: Setting;
  /** In the game's words: "Hard". */
  readonly label: string;
  /** For a party, each member's own chance. */
  readonly members?: readonly (Chance & { readonly name: string })[];
}

export interface Fair {
  readonly method: string;
  /** The values that were held still. */
  readonly params: Params;
  readonly target: number;
  readonly best: FairSetting;
  /** The next settings that change the chance, or null where there is none. */
  readonly easier: FairSetting | null;
  readonly harder: FairSetting | null;
  /** False where every setting gives more than the target, or every setting less. */
  readonly reachable: boolean;
  /** Whether the best setting is within ten points of a reachable target. */
  readonly close: boolean;
  /** The best setting among its neighbours, easiest first. */
  readonly nearby: readonly FairSetting[];
  readonly notes: readonly string[];
}

/** The chance at one setting, and the roll whose limits would explain it. Null where the game forbids it. */
export type Sampler = (
  setting: Setting,
) => { chance: Fraction; params: Params; members?: FairSetting['members'] } | null;

export function rangeToSet(method: Method, given: Params, by: string | undefined): SettingRange {
  const name = by ?? method.opponent;
  if (name !== undefined) return parameterRange(method, name);
  if (!method.difficulty)
    throw new InputError(`${missingLadder(method, 'difficulty')} Choose the one to set (--by).`);
  return ladderRange(method, 'difficulty', given);
}

/** The setting that ties are settled towards: the standard difficulty, an equal opponent, or the default. */
function standardOf(method: Method, given: Params, { names }: SettingRange, edits?: LadderEdits): Params {
  const standard = rungSetting(method, 'difficulty', 'standard', edits);
  const equal = (name: string): Params[string] =>
    name === method.opponent ? given[method.skill?.parameter ?? ''] : undefined;
  return Object.fromEntries(
    names.map((name) => [name, standard[name] ?? equal(name) ?? method.parameters[name]!.default]),
  );
}

type Tried = NonNullable<ReturnType<Sampler>> & { setting: Setting; place: number };

/** From `start`, each setting in turn that moves the chance further in one direction. */
function onwards(tried: readonly Tried[], start: Tried, direction: 1 | -1): Tried[] {
  const from = tried.indexOf(start);
  const found = [start];
  for (const next of direction > 0 ? tried.slice(0, from).toReversed() : tried.slice(from + 1)) {
    if (found.length <= NEIGHBOURS_SHOWN && next.chance.compare(found.at(-1)!.chance) === direction)
      found.push(next);
  }
  return found.slice(1);
}

function remarks(
  method: Method,
  target: Fraction,
  best: Tried,
  beyond: Tried | undefined,
  reachable: boolean,
  step: number,
): string[] {
  const limit = method.limit?.(best.params) ?? (beyond && method.limit?.(beyond.params));
  if (reachable) {
    const gap = beyond
      ? `: the chance goes straight from ${percent(best.chance)} to ${percent(beyond.chance)}`
      : '';
    return [`No setting comes close to ${percent(target)}${gap}.${limit ? ` ${capitalise(limit)}.` : ''}`];
  }
  const [most, end] = best.chance.compare(target) < 0 ? ['most', 'easier'] : ['least', 'harder'];
  const why =
    limit ??
    `${step > 1 ? `in steps of ${step}, ` : ''}nothing is ${end} than ${midSentence(settingLabel(method, best.setting))}`;
  return [
    `${percent(target)} is out of reach: ${why}. The ${most} that any setting gives is ${percent(best.chance)}.`,
  ];
}

function rangeRemark(method: Method, name: string, given: Params, { params }: Tried): string[] {
  const [parameter, value] = [method.parameters[name]!, params[name]];
  if (parameter.type === 'list')
    return [
      `This is for ${counted((value as number[]).length, midSentence(parameter.member))}, all rated alike.`,
    ];
  return given[name] === undefined
    ? []
    : [`The ${name} that you gave played no part, since it is what is being set.`];
}

export function scanForFair(
  method: Method,
  given: Params,
  range: SettingRange,
  sample: Sampler,
  options: FairOptions,
  progress?: Progress,
): Fair {
  const wanted = readProportion('target', options.target ?? DEFAULT_TARGET);
  const target = Fraction.of(Math.round(wanted * 1e9), 1e9);
  const step = readWhole('step', options.step ?? 1, 1, 1000);
  const isRound = (setting: Setting): boolean =>
    Object.entries(setting).every(
      ([name, value]) =>
        method.parameters[name]!.type === 'choice' || typeof value !== 'number' || value % step === 0,
    );

  const tried = range.settings.flatMap((setting, place): Tried[] => {
    progress?.(place / range.settings.length);
    const result = isRound(setting) && sample(setting);
    return result ? [{ ...result, setting, place }] : [];
  });
  if (tried.length === 0)
    throw new InputError(
      `No setting of ${range.names.join(' and ')} is allowed${step > 1 ? ` in steps of ${step}` : ' with these values'}.`,
    );
  // A parameter that the user picked may run either way.
  if (tried[0]!.chance.compare(tried.at(-1)!.chance) < 0) tried.reverse();

  const standard = standardOf(method, given, range, options.ladders);
  const middle = Math.max(
    0,
    range.settings.findIndex((setting) => range.names.every((name) => setting[name] === standard[name])),
  );
  const miss = ({ chance }: Tried): Fraction => chance.minus(target).abs();
  const best = tried.reduce((soFar, next) =>
    (miss(next).compare(miss(soFar)) || Math.abs(next.place - middle) - Math.abs(soFar.place - middle)) < 0
      ? next
      : soFar,
  );
  const [easier, harder] = [onwards(tried, best, 1), onwards(tried, best, -1)];
  const side = best.chance.compare(target);
  const reachable = side === 0 || tried.some(({ chance }) => chance.compare(target) !== side);

  const close = reachable && miss(best).compare(CLOSE_ENOUGH) <= 0;

  const described = ({ setting, chance, members }: Tried): FairSetting => ({
    setting,
    label: settingLabel(method, setting),
    ...toChance(chance),
    ...(members && { members }),
  });
  return {
    method: method.id,
    params: without(given, range.names),
    target: wanted,
    best: described(best),
    easier: easier[0] ? described(easier[0]) : null,
    harder: harder[0] ? described(harder[0]) : null,
    reachable,
    close,
    nearby: [...easier.toReversed(), best, ...harder].map(described),
    notes: [
      ...(close ? [] : remarks(method, target, best, (side < 0 ? easier : harder)[0], reachable, step)),
      ...(method.warnings?.(best.params) ?? []),
      ...range.names.flatMap((name) => rangeRemark(method, name, given, best)),
    ],
  };
}

export function singleSampler(method: Method, given: Params): Sampler {
  return (setting) => {
    const odds = oddsAt(method, given, setting);
    return odds && { chance: fromChance(odds.success), params: odds.params };
  };
}

export function fair(method: Method, input: Input, options: FairOptions = {}, progress?: Progress): Fair {
  const given = readParams(method, input);
  return scanForFair(
    method,
    given,
    rangeToSet(method, given, options.by),
    singleSampler(method, given),
    options,
    progress,
  );
}
