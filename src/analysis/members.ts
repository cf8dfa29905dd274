// Who in a party can attempt a skill, and with what.
import {
  InputError,
  listOf,
  matchName,
  midSentence,
  onlyInCli,
  phrase,
  pickName,
  suggestion,
} from '../base/index.ts';
import {
  lookUpSkill,
  settingPhrase,
  without,
  type Method,
  type Params,
  type System,
} from '../method/index.ts';
import { baseIn, onAttribute, ratedSkills, withSharedBases } from '../party/edit.ts';
import { keyAttribute, splitAttribute } from '../party/key-attributes.ts';
import { memberValueNamed, ownValuesFor } from '../party/own-values.ts';
import { displayNames, entryIn, skillNames, traitNames, type Member, type Party } from '../party/party.ts';
import { buildOf, rateSkill } from '../party/rate.ts';
import { skillKey } from '../party/skills.ts';

export interface RatedMember {
  readonly name: string;
  readonly rating: number;
  /** The member has no training in it, and this is the game's default. */
  readonly byDefault: boolean;
  /** What else the member's characteristics give the roll, such as a key attribute. */
  readonly params: Params;
  /** The most luck that they can spend. Undefined where the party does not record luck. */
  readonly luck?: number | undefined;
  /** Where a skill can be rolled in several ways, the one that is taken: "with a focus". */
  readonly way: string | undefined;
  /** The key attribute whose score the roll takes. */
  readonly attribute?: string | undefined;
  /** The key attribute that the member's sheet lacks, so that the roll goes without it. */
  readonly lacks?: string | undefined;
  /** Why the member's training in it is illegal, if it is. */
  readonly problem?: string | undefined;
}

export interface RatedMembers {
  readonly skill: string;
  readonly entrants: readonly RatedMember[];
  /** Those with no rating, and no default that the sheet allows. */
  readonly leftOut: readonly string[];
  /** The sheet's characteristics, where the skill has no key attribute and so cannot use them. */
  readonly unusedTraits: readonly string[];
  /** A sentence for each skill that is named after one of the game's values, which it does not set. */
  readonly columnNotes: readonly string[];
}

/** A member's rating in each of some skills, or undefined where there is none. */
export function rateIn(
  system: System,
  member: Member,
  skills: readonly string[],
  name: string,
): (RatedMember | undefined)[] {
  const { sheet, check } = system;
  if (!sheet)
    return skills.map((skill) => {
      const rating = entryIn(member.skills, skill);
      return rating === undefined
        ? undefined
        : { name, rating, byDefault: false, params: { ...member.traits }, way: undefined };
    });
  const build = buildOf(system, member);
  const byKey = new Map(build.skills.map((skill) => [skillKey(sheet, skill.name), skill]));
  return skills.map((skill) => {
    const found = byKey.get(skillKey(sheet, skill))!;
    const key = sheet.attributeParameter && keyAttribute(sheet, member, found.name, found.base);
    const base = key ? sheet.baseOn!([key]) : found.base;
    const { rating, isTrained, rolls, problem } = rateSkill(system, { ...found, base }, build);
    if (rating === null) return undefined;
    const params = sheet.ratingsIncludeTraits
      ? {}
      : without({ ...rolls[0]?.params, ...member.traits }, [check.skill!.parameter, ...build.unknown]);
    return {
      name,
      rating,
      byDefault: !isTrained,
      params,
      way: rolls[0]?.label || undefined,
      ...(key && (build.unknown.includes(key) ? { lacks: key } : { attribute: key })),
      problem,
    };
  });
}

function columnNotes(system: System, columns: readonly string[]): string[] {
  return columns
    .filter((column) => memberValueNamed(system, column))
    .map(
      (column) =>
        `The party’s ${column} was entered as a skill, so it does not set the roll’s value of that name. For that, remove the column and add it again.`,
    );
}

