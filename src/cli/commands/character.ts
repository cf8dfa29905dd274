import { findSystem } from '../../catalogue/catalogue.ts';
import { ratingsChart } from '../../analysis/character.ts';
import { growthChart, spreadChart } from '../../analysis/growth.ts';
import { withNotes } from '../../report/slice.ts';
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
import { rateMember, type RatedCharacter } from '../../party/rate.ts';
import { entryOf, memberOf, sheetOf } from '../../party/skills.ts';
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
  const member = memberOf(system, readCharacter(sheetOf(system), words));
  const chart =
    options.grow !== undefined
      ? growthChart(system, member, options.grow, options)
      : options.spread !== undefined && spreadChart(system, member, options.spread);
  const rated = rateMember(system, member);
  await deliver(options, chart ? { charts: () => [chart] } : characterReport(system, rated));

  const { problems } = rated;
  if (problems.length > 0) throw new InputError(['This build breaks the rules.', ...problems].join('\n  '));
}

export function characterReport(
  system: System,
  rated: RatedCharacter,
  notes: readonly string[] = [],
): Report {
  return {
    result: () => rated,
    charts: () => [withNotes(ratingsChart(system, rated), notes)],
    text: () => [...sheetText(system, rated), notes],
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
    dim(skill.formula && `${skill.formula} = ${skill.base}`),
    skill.rolls.map(({ text, label }) => (label ? `${text} ${dim(label)}` : text)).join(', ') ||
      dim('not trained'),
    dim(skill.note ?? ''),
  ]);
  return [[bold(name || `${system.title} character`), scores.join(', ')], columns(rows), [...notes]];
}
