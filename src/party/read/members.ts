// Reads the cells of a roster, once each line's role is settled.
import { bare, InputError, listOf, quoted } from '../../base/index.ts';
import type { System } from '../../method/index.ts';
import type { Member, Party } from '../party.ts';
import { ratingReader, readLuck, readTrait } from '../ratings.ts';
import { isBlank, isUncalculated } from './cells.ts';
import type { Vocabulary } from './headings.ts';
import type { Roles, LineWithRole, Role } from './roles.ts';
import type { Roster } from './roster.ts';

interface NamedLine extends LineWithRole {
  readonly name: string;
  readonly base?: string | undefined;
}

function fieldsOf(roster: Roster, roles: Roles, vocabulary: Vocabulary): NamedLine[] {
  const keys = roles.characters.find(({ role }) => role === 'key-attributes');
  const fields = new Map<string, NamedLine>();
  for (const line of roles.fields.filter(({ role }) => role !== 'passed-over')) {
    const skill = line.role === 'skill' ? vocabulary.skill(line.label) : undefined;
    const name = skill?.name ?? vocabulary.trait(line.label) ?? line.label;
    const key = bare(name);
    if (fields.has(key)) throw new InputError(`The sheet lists ${name} twice.`, { lines: [line.label] });
    const base = skill && (skill.base ?? (keys && vocabulary.baseOn(roster.cell(keys, line))));
    fields.set(key, { ...line, name, base });
  }
  return [...fields.values()];
}

function checkFound({ characters, fields }: Roles): void {
  if (!characters.some(({ role }) => role === 'character')) {
    const others = listOf(characters.map(({ label }) => label));
    throw new InputError(
      others
        ? `No character was found, only ${others}. Head the ratings with the character’s name.`
        : 'No character was found.',
    );
  }
  const fault = fields.find(({ reason }) => reason);
  if (!fault || fields.some(({ role }) => role === 'skill')) return;
  const unread = fields.filter(({ role, reason }) => role === 'passed-over' && !reason);
  const others =
    unread.length > 0
      ? ` Nothing under ${listOf(
          unread.map(({ label }) => quoted(label)),
          'or',
        )} was read as a rating.`
      : '';
  throw new InputError(`No skill was found.${others} Under ${quoted(fault.label)}: ${fault.reason}`);
}

export function readMembers(roster: Roster, roles: Roles, system: System, vocabulary: Vocabulary): Party {
  checkFound(roles);
  const members = roles.characters.filter(({ role }) => role === 'character');
  const fields = fieldsOf(roster, roles, vocabulary);
  const skills = fields.filter(({ role }) => role === 'skill');
  const readRating = ratingReader(
    system,
    members.flatMap((member) => skills.map((field) => roster.cell(member, field))),
  );
  const training = Object.fromEntries(skills.flatMap(({ name, base }) => (base ? [[name, { base }]] : [])));

  const characters = members.map((member): Member => {
    const read = <T>(role: Role, reader: (cell: string, name: string) => T): [string, T][] =>
      fields
        .filter((field) => field.role === role && !isBlank(roster.cell(member, field)))
        .map((field) => {
          const cell = roster.cell(member, field);
          try {
            if (isUncalculated(cell))
              throw new InputError(
                `The formula ${quoted(cell)} was never calculated. Open the file in a spreadsheet, and save it again.`,
              );
            return [field.name, reader(cell, field.name)];
          } catch (error) {
            throw new InputError(
              `${roster.place(member, field)} (${member.label}, ${field.name}): ${(error as Error).message}`,
              { lines: [member.label, field.label] },
            );
          }
        });
    const traits = read('trait', (cell, name) => readTrait(system, name, cell));
    const luck = read('luck', readLuck)[0]?.[1];
    return {
      name: member.label.normalize(),
      skills: Object.fromEntries(read('skill', readRating)),
      ...(Object.keys(training).length > 0 && { training }),
      ...(traits.length > 0 && { traits: Object.fromEntries(traits) }),
      ...(luck !== undefined && { luck }),
    };
  });
  const hasEmptySkill = skills.some(({ name }) =>
    characters.every((one) => !Object.hasOwn(one.skills, name)),
  );
  return { characters, ...(hasEmptySkill && { skills: skills.map(({ name }) => name) }) };
}
