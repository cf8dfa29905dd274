import { InputError } from '../dice/index.ts';
import {
  bare,
  lookUpSkill,
  quoted,
  readValue,
  series,
  traitNamed,
  type System,
  type Value,
} from '../method/index.ts';
import { checkSize, looksNumeric, readWorkbook, splitText, type Rows } from './cells.ts';
import { findLayout, isBlank, type Layout, type Line, type Orientation } from './layout.ts';
import { MOST_MEMBERS, MOST_PARTY_SKILLS, type Member, type Party } from './party.ts';
import { ratingReader } from './ratings.ts';
import { decodeText } from './text.ts';

export { UnclearOrientation } from './layout.ts';

interface Field extends Line {
  readonly name: string;
  readonly isTrait: boolean;
}

/** Drops a unit from a heading: "Stealth (%)", "Drive ranks". */
const withoutUnit = (label: string): string =>
  label
    .replace(/\s+/g, ' ')
    .replace(/ ?(%| ranks?|\((%|ranks?)\))$/i, '')
    .normalize();

function fieldsOf(
  system: System,
  layout: Layout,
  isKnown: (label: string) => boolean,
): { fields: Field[]; skipped: string[] } {
  const fields = new Map<string, Field>();
  const skipped = [...layout.asides];
  for (const line of layout.fields) {
    const filled = layout.characters
      .map((character) => layout.cell(character, line))
      .filter((cell) => !isBlank(cell));
    if (
      !isKnown(line.label) &&
      (line.label === '#' ||
        (filled.length > 0 && !filled.some((cell) => looksNumeric(cell) || /^d\d/i.test(String(cell)))))
    ) {
      if (filled.every((cell) => isKnown(String(cell)))) {
        throw new InputError(
          `${quoted(line.label)} lists skills in its cells. Give each skill a heading of its own.`,
        );
      }
      skipped.push(line.label);
      continue;
    }
    const trait = traitNamed(system.sheet, line.label);
    const name = trait ?? lookUpSkill(system.sheet, withoutUnit(line.label)).name;
    if (fields.has(bare(name))) throw new InputError(`The sheet lists ${name} twice.`);
    fields.set(bare(name), { ...line, name, isTrait: trait !== undefined });
  }
  return { fields: [...fields.values()], skipped };
}

function readRows(rows: Rows, system: System, orientation?: Orientation): Party {
  const { sheet } = system;
  const isKnown = (label: string): boolean =>
    Boolean(traitNamed(sheet, label) ?? lookUpSkill(sheet, withoutUnit(label)).entry);
  const layout = findLayout(rows, isKnown, orientation);
  if (layout.characters.length > MOST_MEMBERS || layout.fields.length > MOST_PARTY_SKILLS) {
    throw new InputError(
      `A party can have at most ${MOST_MEMBERS} characters and ${MOST_PARTY_SKILLS} skills.`,
    );
  }
  const { fields, skipped } = fieldsOf(system, layout, isKnown);
  const skills = fields.filter(({ isTrait }) => !isTrait);
  const ratings = layout.characters.flatMap((character) =>
    skills.map((field) => layout.cell(character, field)),
  );
  const readRating = ratingReader(
    system,
    ratings.filter((cell) => !isBlank(cell)),
  );

  const characters = layout.characters.map((character): Member => {
    const entries = (isTrait: boolean): [string, Value][] =>
      fields
        .filter((field) => field.isTrait === isTrait && !isBlank(layout.cell(character, field)))
        .map((field) => {
          const cell = layout.cell(character, field);
          try {
            return [
              field.name,
              isTrait ? readValue(field.name, sheet!.traits[field.name]!, cell) : readRating(cell),
            ];
          } catch (error) {
            throw new InputError(
              `${layout.place(character, field)} (${character.label}, ${field.name}): ${(error as Error).message}`,
            );
          }
        });
    const traits = entries(true);
    return {
      name: character.label.normalize(),
      skills: Object.fromEntries(entries(false)) as Member['skills'],
      ...(traits.length > 0 && { traits: Object.fromEntries(traits) }),
    };
  });
  const repeated = new Set(
    characters.map(({ name }) => name).filter((name, i, all) => all.indexOf(name) < i),
  );
  const notes = [
    ...(skipped.length > 0 ? [`Passed over, as neither a character nor a skill: ${series(skipped)}.`] : []),
    ...(repeated.size > 0 ? [`Listed more than once, and counted each time: ${series([...repeated])}.`] : []),
  ];
  const hasEmptySkill = skills.some(({ name }) =>
    characters.every((member) => !Object.hasOwn(member.skills, name)),
  );
  return {
    characters,
    ...(hasEmptySkill && { skills: skills.map(({ name }) => name) }),
    ...(notes.length > 0 && { notes }),
  };
}

/** Reads pasted text, or the bytes of a CSV, TSV or XLSX file. */
export async function readParty(
  source: string | Uint8Array,
  system: System,
  orientation?: Orientation,
): Promise<Party> {
  checkSize(source.length);
  const isWorkbook =
    typeof source !== 'string' && source[0] === 0x50 && source[1] === 0x4b && source[2] === 3;
  if (!isWorkbook)
    return readRows(splitText(typeof source === 'string' ? source : decodeText(source)), system, orientation);

  const [first, ...others] = (await readWorkbook(source)).filter(({ rows }) =>
    rows.flat().some(looksNumeric),
  );
  const party = readRows(first?.rows ?? [], system, orientation);
  const note = `Only the sheet ${quoted(first!.name)} was read, not ${series(
    others.map(({ name }) => quoted(name)),
    'or',
  )}.`;
  return others.length > 0 ? { ...party, notes: [...(party.notes ?? []), note] } : party;
}
