// Lays what a user entered over a game's skill list. No formula is worked out here, so mathjs is not needed.
import { InputError } from '../dice/index.ts';
import {
  bare,
  lookUpSkill,
  matchName,
  quoted,
  readParams,
  series,
  suggestion,
  withDefaults,
  type Character,
  type Input,
  type Params,
  type Sheet,
  type Skill,
  type System,
} from '../method/index.ts';
import { games } from '../systems/index.ts';

export const MOST_SKILLS = 500;
const OWN_GROUP = 'Your own';

export function sheetOf({ sheet, title }: System): Sheet {
  if (sheet) return sheet;
  throw new InputError(
    `${title} has no character sheet here. These have: ${series(games.map(({ id }) => id))}.`,
  );
}

export function traitsOf(system: System, { traits }: Character): Params {
  const declared = { id: `a ${system.title} character`, parameters: sheetOf(system).traits };
  return withDefaults(declared, readParams(declared, traits));
}

/** A skill's entry in its long form, where `Stealth: 30` is short for its first kind of training. */
export function entryOf(sheet: Sheet, entry: Params | number | string | undefined): Params {
  return typeof entry === 'object' || entry === undefined
    ? { ...entry }
    : { [Object.keys(sheet.training)[0]!]: entry };
}

function readTraining(sheet: Sheet, name: string, input: Input): Params {
  try {
    return readParams({ id: 'a skill', parameters: sheet.training }, input);
  } catch (error) {
    throw new InputError(`${name}: ${(error as Error).message}`);
  }
}

/** Every listed skill, each followed by its specialities, and then the user's own. */
export function skillsOf(system: System, character: Character): Skill[] {
  const sheet = sheetOf(system);
  const entered = Object.entries(character.skills ?? {});
  if (entered.length > MOST_SKILLS)
    throw new InputError(`A character can have at most ${MOST_SKILLS} skills.`);

  const read = (typed: string, input: Params): Skill => {
    const { name, entry } = lookUpSkill(sheet, typed);
    const { [matchName('base', Object.keys(input)) ?? 'base']: base = entry?.base, ...training } = input;
    if (base === undefined) {
      const hint = suggestion(name, [
        ...sheet.skills.map((skill) => skill.name),
        ...Object.keys(sheet.traits),
      ]);
      throw new InputError(
        `${system.title} lists no skill called ${quoted(name)}.${hint} To add it, give it a base, such as "${name}.base=${sheet.base.example}".`,
      );
    }
    const given = { ...entry?.training, ...readTraining(sheet, name, training) };
    return {
      name,
      group: entry?.group ?? OWN_GROUP,
      listed: entry?.name,
      base: String(base),
      training: withDefaults({ id: name, parameters: sheet.training }, given),
    };
  };

  const own = new Map<string, Skill>();
  for (const [typed, entry] of entered) {
    const skill = read(typed, entryOf(sheet, entry));
    if (own.has(bare(skill.name))) throw new InputError(`${skill.name} is given twice.`);
    own.set(bare(skill.name), skill);
  }
  const added = [...own.values()].filter(({ name, listed }) => name !== listed);
  return [
    ...sheet.skills.flatMap(({ name }) => [
      own.get(bare(name)) ?? read(name, {}),
      ...added.filter(({ listed }) => listed === name),
    ]),
    ...added.filter(({ listed }) => !listed),
  ];
}
