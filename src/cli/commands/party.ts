import { findSystem } from '../../analysis/catalogue.ts';
import { InputError } from '../../dice/index.ts';
import type { System } from '../../method/index.ts';
import type { Orientation } from '../../party/layout.ts';
import { LARGEST_PARTY_BYTES, ratingOf, skillNames, traitNames, type Party } from '../../party/party.ts';
import { readParty, UnclearOrientation } from '../../party/read.ts';
import { sampleParty } from '../../party/sample.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { readBytes } from '../files.ts';
import { columns, dim } from '../terminal.ts';

export async function loadParty(path: string, system: System, orientation?: Orientation): Promise<Party> {
  if (path === 'sample') return sampleParty(system);
  try {
    return await readParty(await readBytes(path, LARGEST_PARTY_BYTES), system, orientation);
  } catch (error) {
    if (error instanceof UnclearOrientation)
      throw new InputError(`${error.message} Add --characters rows or --characters columns.`);
    throw error;
  }
}

export async function run(
  path: string,
  options: OutputOptions & { system: string; characters?: Orientation },
): Promise<void> {
  const party = await loadParty(path, findSystem(options.system), options.characters);
  await deliver(options, partyReport(party));
}

export function partyReport(party: Party): Report {
  return { result: () => party, charts: () => [], text: () => partyText(party) };
}

function partyText(party: Party): string[][] {
  const [skills, traits] = [skillNames(party), traitNames(party)];
  const rows = party.characters.map((member) => [
    member.name,
    ...[
      ...skills.map((skill) => ratingOf(member, skill)),
      ...traits.map((trait) => member.traits?.[trait]),
    ].map((value) => String(value ?? '—')),
  ]);
  return [columns([['Name', ...skills, ...traits].map(dim), ...rows], 'lr'), [...(party.notes ?? [])]];
}
