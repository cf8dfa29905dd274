// Lays a character over a game's skill list. No formula is worked out here, so mathjs is not needed.
import { bare, InputError, listOf, matchName, phrase, quoted, suggestion } from '../base/index.ts';
import {
  lookUpSkill,
  readParams,
  withDefaults,
  type Character,
  type Params,
  type Sheet,
  type Skill,
  type System,
} from '../method/index.ts';
import { games } from '../systems/index.ts';
import { memberValuesOf } from './own-values.ts';
import { MAX_PARTY_SKILLS, skillsNamedBy, type Member } from './party.ts';

const OWN_GROUP = 'Your own';

export function sheetOf({ sheet, title }: System): Sheet {
  if (sheet) return sheet;
  throw new InputError(
    `${title} has no character sheet here. These have: ${listOf(games.map(({ id }) => id))}.`,
  );
}

/** The kind of training that a bare number sets, as in `Stealth: 30`. */
export const mainTraining = (sheet: Sheet): string => Object.keys(sheet.training)[0]!;

/** One key for every spelling of a skill. */
export const skillKey = (sheet: Sheet | undefined, name: string): string =>
  bare(lookUpSkill(sheet, name).name);

export function readTraits(system: System, traits: Params | undefined): Params {
  const parameters = system.sheet?.traits ?? memberValuesOf(system);
  return readParams({ id: `a ${system.title} character`, parameters }, traits);
}

/** Every trait, at its default where it is not known. */
export function allTraits(system: System, traits: Params | undefined): Params {
  return withDefaults({ id: system.id, parameters: sheetOf(system).traits }, readTraits(system, traits));
}

/** The traits that a base's formula names. */
export function traitsIn(sheet: Sheet, base: string): string[] {
  const words = base.match(/\p{L}+/gu) ?? [];
  return [...new Set(words.flatMap((word) => matchName(word, Object.keys(sheet.traits)) ?? []))];
}

/** A skill's entry in its long form. */
export function entryOf(sheet: Sheet, entry: Params | number | string | undefined): Params {
  return typeof entry === 'object' || entry === undefined ? { ...entry } : { [mainTraining(sheet)]: entry };
}

/** Checks the training of each skill, and gives it the game's spelling. */
export function readTraining(sheet: Sheet, entries: Character['skills'] = {}): Record<string, Params> {
  if (Object.keys(entries).length > MAX_PARTY_SKILLS)
    throw new InputError(`A character can have at most ${MAX_PARTY_SKILLS} skills.`);
  const read = new Map<string, [string, Params]>();
  for (const [written, entry] of Object.entries(entries)) {
    const { name } = lookUpSkill(sheet, written);
    if (read.has(bare(name))) throw new InputError(`${name} is given twice.`);
    const parts = entryOf(sheet, entry);
    const { [matchName('base', Object.keys(parts)) ?? 'base']: base, ...training } = parts;
    try {
      const checked = readParams({ id: 'a skill', parameters: sheet.training }, training);
      read.set(bare(name), [name, base === undefined ? checked : { ...checked, base: String(base) }]);
    } catch (error) {
      throw new InputError(`${name}: ${(error as Error).message}`);
    }
  }
  return Object.fromEntries(read.values());
}

/** A character as it is entered to be built: every trait is known, and every skill has a base. */
export function memberOf(system: System, { name = '', traits, skills }: Character): Member {
  const sheet = sheetOf(system);
  const training = readTraining(sheet, skills);
  for (const [skill, { base }] of Object.entries(training)) {
    if (base !== undefined || lookUpSkill(sheet, skill).entry) continue;
    const hint = suggestion(skill, [
      ...sheet.skills.map((listed) => listed.name),
      ...Object.keys(sheet.traits),
    ]);
    const { example } = sheet.base;
    const based = { library: `{ base: '${example}' }`, cli: `"${skill}.base=${example}"`, page: example };
    throw new InputError(
      phrase`${system.title} lists no skill called ${quoted(skill)}.${hint} To add it, give it a base, such as ${based}.`,
    );
  }
  return { name, skills: {}, training, traits: allTraits(system, traits) };
}

export interface MemberSkill extends Skill {
  /** Its rating, where that is written down and not built. */
  readonly written: number | undefined;
}

/** Every listed skill, each followed by its specialities, and then the member's own. An unknown base is empty. */
export function skillsOf(sheet: Sheet, member: Member): MemberSkill[] {
  const byKey = <T>(record: Readonly<Record<string, T>> = {}): Map<string, T> =>
    new Map(Object.entries(record).map(([name, value]) => [skillKey(sheet, name), value]));
  const written = byKey(member.skills);
  const trained = byKey(member.training);
  const skillNamed = (spelling: string): MemberSkill => {
    const { name, entry } = lookUpSkill(sheet, spelling);
    const { base = entry?.base ?? '', ...training } = trained.get(bare(name)) ?? {};
    return {
      name,
      group: entry?.group ?? OWN_GROUP,
      listed: entry?.name,
      base: String(base),
      training: withDefaults({ id: name, parameters: sheet.training }, { ...entry?.training, ...training }),
      written: written.get(bare(name)),
    };
  };
  const spellings = new Map(skillsNamedBy(member).map((name) => [skillKey(sheet, name), name]));
  const added = [...spellings.values()].map(skillNamed).filter(({ name, listed }) => name !== listed);
  return [
    ...sheet.skills.flatMap(({ name }) => [
      skillNamed(name),
      ...added.filter(({ listed }) => listed === name),
    ]),
    ...added.filter(({ listed }) => !listed),
  ];
}

/** Such a sheet writes the defaults down too, so a rating on it is no sign of training. */
export function listsEverySkill(sheet: Sheet, { skills }: Member): boolean {
  return sheet.skills.every(({ name }) => Object.hasOwn(skills, name));
}