export function rateMembersIn(system: System, party: Party, wanted: string | undefined): RatedMembers {
  const { sheet, check } = system;
  const names = skillNames(party).filter((name) => !traitNames(party).includes(name));
  if (wanted === undefined && names.length !== 1)
    throw new InputError(
      phrase`Say which skill the party rolls${onlyInCli(' (--skill)')}: ${names.join(', ')}.`,
    );
  const asked = wanted ?? names[0]!;
  const { skill: stem, attribute } = matchName(asked, names)
    ? { skill: asked }
    : splitAttribute(sheet, asked);
  const listed = lookUpSkill(sheet, stem);
  const skill =
    matchName(listed.name, names) ??
    (listed.entry ? listed.name : pickName(listed.name, names, 'skill in this party'));

  const members = (sheet ? withSharedBases(sheet, party, [skill]) : party.characters).map((member) =>
    attribute ? onAttribute(sheet!, member, skill, attribute) : member,
  );
  const called = displayNames(party);
  const found = members.map((member, i) => rateIn(system, member, [skill], called[i]!)[0]);
  const recordsLuck = members.some(({ luck }) => luck !== undefined);
  const entrants = found.flatMap((member, i) =>
    member ? { ...member, ...(recordsLuck && { luck: members[i]!.luck ?? 0 }) } : [],
  );
  if (entrants.length === 0) {
    const others = names.filter((name) => name !== skill);
    throw new InputError(`Nobody in this party has a rating in ${skill}.${suggestion(skill, others)}`);
  }
  const lacksKey =
    sheet?.blankRating !== undefined &&
    !listed.entry &&
    !members.some((member) => baseIn(sheet, member, skill));
  return {
    skill,
    entrants,
    leftOut: called.filter((_, i) => !found[i]),
    unusedTraits: lacksKey ? traitNames(party).filter((name) => !(name in check.parameters)) : [],
    columnNotes: columnNotes(
      system,
      ratedSkills(sheet, party).filter((name) => name !== skill),
    ),
  };
}

/** The members' names, under each attribute that one of them has in this field. */
function namesByAttribute(members: readonly RatedMember[], field: 'attribute' | 'lacks'): [string, string][] {
  const attributes = new Set(members.flatMap((member) => member[field] ?? []));
  return [...attributes].map((attribute) => {
    const names = members.filter((member) => member[field] === attribute).map(({ name }) => name);
    return [attribute, listOf(names)];
  });
}

export interface AttributeWording {
  /** "on DEX", "on DEX (Ash) and STR (Bo)", or "with their own hunger". */
  readonly rolledOn: string | undefined;
  /** Who lacks theirs. */
  readonly notes: readonly string[];
}

export function describeOwnValues(
  method: Method,
  setByUser: readonly string[],
  members: readonly Pick<RatedMember, 'name' | 'params'>[],
): AttributeWording {
  const held = members.flatMap(({ params }) => Object.keys(ownValuesFor(method, params)));
  const used = [...new Set(held)].filter((name) => !setByUser.includes(name));
  const labelOf = (name: string): string => midSentence(method.parameters[name]!.label);
  return {
    rolledOn: used.length > 0 ? `with their own ${listOf(used.map(labelOf))}` : undefined,
    notes: used.flatMap((name) => {
      const lacking = members.filter(({ params }) => params[name] === undefined).map((one) => one.name);
      const usual = settingPhrase(method.parameters[name]!, method.parameters[name]!.default!);
      return lacking.length > 0
        ? `Left blank, and so at the game’s default of ${usual}: ${listOf(lacking)}.`
        : [];
    }),
  };
}

/** Which key attributes these members roll on. None acts where the user has set the score for everyone. */
export function describeAttributes(
  { sheet }: System,
  method: Method,
  setByUser: readonly string[],
  members: readonly RatedMember[],
): AttributeWording {
  if (!sheet) return describeOwnValues(method, setByUser, members);
  const parameter = sheet.attributeParameter;
  if (!parameter || !(parameter in method.parameters) || setByUser.includes(parameter))
    return { rolledOn: undefined, notes: [] };
  const used = namesByAttribute(members, 'attribute');
  const parts = used.map(([attribute, names]) => (used.length > 1 ? `${attribute} (${names})` : attribute));
  return {
    rolledOn: used.length > 0 ? `on ${listOf(parts)}` : undefined,
    notes: namesByAttribute(members, 'lacks').map(
      ([attribute, names]) => `No ${attribute} is given for ${names}, so that plays no part.`,
    ),
  };
}
