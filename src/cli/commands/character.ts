import { findSystem } from '../../analysis/catalogue.ts';
import { entryOf, sheetOf } from '../../analysis/character-sheet.ts';
import { rateCharacter, type RatedCharacter } from '../../analysis/character.ts';
import { growthChart, spreadChart } from '../../analysis/growth.ts';
import { InputError } from '../../dice/index.ts';
import {
  bare,
  matchName,
  valueLabel,
  type Character,
  type Params,
  type Sheet,
  type System,
} from '../../method/index.ts';
import { readAssignments } from '../arguments.ts';
import { sliceText } from '../slices.ts';
import { bold, columns, dim, print, type FormatOption } from '../terminal.ts';

interface Options extends FormatOption {
  readonly grow?: string;
  readonly spread?: string;
  readonly difficulty?: string;
}

/** `STR=12` is a trait, `Stealth=30` a skill's training, and `Stealth.base=DEX*2` one part of a skill. */
function readCharacter(sheet: Sheet, words: readonly string[]): Character {
  const traits: Record<string, string> = {};
  const skills = new Map<string, [string, Params]>();
  for (const [name, value] of Object.entries(readAssignments(words))) {
    const [, skill = name, part] = /^(.+)\.([\w-]+)$/.exec(name) ?? [];
    const [spelling = skill, soFar] = skills.get(bare(skill)) ?? [];
    if (matchName(name, Object.keys(sheet.traits))) traits[name] = value;
    else
      skills.set(bare(skill), [
        spelling,
        { ...soFar, ...(part ? { [part]: value } : entryOf(sheet, value)) },
      ]);
  }
  return { traits, skills: Object.fromEntries(skills.values()) };
}

export function run(game: string, words: string[], options: Options): void {
  const system = findSystem(game);
  const character = readCharacter(sheetOf(system), words);
  const rated = rateCharacter(system, character);

  if (options.grow !== undefined || options.spread !== undefined) {
    const { slice } =
      options.grow === undefined
        ? spreadChart(system, character, options.spread!)
        : growthChart(system, character, options.grow, options);
    print(options, slice, () => sliceText(slice));
  } else {
    print(options, rated, () => sheetText(system, rated));
  }
  if (rated.problems.length > 0)
    throw new InputError(['This build breaks the rules.', ...rated.problems].join('\n  '));
}

export function sheetText(system: System, { name, traits, details, notes }: RatedCharacter): string[][] {
  const sheet = sheetOf(system);
  const scores = Object.entries(sheet.traits).map(
    ([trait, parameter]) => `${parameter.label} ${valueLabel(parameter, traits[trait]!)}`,
  );
  const rows = details.map((skill, i) => [
    skill.group === details[i - 1]?.group ? '' : bold(skill.group),
    skill.name,
    dim(`${skill.formula} = ${skill.base}`),
    skill.rolls.map(({ text, label }) => (label ? `${text} ${dim(label)}` : text)).join(', ') ||
      dim('not trained'),
    dim(skill.note ?? ''),
  ]);
  return [[bold(name || `${system.title} character`), scores.join(', ')], columns(rows), [...notes]];
}
