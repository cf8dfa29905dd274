// The same search, where a party rolls: each member alone, or all of them by their game's own group method.
import { memberParams, mostLuckOf, planGroup, withinLuck } from '../../analysis/group-plan.ts';
import {
  describeAttributes,
  rateMembersIn,
  type RatedMember,
  type RatedMembers,
} from '../../analysis/members.ts';
import { chanceOfNeed, tooFewRoll, type Need } from '../../analysis/needs.ts';
import { oddsAt, sampleAt, type SettingRange } from '../../analysis/settings.ts';
import { InputError, listOf, pageSays, phrase } from '../../base/index.ts';
import { requireLadder } from '../../catalogue/ladders.ts';
import { Fraction, fromChance } from '../../dice/index.ts';
import {
  methodPhrase,
  parametersPhrase,
  ratingLabel,
  settingPhrase,
  takesRatings,
  without,
  type Method,
  type Params,
} from '../../method/index.ts';
import { ownValuesFor } from '../../party/own-values.ts';
import type { Party } from '../../party/party.ts';
import { isSample, sampleNote } from '../../party/sample.ts';
import type { Context } from '../declare/question.ts';
import type { FairRequest } from './question.ts';
import { scanForFair, type Fair, type Sampler, type Search } from './search.ts';

/** A member with no more than this chance is counted as shut out. */
const SHUT_OUT = Fraction.of(1, 20);

export interface PartyFair extends Fair {
  readonly party: Omit<RatedMembers, 'unusedTraits' | 'columnNotes'> & {
    readonly need: Need | 'group';
    /** The key attribute, where one acts: "on DEX". */
    readonly rolledOn?: string | undefined;
    readonly shutOut: readonly string[];
    readonly isSample: boolean;
    readonly leader?: string | undefined;
    readonly hurting: readonly string[];
  };
}

function membersSampler(
  method: Method,
  given: Params,
  entrants: readonly RatedMember[],
  need: Need,
): Sampler {
  const everyone = entrants.map((member) => memberParams(method, given, member));
  return (setting) => {
    const odds = everyone.map((params, i) =>
      oddsAt(method, params, withinLuck(method, setting, entrants[i]!.luck)),
    );
    if (!odds.every((one) => one !== null)) return null;
    const byChance = odds.toSorted((a, b) => a.success.probability - b.success.probability);
    const rank =
      typeof need === 'number'
        ? odds.length - need
        : { any: odds.length - 1, half: odds.length >> 1, average: odds.length >> 1, all: 0 }[need];
    const deciding = byChance[rank]!;
    return {
      setting,
      chance: chanceOfNeed(
        need,
        odds.map(({ success }) => fromChance(success)),
      ),
      params: deciding.params,
      warnings: odds.find(({ warnings }) => warnings)?.warnings,
      cut: odds.reduce((sum, { cut = 0 }) => sum + cut, 0),
      members: odds.map(({ success }, i) => ({ name: entrants[i]!.name, ...success })),
    };
  };
}

/** How the members' ratings were come by, where that is not plain. */
function notesOnMembers(
  method: Method,
  given: Params,
  { skill, entrants, leftOut, unusedTraits, columnNotes }: RatedMembers,
): (string | false)[] {
  const defaults = entrants
    .filter(({ byDefault }) => byDefault)
    .map(({ name, rating }) => `${name} (${ratingLabel(method.system, rating)})`);
  const way = entrants.find((member) => member.way)?.way;
  const overridden = Object.entries(given).flatMap(([name, value]) =>
    value !== undefined && entrants.some(({ params }) => (params[name] ?? value) !== value)
      ? [settingPhrase(method.parameters[name]!, value)]
      : [],
  );
  return [
    defaults.length > 0 && `Untrained, at the game’s default: ${listOf(defaults)}.`,
    unusedTraits.length > 0 &&
      `${listOf(unusedTraits)} played no part, since ${skill} has no key attribute. Name one in its heading, as in “${skill} (${unusedTraits[0]})”.`,
    ...columnNotes,
    overridden.length > 0 && `Everyone rolls with ${listOf(overridden)}, in place of their own.`,
    way !== undefined && `${skill} is taken as rolled ${way}, unless you set otherwise.`,
    ...entrants.map(
      ({ name, problem }) => problem !== undefined && `${name}’s ${skill} breaks the rules: ${problem}.`,
    ),
    leftOut.length > 0 && `Left out, with no rating in ${skill}: ${listOf(leftOut)}.`,
  ];
}

