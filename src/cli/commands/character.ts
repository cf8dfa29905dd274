import { findSystem } from '../../analysis/catalogue.ts';
import { entryOf, sheetOf } from '../../analysis/character-sheet.ts';
import { rateCharacter, ratingsChart, type RatedCharacter } from '../../analysis/character.ts';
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
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { bold, columns, dim } from '../terminal.ts';

interface Options extends OutputOptions {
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

export async function run(game: string, words: string[], options: Options): Promise<void> {
  const system = findSystem(game);
  const character = readCharacter(sheetOf(system), words);
  const chart =
    options.grow !== undefined
      ? growthChart(system, character, options.grow, options)
      : options.spread !== undefined && spreadChart(system, character, options.spread);
  const rated = rateCharacter(system, character);
  await deliver(options, chart ? { charts: () => [chart] } : characterReport(system, rated));

  const { problems } = rated;
  if (problems.length > 0) throw new InputError(['This build breaks the rules.', ...problems].join('\n  '));
}

export function characterReport(system: System, rated: RatedCharacter): Report {
  return {
    result: () => rated,
    charts: () => [ratingsChart(system, rated)],
    text: () => sheetText(system, rated),
  };
}

function sheetText(system: System, { name, traits, details, notes }: RatedCharacter): string[][] {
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
