// Converts a party: each trained skill by the table of ratings, onto sheets that hold what those ratings rest on.
import { memberParams } from '../../analysis/group-plan.ts';
import { rateIn } from '../../analysis/members.ts';
import { InputError, listOf, midSentence } from '../../base/index.ts';
import { remembered } from '../../dice/index.ts';
import { changedParams, describeParams, lookUpSkill, without, type Params } from '../../method/index.ts';
import { ratedSkills, withSharedBases } from '../../party/edit.ts';
import { attributesOf } from '../../party/key-attributes.ts';
import { displayNames, traitLabel, traitNames, type Member, type Party } from '../../party/party.ts';
import { sampleNote } from '../../party/sample.ts';
import { skillKey } from '../../party/skills.ts';
import { convertRating, listsOf, type ConvertedRating, type Games, type WholeConversion } from './lists.ts';
import type { Side } from './pair.ts';

const MAX_SKILLS_NAMED = 20;

export interface MemberRating {
  /** The member's index in the party. */
  readonly member: number;
  readonly skill: string;
  readonly isTrained: boolean;
  readonly converted: ConvertedRating;
}

/** Each rating that a member can roll with, a game's default for the untrained included. */
export function convertRatings(games: Games, party: Party, named: readonly string[]): MemberRating[] {
  const { method, given } = games.from;
  const system = method.system;
  const { sheet } = system;
  const skills = [...new Map(named.map((skill) => [skillKey(sheet, skill), skill])).values()];
  const members = sheet ? withSharedBases(sheet, party, skills) : party.characters;
  const names = displayNames(party);

  // A large party has the same few ratings many times over.
  const convert = remembered((params: Params) => convertRating(games, params));

  return members.flatMap((character, member) =>
    rateIn(system, character, skills, names[member]!).flatMap((rated, i) => {
      if (!rated) return [];
      const isTrained = !rated.byDefault && rated.rating !== sheet?.blankRating;
      return { member, skill: skills[i]!, isTrained, converted: convert(memberParams(method, given, rated)) };
    }),
  );
}

/** How the values that are held still in the other game go onto its character sheets. */
interface SheetValues {
  readonly traits: Params;
  /** The characteristic for skills that the game does not list, where the ratings rest on an attribute. */
  readonly keyAttribute: string | undefined;
  /** Those that no sheet holds. */
  readonly leftOver: Params;
}

export function sheetValues({ method, given }: Side): SheetValues {
  const { sheet } = method.system;
  const values = changedParams(method, given);
  const onSheet = Object.keys(sheet?.traits ?? {});
  const traits = Object.fromEntries(Object.entries(values).filter(([name]) => onSheet.includes(name)));
  const parameter = sheet?.attributeParameter;
  if (!sheet || parameter === undefined || values[parameter] === undefined)
    return { traits, keyAttribute: undefined, leftOver: without(values, onSheet) };
  const attributes = attributesOf(sheet);
  return {
    traits: { ...Object.fromEntries(attributes.map((name) => [name, values[parameter]])), ...traits },
    keyAttribute: attributes[0],
    leftOver: without(values, [...onSheet, parameter]),
  };
}

export interface NewParty {
  readonly party: Party;
  readonly notes: readonly string[];
}

/**
 * The members with these ratings written down, ready for a scene's `rolled` skills too. Their old characteristics are
 * gone: what those gave is in the ratings.
 */
export function newParty(
  to: Side,
  { characters }: Party,
  written: readonly MemberRating[],
  rolled: readonly string[] = [],
): NewParty {
  const { sheet, title } = to.method.system;
  const { traits, keyAttribute } = sheetValues(to);
  const rated = new Set(written.map(({ skill }) => skill));
  const unlisted = [...new Set([...rated, ...rolled])].filter(
    (skill) => sheet && !lookUpSkill(sheet, skill).entry,
  );
  // A skill that the game does not list needs an entry to have a key attribute, or to be rolled when nobody has it.
  const entries = unlisted
    .filter((skill) => keyAttribute !== undefined || !rated.has(skill))
    .map((skill) => [skill, keyAttribute ? { base: keyAttribute } : {}] as const);

  const ratings = characters.map(() => new Map<string, number>());
  for (const { member, skill, converted } of written) ratings[member]!.set(skill, converted.rating);
  const members = characters.map(({ name, luck }, i): Member => ({
    name,
    skills: Object.fromEntries(ratings[i]!),
    ...(Object.keys(traits).length > 0 && { traits }),
    ...(entries.length > 0 && { training: Object.fromEntries(entries) }),
    ...(luck !== undefined && { luck }),
  }));

  const more = unlisted.length - MAX_SKILLS_NAMED;
  const named = more > 0 ? [...unlisted.slice(0, MAX_SKILLS_NAMED), `${more} more`] : unlisted;
  const notes = [
    unlisted.length > 0 &&
      `The skill list for ${title} has no ${listOf(named, 'or')}. Such a skill keeps its name${keyAttribute ? `, and is rolled on ${keyAttribute}` : ''}.`,
    keyAttribute !== undefined &&
      `Each member gets ${String(traits[keyAttribute])} in every attribute, since the ratings rest on that.`,
  ];
  return { party: { characters: members }, notes: notes.filter((note) => note !== false) };
}

export function convertParty(games: Games, party: Party): WholeConversion {
  const { from, to } = games;
  const system = from.method.system;
  const all = convertRatings(games, party, ratedSkills(system.sheet, party));
  const trained = all.filter(({ isTrained }) => isTrained);
  if (trained.length === 0) throw new InputError('Nobody in this party has a trained skill to convert.');

  const names = displayNames(party);
  const checks = trained.map(({ member, skill, converted }) => ({
    label: `${names[member]}: ${skill}`,
    ...converted.row,
  }));
  const distinct = [...new Set(trained.map(({ converted }) => converted))];
  const lists = listsOf(games, checks, distinct);
  const converted = newParty(to, party, trained);
  const ownValues = traitNames(party)
    .filter((name) => !system.sheet && name in from.method.parameters && !(name in from.given))
    .map((name) => midSentence(traitLabel(system, name)));
  const leftOver = midSentence(describeParams(to.method, sheetValues(to).leftOver));
  const notes = [
    ...lists.notes,
    ...converted.notes,
    ownValues.length > 0 && `A member’s own ${listOf(ownValues)} goes into their new ratings.`,
    leftOver &&
      `There is no party to keep: these ratings rest on ${leftOver}, which a character sheet does not hold.`,
    trained.length < all.length && 'An untrained skill stays untrained, and is not listed.',
    ...(party.notes ?? []),
    sampleNote(system, party),
  ];
  return {
    ...lists,
    converted: 'party',
    ...(!leftOver && { party: converted.party }),
    notes: notes.filter((note): note is string => Boolean(note)),
  };
}
