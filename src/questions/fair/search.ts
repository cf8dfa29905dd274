// Finds the setting whose chance is nearest to the one that a GM wants.
import { warningsIn } from '../../analysis/odds.ts';
import {
  differBeyondDoubt,
  ladderRange,
  parameterRange,
  type Sample,
  type SettingRange,
} from '../../analysis/settings.ts';
import { capitalise, counted, InputError, midSentence, onlyInCli, phrase } from '../../base/index.ts';
import { missingLadder, rungSetting } from '../../catalogue/ladders.ts';
import { Fraction, toChance, type Chance } from '../../dice/index.ts';
import { parametersPhrase, without, type Method, type Params, type Setting } from '../../method/index.ts';
import { settingLabel } from '../../report/captions.ts';
import { percent, type NumberFormat } from '../../report/numbers.ts';
import type { Context } from '../declare/question.ts';
import type { FairRequest } from './question.ts';

/** A best setting further than this from the target is remarked on. */
const CLOSE_ENOUGH = Fraction.of(1, 10);
const NEIGHBOURS_SHOWN = 4;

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

export interface Search<Found extends Fair = Fair> {
  readonly found: Found;
  /** The complete values of the roll that decides the best setting's chance. */
  readonly rolled: Params;
  readonly warnings: readonly string[];
}

/** Null where the game forbids the setting. */
export type Sampler = (setting: Setting) => (Sample & Pick<FairSetting, 'members'>) | null;

export function rangeToSet(method: Method, given: Params, by: string | undefined): SettingRange {
  const name = by ?? method.opponent;
  if (name !== undefined) return parameterRange(method, name);
  if (!method.difficulty)
    throw new InputError(
      phrase`${missingLadder(method, 'difficulty')} Choose a value to set in its place${onlyInCli(' (--by)')}.`,
    );
  return ladderRange(method, 'difficulty', given);
}

/** The setting that ties are settled towards: the standard difficulty, an equal opponent, or the default. */
function standardOf(method: Method, given: Params, { names }: SettingRange): Params {
  const standard = rungSetting(method, 'difficulty', 'standard');
  const equal = (name: string): Params[string] =>
    name === method.opponent ? given[method.skill?.parameter ?? ''] : undefined;
  return Object.fromEntries(
    names.map((name) => [name, standard[name] ?? equal(name) ?? method.parameters[name]!.default]),
  );
}

type Tried = NonNullable<ReturnType<Sampler>> & { index: number };

/** From `start`, each setting in turn that moves the chance further in one direction. */
function onwards(tried: readonly Tried[], start: Tried, direction: 1 | -1): Tried[] {
  const from = tried.indexOf(start);
  const found = [start];
  for (const next of direction > 0 ? tried.slice(0, from).toReversed() : tried.slice(from + 1)) {
    if (
      found.length <= NEIGHBOURS_SHOWN &&
      next.chance.compare(found.at(-1)!.chance) === direction &&
      differBeyondDoubt(next, found.at(-1)!)
    )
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
  numbers: NumberFormat,
): string[] {
  const shown = (chance: Fraction): string => percent(chance, numbers);
  const limit = method.limit?.(best.params) ?? (beyond && method.limit?.(beyond.params));
  if (reachable) {
    const gap = beyond
      ? `: the chance goes straight from ${shown(best.chance)} to ${shown(beyond.chance)}`
      : '';
    return [`No setting comes close to ${shown(target)}${gap}.${limit ? ` ${capitalise(limit)}.` : ''}`];
  }
  const [most, end] = best.chance.compare(target) < 0 ? ['most', 'easier'] : ['least', 'harder'];
  const why =
    limit ??
    `${step > 1 ? `in steps of ${step}, ` : ''}nothing is ${end} than ${midSentence(settingLabel(method, best.setting))}`;
  return [
    `${shown(target)} is out of reach: ${why}. The ${most} that any setting gives is ${shown(best.chance)}.`,
  ];
}

function rangeRemark(method: Method, name: string, given: Params, { params }: Tried): string[] {
  const parameter = method.parameters[name]!;
  const value = params[name];
  if (parameter.type === 'list')
    return [
      `This is for ${counted((value as number[]).length, midSentence(parameter.member))}, all rated alike.`,
    ];
  return given[name] === undefined
    ? []
    : [`The ${midSentence(parameter.label)} that you gave played no part, since it is what is being set.`];
}

export function scanForFair(
  method: Method,
  given: Params,
  range: SettingRange,
  sample: Sampler,
  { target: wanted, step }: FairRequest,
  { progress, numbers }: Context,
): Search {
  const target = Fraction.near(wanted);
  const isRound = (setting: Setting): boolean =>
    Object.entries(setting).every(
      ([name, value]) =>
        method.parameters[name]!.type === 'choice' || typeof value !== 'number' || value % step === 0,
    );

  const tried = range.settings.flatMap((setting, index): Tried[] => {
    progress?.(index / range.settings.length);
    const result = isRound(setting) && sample(setting);
    return result ? [{ ...result, index }] : [];
  });
  if (tried.length === 0)
    throw new InputError(
      phrase`No setting of ${parametersPhrase(method, range.names)} is allowed${step > 1 ? ` in steps of ${step}` : ' with these values'}.`,
    );
  // A parameter that the user picked may run either way.
  if (tried[0]!.chance.compare(tried.at(-1)!.chance) < 0) tried.reverse();

  const standard = standardOf(method, given, range);
  const middle = Math.max(
    0,
    range.settings.findIndex((setting) => range.names.every((name) => setting[name] === standard[name])),
  );
  const miss = ({ chance }: Tried): Fraction => chance.minus(target).abs();
  const best = tried.reduce((soFar, next) =>
    (miss(next).compare(miss(soFar)) || Math.abs(next.index - middle) - Math.abs(soFar.index - middle)) < 0
      ? next
      : soFar,
  );
  const easier = onwards(tried, best, 1);
  const harder = onwards(tried, best, -1);
  const side = best.chance.compare(target);
  const reachable = side === 0 || tried.some(({ chance }) => chance.compare(target) !== side);

  const close = reachable && miss(best).compare(CLOSE_ENOUGH) <= 0;

  const described = ({ setting, chance, members }: Tried): FairSetting => ({
    setting,
    label: settingLabel(method, setting),
    ...toChance(chance),
    ...(members && { members }),
  });
  const warnings = warningsIn(tried);
  const found = {
    method: method.id,
    // Of a list that is being set, the length is held still.
    params: {
      ...without(given, range.names),
      ...Object.fromEntries(
        range.names.flatMap((name) =>
          typeof best.params[name] === 'object' ? [[name, best.params[name]]] : [],
        ),
      ),
    },
    target: wanted,
    best: described(best),
    easier: easier[0] ? described(easier[0]) : null,
    harder: harder[0] ? described(harder[0]) : null,
    reachable,
    close,
    nearby: [...easier.toReversed(), best, ...harder].map(described),
    notes: [
      ...(close
        ? []
        : remarks(method, target, best, (side < 0 ? easier : harder)[0], reachable, step, numbers)),
      ...warnings,
      ...range.names.flatMap((name) => rangeRemark(method, name, given, best)),
    ],
  };
  return { found, rolled: best.params, warnings };
}
