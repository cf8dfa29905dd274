// A character sheet turns characteristics and training into the ratings that methods take.
import { bare } from '../base/index.ts';
import type { Roll } from '../dice/index.ts';
import type { Parameters, Params, ParamsOf } from './parameters.ts';
import type { Rule } from './rules.ts';

export interface ListedSkill {
  readonly name: string;
  readonly group: string;
  /** A formula of the sheet's traits: `'STR + DEX'`. */
  readonly base: string;
  /** Of several key attributes, the one that it is rolled on unless another is named. Default: the first. */
  readonly usualAttribute?: string;
  /** Where its training differs from the usual: `{ cost: 'double' }`. */
  readonly training?: Params;
  /** The other skills that its rating or its legality rests on. */
  readonly needs?: readonly string[];
}

/** A skill on one character's sheet. */
export interface Skill<Training = Params> extends Omit<ListedSkill, 'training'> {
  /** The listed skill that it is, or is a speciality of. */
  readonly listed: string | undefined;
  readonly training: Training;
}

export interface Build<Traits = Params, Training = Params> {
  readonly traits: Traits;
  readonly skills: readonly Skill<Training>[];
  /** A formula's value for this character, rounded up. */
  readonly evaluate: (formula: string) => number;
  /** What a house rule sets, where there is one. */
  readonly ruleOptions?: Params;
}

export interface Rating {
  /** What an untrained character starts from, as the game writes it. */
  readonly base: string;
  /** The number that a party list holds; null where the character cannot use the skill. */
  readonly rating: number | null;
  /** Each way to roll it, with the parameters of the game's main check. */
  readonly rolls: readonly { readonly text: string; readonly label?: string; readonly params: Params }[];
  readonly note?: string | undefined;
  /** Why this training is illegal, if it is. */
  readonly problem?: string | undefined;
}

export interface Growth {
  /** What the steps count: "Level". */
  readonly axis: string;
  /** The rating at each step, which may be left to dice, and any other parameters that change with it. */
  readonly steps: readonly { readonly at: number; readonly rating: Roll<number>; readonly params?: Params }[];
  readonly notes: readonly string[];
}

/** One character of another program's export: its traits and skills by name, as a sheet's cells would hold them. */
export interface ExportedCharacter {
  readonly name: string;
  readonly values: readonly (readonly [label: string, cell: string])[];
}

export interface ExportFormat {
  /** For the middle of a sentence: "a Foundry Mythras actor". */
  readonly title: string;
  /** Undefined where the JSON is not in this format. */
  read(json: unknown): readonly ExportedCharacter[] | undefined;
}

export interface Sheet<Traits = Params, Training = Params> {
  /** Characteristics, and level where there is one. */
  readonly traits: Parameters;
  /** The dice for the traits, where they are rolled. */
  readonly rolled?: Readonly<Record<string, Roll<number>>>;
  /** What a character can put into one skill. `Stealth=30` sets the first. */
  readonly training: Parameters;
  /** Whether a skill has this part of the training. Default: every skill has all of it. */
  offers?(skill: Skill<Training>, part: string): boolean;
  readonly skills: readonly ListedSkill[];
  /** What the base column holds, and what a new skill starts with. */
  readonly base: { readonly label: string; readonly example: string };
  /** Where every skill rests on a key attribute: the base of one that is rolled on these. */
  baseOn?(traits: readonly string[]): string;
  /** The parameter of the main check that takes a key attribute's score, where one does. */
  readonly attributeParameter?: string;
  /** What the game calls a skill's rating. Default `'Rating'`. */
  readonly ratingLabel?: string;
  /** A rating is the base plus the first kind of training. Default false: that training is the rating itself. */
  readonly addsToBase?: boolean;
  /** What the game calls its luck, and the short headings that mean it, in lower case. */
  readonly luck?: { readonly label: string; readonly headings: readonly string[] };
  /** Loads the formats that other programs export its characters in. */
  exportFormats?(): Promise<readonly ExportFormat[]>;
  readonly example: Character;
  /** Ratings are percentages, which a spreadsheet may hold as 0.65. Default false. */
  readonly percentile?: boolean;
  /** A written rating needs nothing from the traits, so a party's sheet has none. Default false. */
  readonly ratingsIncludeTraits?: boolean;
  /** What a blank on a party's sheet means, where that needs no characteristics. */
  readonly blankRating?: number;
  /** Null is a blank. */
  readonly sampleParty: {
    readonly headings: readonly string[];
    readonly rows: Readonly<Record<string, readonly (number | null)[]>>;
  };
  readonly rules: readonly Rule[];
  rate(skill: Skill<Training>, build: Build<Traits, Training>): Rating;
  /** What can only be seen from the whole sheet. */
  review?(build: Build<Traits, Training>): { notes?: string[]; problems?: string[] };
  /** The skill of a character who trains it as fast as the rules allow. */
  grow?(skill: Skill<Training>, build: Build<Traits, Training>): Growth;
}

/** What a user enters. A skill holds its training, and `base` to change its formula or to add it. */
export interface Character {
  readonly name?: string | undefined;
  readonly traits?: Params | undefined;
  readonly skills?: Readonly<Record<string, Params | number | string>> | undefined;
}

export function defineSheet<Traits extends Parameters, Training extends Parameters>(
  sheet: Sheet<ParamsOf<Traits>, ParamsOf<Training>> & { traits: Traits; training: Training },
): Sheet {
  return sheet as Sheet;
}

/** The skills of one group, from `{ Athletics: 'STR + DEX' }`. */
export function skillGroup(
  group: string,
  bases: Readonly<Record<string, string>>,
  needs: Readonly<Record<string, readonly string[]>> = {},
): ListedSkill[] {
  return Object.entries(bases).map(([name, base]) => ({
    name,
    group,
    base,
    ...(needs[name] && { needs: needs[name] }),
  }));
}

/** "Lore (Sea)" and "Lore: Sea" as their skill and speciality. */
export function splitSpeciality(name: string): [skill: string, speciality: string | undefined] {
  const [, skill, speciality] = /^([^([:]+)[([:]([^)\]]+)[)\]]?$/.exec(name.trim()) ?? [];
  return skill && speciality ? [skill.trim(), speciality.trim()] : [name.trim(), undefined];
}

const listedSkills = new WeakMap<Sheet, Map<string, ListedSkill>>();

/** By bare name. A large party looks skills up by the hundred thousand. */
function listedIn(sheet: Sheet): Map<string, ListedSkill> {
  if (!listedSkills.has(sheet))
    listedSkills.set(sheet, new Map(sheet.skills.map((skill) => [bare(skill.name), skill])));
  return listedSkills.get(sheet)!;
}

/** A skill's name in the game's own spelling, with its entry in the list if it has one. */
export function lookUpSkill(
  sheet: Sheet | undefined,
  text: string,
): { name: string; entry: ListedSkill | undefined } {
  const [stem, speciality] = splitSpeciality(text);
  const entry = sheet && listedIn(sheet).get(bare(stem));
  return { entry, name: entry ? entry.name + (speciality ? ` (${speciality})` : '') : text.trim() };
}

/** The trait that a heading of a party's sheet names: STR for "str" or "Strength". */
export function traitNamed(sheet: Sheet | undefined, heading: string): string | undefined {
  if (sheet?.ratingsIncludeTraits) return undefined;
  const wanted = bare(heading);
  return Object.entries(sheet?.traits ?? {}).find(
    ([name, { fullName = name }]) => bare(name) === wanted || bare(fullName) === wanted,
  )?.[0];
}
