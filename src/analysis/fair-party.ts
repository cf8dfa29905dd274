import { Fraction, fromChance, InputError } from '../dice/index.ts';
import {
  pickName,
  readParams,
  listOf,
  settingPhrase,
  type Input,
  type Method,
  type Params,
} from '../method/index.ts';
import type { Party } from '../party/party.ts';
import { isSample, sampleNote } from '../party/sample.ts';
import { ratingSystem, takesRatings } from '../catalogue/catalogue.ts';
import { oddsAt, requireLadder } from './settings.ts';
import { rateMembersIn, type RatedMember, type RatedMembers } from './members.ts';
import { rangeToSet, scanForFair, singleSampler, type Fair, type FairOptions, type Sampler } from './fair.ts';
import { memberParams, planGroup } from './group-plan.ts';
import { chanceOfNeed, NEEDS, type Need } from './needs.ts';
import type { Progress } from './sweep.ts';

/** A member with no more than this chance is counted as shut out. */
const SHUT_OUT = Fraction.of(1, 20);

export interface PartyOptions extends FairOptions {
  readonly party: Party;
  readonly skill?: string | undefined;
  /** Default `'half'`. A game's own group method decides this for itself. */
  readonly need?: string | undefined;
}

export interface PartyFair extends Fair {
  readonly party: Omit<RatedMembers, 'unusedTraits'> & {
    readonly need: Need | 'group';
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
    const odds = everyone.map((params) => oddsAt(method, params, setting));
    if (!odds.every((one) => one !== null)) return null;
    const byChance = odds.toSorted((a, b) => a.success.probability - b.success.probability);
    const deciding =
      byChance[{ any: odds.length - 1, half: odds.length >> 1, average: odds.length >> 1, all: 0 }[need]]!;
    return {
      chance: chanceOfNeed(
        need,
        odds.map(({ success }) => fromChance(success)),
      ),
      params: deciding.params,
      members: odds.map(({ success }, i) => ({ name: entrants[i]!.name, ...success })),
    };
  };
}

export function fairForParty(
  method: Method,
  input: Input,
  options: PartyOptions,
  progress?: Progress,
): PartyFair {
  const given = readParams(method, input);
  const skillParameter = requireLadder(method, 'skill').parameter;
  const clash = [skillParameter, ...Object.values(method.group ?? {})].find((name) => name in given);
  if (clash) throw new InputError(`The party gives ${clash}, so leave that out.`);
  const system = ratingSystem(method);
  const { skill, entrants, leftOut, unusedTraits } = rateMembersIn(system, options.party, options.skill);
  const range = rangeToSet(method, given, options.by);
  if (range.names.includes(skillParameter))
    throw new InputError(`The party sets ${skillParameter}, so choose another parameter to set.`);
  if (!takesRatings(method))
    throw new InputError(`${method.id} does not roll a skill, so a party’s ratings do not fit it.`);

  const need = pickName(options.need ?? 'half', Object.keys(NEEDS) as Need[], 'need');
  const plan = method.group && planGroup(method, given, entrants);
  const sample = plan ? singleSampler(method, plan.params) : membersSampler(method, given, entrants, need);
  const found = scanForFair(method, plan?.params ?? given, range, sample, options, progress);

  const shutOut = (found.best.members ?? [])
    .filter((member) => fromChance(member).compare(SHUT_OUT) <= 0)
    .map(({ name }) => name);
  const defaults = entrants
    .filter(({ byDefault }) => byDefault)
    .map(({ name, rating }) => `${name} (${rating})`);
  const way = entrants.find((member) => member.way)?.way;
  const overridden = Object.entries(given).flatMap(([name, value]) =>
    value !== undefined && entrants.some(({ params }) => (params[name] ?? value) !== value)
      ? [settingPhrase(method.parameters[name]!, value)]
      : [],
  );
  const lacking = entrants.filter(({ lacks }) => lacks !== undefined);
  const aboutSample = sampleNote(system, options.party);
  const notes = [
    ...found.notes,
    ...(plan?.advice(found.best.setting) ?? []),
    shutOut.length > 0 && `Shut out, with a chance of 5% or less: ${listOf(shutOut)}.`,
    defaults.length > 0 && `Untrained, at the game’s default: ${listOf(defaults)}.`,
    unusedTraits.length > 0 &&
      `${listOf(unusedTraits)} played no part, since ${skill} has no key attribute. Name one in its heading, as in “${skill} (${unusedTraits[0]})”.`,
    lacking.length > 0 &&
      `No ${lacking[0]!.lacks} is given for ${listOf(lacking.map(({ name }) => name))}, so that plays no part.`,
    overridden.length > 0 && `Everyone rolls with ${listOf(overridden)}, in place of their own.`,
    way !== undefined && `${skill} is taken as rolled ${way}, unless you set otherwise.`,
    ...entrants.map(
      ({ name, problem }) => problem !== undefined && `${name}’s ${skill} breaks the rules: ${problem}.`,
    ),
    leftOut.length > 0 && `Left out, with no rating in ${skill}: ${listOf(leftOut)}.`,
    ...(options.party.notes ?? []),
    aboutSample !== undefined && aboutSample,
  ];
  return {
    ...found,
    notes: notes.filter((note) => note !== false),
    party: {
      skill,
      need: plan ? 'group' : need,
      entrants,
      leftOut,
      shutOut,
      isSample: options.party.characters.every((member) => isSample(system, member)),
      hurting: plan?.hurting ?? [],
      ...(plan?.leader !== undefined && { leader: plan.leader }),
    },
  };
}
