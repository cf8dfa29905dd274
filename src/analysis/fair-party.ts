import { Fraction, fromChance, InputError } from '../dice/index.ts';
import {
  pickName,
  readParams,
  series,
  settingPhrase,
  type Input,
  type Method,
  type Params,
} from '../method/index.ts';
import type { Party } from '../party/party.ts';
import { isSample, sampleNote } from '../party/sample.ts';
import { ratingSystem, takesRatings } from './catalogue.ts';
import { oddsAt, scaleOf } from './dials.ts';
import { entrantsFor, type Entrant, type Entrants } from './entrants.ts';
import { fairDial, scanForFair, singleTrial, type Fair, type FairOptions, type Trial } from './fair.ts';
import { entrantParams, lineUp } from './lineup.ts';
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
  readonly party: Omit<Entrants, 'unusedTraits'> & {
    readonly need: Need | 'group';
    readonly shutOut: readonly string[];
    readonly isSample: boolean;
    readonly leader?: string | undefined;
    readonly hurting: readonly string[];
  };
}

function membersTrial(method: Method, given: Params, entrants: readonly Entrant[], need: Need): Trial {
  const everyone = entrants.map((entrant) => entrantParams(method, given, entrant));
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
  const skillParameter = scaleOf(method, 'skill').parameter;
  const clash = [skillParameter, ...Object.values(method.group ?? {})].find((name) => name in given);
  if (clash) throw new InputError(`The party gives ${clash}, so leave that out.`);
  const system = ratingSystem(method);
  const { skill, entrants, leftOut, unusedTraits } = entrantsFor(system, options.party, options.skill);
  const dial = fairDial(method, given, options.by);
  if (dial.names.includes(skillParameter))
    throw new InputError(`The party sets ${skillParameter}, so choose another parameter to set.`);
  if (!takesRatings(method))
    throw new InputError(`${method.id} does not roll a skill, so a party’s ratings do not fit it.`);

  const need = pickName(options.need ?? 'half', Object.keys(NEEDS) as Need[], 'need');
  const lineup = method.group && lineUp(method, given, entrants);
  const trial = lineup ? singleTrial(method, lineup.params) : membersTrial(method, given, entrants, need);
  const found = scanForFair(method, lineup?.params ?? given, dial, trial, options, progress);

  const shutOut = (found.best.members ?? [])
    .filter((member) => fromChance(member).compare(SHUT_OUT) <= 0)
    .map(({ name }) => name);
  const defaults = entrants
    .filter(({ byDefault }) => byDefault)
    .map(({ name, rating }) => `${name} (${rating})`);
  const way = entrants.find((entrant) => entrant.way)?.way;
  const overridden = Object.entries(given).flatMap(([name, value]) =>
    value !== undefined && entrants.some(({ params }) => (params[name] ?? value) !== value)
      ? [settingPhrase(method.parameters[name]!, value)]
      : [],
  );
  const sample = sampleNote(system, options.party);
  const notes = [
    ...found.notes,
    ...(lineup?.advice(found.best.setting) ?? []),
    shutOut.length > 0 && `Shut out, with a chance of 5% or less: ${series(shutOut)}.`,
    defaults.length > 0 && `Untrained, at the game’s default: ${series(defaults)}.`,
    unusedTraits.length > 0 &&
      `${series(unusedTraits)} played no part, since ${skill} has no key attribute. Name one in its heading, as in “${skill} (${unusedTraits[0]})”.`,
    overridden.length > 0 && `Everyone rolls with ${series(overridden)}, in place of their own.`,
    way !== undefined && `${skill} is taken as rolled ${way}, unless you set otherwise.`,
    ...entrants.map(
      ({ name, problem }) => problem !== undefined && `${name}’s ${skill} breaks the rules: ${problem}.`,
    ),
    leftOut.length > 0 && `Left out, with no rating in ${skill}: ${series(leftOut)}.`,
    ...(options.party.notes ?? []),
    sample !== undefined && sample,
  ];
  return {
    ...found,
    notes: notes.filter((note) => note !== false),
    party: {
      skill,
      need: lineup ? 'group' : need,
      entrants,
      leftOut,
      shutOut,
      isSample: options.party.characters.every((member) => isSample(system, member)),
      hurting: lineup?.hurting ?? [],
      ...(lineup?.leader !== undefined && { leader: lineup.leader }),
    },
  };
}
