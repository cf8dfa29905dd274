import { InputError, toldApart } from '../base/index.ts';
import { luckLabel, ratingLabel, valueLabel, type Params, type System } from '../method/index.ts';
import { memberValuesOf } from './own-values.ts';

/** A character. Each skill is either written down as a rating, or built from its training. */
export interface Member {
  /** Tells apart members of one name. The page gives one to each. */
  readonly id?: string | undefined;
  readonly name: string;
  /** Final ratings by skill. A skill that was left blank is absent, not 0. */
  readonly skills: Readonly<Record<string, number>>;
  /** By skill: what was put into it, and its `base` where that is not the game's. A written rating wins over it. */
  readonly training?: Readonly<Record<string, Params>> | undefined;
  /** The characteristics that are known, which give default ratings; or in a game with no sheet, values for its rolls. */
  readonly traits?: Params | undefined;
  /** Luck Points, action dice or rerolls. */
  readonly luck?: number | undefined;
}

export interface Party {
  readonly characters: readonly Member[];
  /** Skills that the party's sheet lists, though perhaps nobody has them. */
  readonly skills?: readonly string[] | undefined;
  /** What stood above its table, where it has just been read from a file. */
  readonly title?: string | undefined;
  /** What was passed over in reading it. */
  readonly notes?: readonly string[] | undefined;
}

export const MAX_PARTY_TEXT_BYTES = 5_000_000;
/** Pictures and other sheets may make up most of a workbook. */
export const MAX_WORKBOOK_BYTES = 50_000_000;
export const MAX_MEMBERS = 200;
export const MAX_PARTY_SKILLS = 500;
export const MAX_LUCK = 99;

export function checkPartySize(characters: number, skills: number): void {
  if (characters > MAX_MEMBERS || skills > MAX_PARTY_SKILLS)
    throw new InputError(
      `A party can have at most ${MAX_MEMBERS} characters and ${MAX_PARTY_SKILLS} skills.`,
    );
}

/** A record's own entry. Users name skills, and one may be called "constructor". */
export function entryIn<T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

export const skillsNamedBy = ({ skills, training = {} }: Member): string[] => [
  ...new Set([...Object.keys(skills), ...Object.keys(training)]),
];

export function skillNames({ characters, skills = [] }: Party): string[] {
  return [...new Set([...skills, ...characters.flatMap(skillsNamedBy)])];
}

export function traitNames({ characters }: Party): string[] {
  return [...new Set(characters.flatMap(({ traits = {} }) => Object.keys(traits)))];
}

/** What heads a trait's column. */
export const traitLabel = (system: System, name: string): string =>
  entryIn(memberValuesOf(system), name)?.label ?? name;

/** A member's trait as a sheet has it: a choice by its name, and a number as it is. */
export function traitCell(system: System, { traits }: Member, name: string): string | number | undefined {
  const value = entryIn(traits, name);
  const parameter = entryIn(memberValuesOf(system), name);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === undefined || typeof value === 'number') return value;
  return parameter ? valueLabel(parameter, value) : String(value);
}

/** What to call each member in a sentence or a chart, where some have no name or share one. */
export function displayNames({ characters }: Party): string[] {
  return toldApart(characters.map(({ name }) => name.trim() || 'Unnamed'));
}

/** The written values as a table: a row of headings, and then a row for each member. */
export function partyCells(system: System, party: Party): (string | number)[][] {
  const skills = skillNames(party);
  const traits = traitNames(party);
  const hasLuck = party.characters.some(({ luck }) => luck !== undefined);
  const heading = (skill: string): string => {
    const [base, ...others] = new Set(party.characters.map(({ training }) => entryIn(training, skill)?.base));
    return base && others.length === 0 ? `${skill} (${String(base)})` : skill;
  };
  const isNamed = system.check.parameters[system.check.skill?.parameter ?? '']?.type === 'choice';
  const cellOf = (rating: number | undefined): number | string | undefined =>
    isNamed && rating !== undefined ? ratingLabel(system, rating) : rating;
  const rows = party.characters.map((member) => [
    member.name,
    ...[
      ...skills.map((skill) => cellOf(entryIn(member.skills, skill))),
      ...traits.map((trait) => traitCell(system, member, trait)),
      ...(hasLuck ? [member.luck] : []),
    ].map((value) => (typeof value === 'number' ? value : String(value ?? '—'))),
  ]);
  return [
    [
      'Name',
      ...skills.map(heading),
      ...traits.map((trait) => traitLabel(system, trait)),
      ...(hasLuck ? [luckLabel(system)] : []),
    ],
    ...rows,
  ];
}

export const partyRows = (system: System, party: Party): string[][] =>
  partyCells(system, party).map((row) => row.map(String));
