// Who in a party can attempt a skill, and with what.
import { InputError } from '../dice/index.ts';
import { readFormula } from '../method/formula.ts';
import {
  lookUpSkill,
  matchName,
  pickName,
  suggestion,
  without,
  type Params,
  type Rating,
  type System,
} from '../method/index.ts';
import { ratingOf, skillNames, traitNames, type Member, type Party } from '../party/party.ts';
import { skillsOf, traitsOf } from './character-sheet.ts';

export interface Entrant {
  readonly name: string;
  readonly rating: number;
  /** The sheet was blank, and this is the game's default. */
  readonly byDefault: boolean;
  /** What else the member's characteristics give the roll, such as a key attribute. */
  readonly params: Params;
  /** Where a skill can be rolled in several ways, the one that is taken: "on STR". */
  readonly way: string | undefined;
}

export interface Entrants {
  readonly skill: string;
  readonly entrants: readonly Entrant[];
  /** Those with no rating, and no default that the sheet allows. */
  readonly leftOut: readonly string[];
  /** The sheet's characteristics, where the skill is not listed and so cannot use them. */
  readonly unusedTraits: readonly string[];
}

/** The rating without training, if the party's sheet has every characteristic that it takes. */
function untrainedRating(system: System, { traits = {} }: Member, skill: string): Rating | undefined {
  if (!lookUpSkill(system.sheet, skill).entry) return undefined;
  const skills = skillsOf(system, { skills: { [skill]: {} } });
  let lacksTrait = false;
  const complete = traitsOf(system, { traits });
  const evaluate = (text: string): number => {
    const formula = readFormula(text, Object.keys(complete));
    lacksTrait ||= formula.uses.some((name) => traits[name] === undefined);
    return formula.evaluate(complete).ceiling();
  };
  const rating = system.sheet!.rate(
    skills.find(({ name }) => name === skill)!,
    { traits: complete, skills, evaluate },
  );
  return lacksTrait ? undefined : rating;
}

export function entrantsFor(system: System | undefined, party: Party, typed: string | undefined): Entrants {
  if (!Array.isArray(party?.characters))
    throw new InputError('party must be { characters: [{ name, skills }] }, as readParty gives it.');
  const names = skillNames(party);
  if (typed === undefined && names.length !== 1)
    throw new InputError(`Say which skill the party rolls (--skill): ${names.join(', ')}.`);
  const listed = lookUpSkill(system?.sheet, typed ?? names[0]!);
  const skill =
    matchName(listed.name, names) ??
    (listed.entry ? listed.name : pickName(listed.name, names, 'skill in this party'));

  const entrants: Entrant[] = [];
  const leftOut: string[] = [];
  for (const member of party.characters) {
    const written = ratingOf(member, skill);
    const untrained = system && member.traits && untrainedRating(system, member, skill);
    const rating = written ?? untrained?.rating ?? system?.sheet?.blankRating;
    // A level that the sheet does not give would only be the blank character's.
    const unwritten = Object.keys(system?.sheet?.traits ?? {}).filter(
      (name) => member.traits?.[name] === undefined,
    );
    const params = without({ ...untrained?.rolls[0]?.params, ...member.traits }, [
      system?.check.skill?.parameter ?? '',
      ...unwritten,
    ]);
    if (rating === undefined) leftOut.push(member.name);
    else
      entrants.push({
        name: member.name,
        rating,
        byDefault: written === undefined,
        params,
        way: untrained?.rolls[0]?.label || undefined,
      });
  }
  if (entrants.length === 0)
    throw new InputError(
      `Nobody in this party has a rating in ${skill}.${suggestion(
        skill,
        names.filter((name) => name !== skill),
      )}`,
    );
  const unusedTraits =
    listed.entry || system?.sheet?.blankRating === undefined
      ? []
      : traitNames(party).filter((name) => !(name in system.check.parameters));
  return { skill, entrants, leftOut, unusedTraits };
}