/** Where luck is to be spent: who has too little, or that nobody's is known. */
function luckNote(method: Method, given: Params, spenders: readonly RatedMember[]): string | false {
  const hasTooLittle = (luck: number | undefined): boolean =>
    Object.entries(withinLuck(method, given, luck)).some(([name, value]) => value !== given[name]);
  if (!hasTooLittle(0)) return false;
  if (spenders.every(({ luck }) => luck === undefined))
    return 'The party lists no luck, so everyone is taken to have enough.';
  const lacking = spenders
    .filter(({ luck }) => hasTooLittle(luck))
    .map(({ name, luck }) => `${name} has ${luck || 'none'}`);
  return lacking.length > 0 && `Nobody spends more luck than they have: ${listOf(lacking)}.`;
}

/** Where members have their own values for the roll, whose are which. */
function ownValuesNote(method: Method, set: readonly string[], { skill, entrants }: RatedMembers): string {
  const holders = entrants.flatMap(({ name, params }) => {
    const own = Object.entries(without(ownValuesFor(method, params), set));
    const phrases = own.map(([one, value]) => settingPhrase(method.parameters[one]!, value!));
    return own.length > 0 ? `${name} (${phrases.join(', ')})` : [];
  });
  return `${skill} is rolled with their own values: ${listOf(holders)}.`;
}

function checkPartyFits(method: Method, given: Params, range: SettingRange): void {
  const { parameter } = requireLadder(method, 'skill');
  const clash = [parameter, ...Object.values(method.group ?? {})].find((name) => name in given);
  if (clash)
    throw new InputError(phrase`The party gives ${parametersPhrase(method, [clash])}, so leave that out.`);
  if (range.names.includes(parameter))
    throw new InputError(
      phrase`The party sets ${parametersPhrase(method, [parameter])}, so choose another parameter to set.`,
    );
  if (!takesRatings(method))
    throw new InputError(
      phrase`${methodPhrase(method)} does not roll a skill, so a party’s ratings do not fit it.`,
    );
}

export function fairForParty(
  method: Method,
  given: Params,
  range: SettingRange,
  party: Party,
  request: FairRequest,
  context: Context,
): Search<PartyFair> {
  checkPartyFits(method, given, range);
  const system = method.system;
  const rated = rateMembersIn(system, party, request.skill);
  const { skill, entrants, leftOut } = rated;
  if (typeof request.need === 'number' && request.need > entrants.length)
    throw new InputError(
      pageSays(
        `${request.need} cannot succeed, since only ${entrants.length} can roll ${skill}.`,
        tooFewRoll(request.need, entrants.length, skill),
      ),
    );
  const plan = method.group && planGroup(method, given, entrants);
  const spenders = entrants.filter(({ name }) => name === (plan?.leader ?? name));
  const mostLuck = mostLuckOf(spenders);
  const sample: Sampler = plan
    ? (setting) => {
        const sampled = sampleAt(method, plan.params, withinLuck(method, setting, mostLuck));
        return sampled && { ...sampled, setting };
      }
    : membersSampler(method, given, entrants, request.need);
  const { found, ...rest } = scanForFair(method, plan?.params ?? given, range, sample, request, context);

  const shutOut = (found.best.members ?? [])
    .filter((member) => fromChance(member).compare(SHUT_OUT) <= 0)
    .map(({ name }) => name);
  const set = [...Object.keys(given), ...range.names];
  const attributes = describeAttributes(system, method, set, entrants);
  const onAttribute = system.sheet && attributes.rolledOn;
  const notes = [
    ...found.notes,
    ...(plan?.advice(found.best.setting, context.numbers) ?? []),
    shutOut.length > 0 && `Shut out, with a chance of 5% or less: ${listOf(shutOut)}.`,
    attributes.rolledOn !== undefined &&
      (onAttribute ? `${skill} is rolled ${onAttribute}.` : ownValuesNote(method, set, rated)),
    ...attributes.notes,
    luckNote(method, { ...given, ...found.best.setting }, spenders),
    ...notesOnMembers(method, given, rated),
    ...(party.notes ?? []),
    sampleNote(system, party) ?? false,
  ];
  const forParty: PartyFair = {
    ...found,
    notes: notes.filter((note) => typeof note === 'string'),
    party: {
      skill,
      ...(onAttribute && { rolledOn: onAttribute }),
      need: plan ? 'group' : request.need,
      entrants,
      leftOut,
      shutOut,
      isSample: party.characters.every((member) => isSample(system, member)),
      hurting: plan?.hurting ?? [],
      ...(plan?.leader !== undefined && { leader: plan.leader }),
    },
  };
  return { ...rest, found: forParty };
}
