// Fills a game's own group method from a party: who leads, and who is better left out.
import { InputError, listOf, within } from '../base/index.ts';
import { startingParams } from '../catalogue/starting-params.ts';
import { Fraction, fromChance } from '../dice/index.ts';
import {
  readParams,
  withDefaults,
  withStandard,
  type Method,
  type Params,
  type Setting,
} from '../method/index.ts';
import { refuseShared } from '../party/own-values.ts';
import { percent, type NumberFormat } from '../report/numbers.ts';
import type { RatedMember } from './members.ts';
import { oddsAt } from './settings.ts';

export interface GroupPlan {
  readonly params: Params;
  readonly leader?: string;
  /** Helpers who would lower the chance, and so are not in `params`. */
  readonly hurting: readonly string[];
  /** The reasons, with figures for one setting. */
  advice(setting: Setting, numbers: NumberFormat): string[];
}

/** What the user set, with no more luck spent than there is. */
export function withinLuck<P extends Params>(method: Method, given: P, luck = Infinity): P {
  const excessive = Object.entries(given).filter(
    ([name, value]) => method.parameters[name]?.spendsLuck && Number(value) > luck,
  );
  return {
    ...given,
    ...Object.fromEntries(excessive.map(([name, value]) => [name, value === true ? false : luck])),
  };
}

/** For one roll that any of them can spend on. */
export const mostLuckOf = (members: readonly RatedMember[]): number =>
  Math.max(...members.map(({ luck = Infinity }) => luck));

/** What a member's characteristics give this method, under what the user set. */
export function memberParams(
  method: Method,
  given: Params,
  { name: who, rating, params, luck }: RatedMember,
): Params {
  within(who, () => refuseShared(method, params, given));
  const fromSheet = Object.entries(params).filter(([name]) => name in method.parameters);
  const all = within(who, () =>
    readParams(method, {
      ...Object.fromEntries(fromSheet),
      ...withinLuck(method, given, luck),
      [method.skill!.parameter]: rating,
    }),
  );
  // What is still to be found, such as an opponent, has no value yet.
  const refusal = method.refuse?.(
    withDefaults(method, { ...startingParams(method), ...withStandard(method, all) }),
  );
  if (refusal) throw new InputError(`${who}: ${refusal}`);
  return all;
}

export function planGroup(
  method: Method,
  given: Params,
  members: readonly RatedMember[],
  chosenLeader?: string,
): GroupPlan {
  const { helpers, untrained } = method.group!;
  const ratings = (some: readonly RatedMember[]): number[] => some.map(({ rating }) => rating);
  if (!helpers) {
    return {
      params: readParams(method, {
        ...withinLuck(method, given, mostLuckOf(members)),
        [method.skill!.parameter]: ratings(members),
      }),
      hurting: [],
      advice: () => [],
    };
  }

  const isUntrained = (member: RatedMember): boolean => untrained !== undefined && member.byDefault;
  const paramsFor = (leader: RatedMember, helping: readonly RatedMember[]): Params =>
    memberParams(
      method,
      {
        ...given,
        [helpers]: ratings(helping.filter((one) => !isUntrained(one))),
        ...(untrained && { [untrained]: ratings(helping.filter(isUntrained)) }),
      },
      leader,
    );
  const chanceAt = (params: Params, setting: Setting): Fraction =>
    fromChance(oddsAt(method, params, setting)!.success);
  // Judged over the whole ladder, since at any one difficulty two plans may both be certain.
  const strength = (params: Params): Fraction =>
    Fraction.sum(method.difficulty!.ladder.map((setting) => chanceAt(params, setting)));

  const teams = members
    .filter((leader) => !isUntrained(leader) && leader.name === (chosenLeader ?? leader.name))
    .map((leader) => {
      const others = members.filter((one) => one !== leader);
      const alone = strength(paramsFor(leader, []));
      const hurting = others.filter((helper) => strength(paramsFor(leader, [helper])).compare(alone) < 0);
      const helping = others.filter((helper) => !hurting.includes(helper));
      const params = paramsFor(leader, helping);
      return { leader, helping, hurting, params, strength: strength(params) };
    })
    .sort((a, b) => b.strength.compare(a.strength) || b.leader.rating - a.leader.rating);
  const [best, next] = teams;
  if (!best)
    throw new InputError(
      `${chosenLeader ? `${chosenLeader} is not` : 'Nobody in this party is'} trained in the skill, and only a trained character can lead.`,
    );

  return {
    params: best.params,
    leader: best.leader.name,
    hurting: best.hurting.map(({ name }) => name),
    advice(setting, numbers) {
      const chance = (params: Params): string => percent(chanceAt(params, setting), numbers);
      const rival = next ? `, against ${chance(next.params)} under ${next.leader.name}` : '';
      const names = listOf(best.hurting.map(({ name }) => name));
      const withThem = chance(paramsFor(best.leader, [...best.helping, ...best.hurting]));
      return [
        `${best.leader.name} should lead: ${chance(best.params)}${rival}.`,
        ...(names ? [`Help from ${names} hurts, and is left out: with it the chance is ${withThem}.`] : []),
      ];
    },
  };
}
