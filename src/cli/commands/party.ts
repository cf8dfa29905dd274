import { findSystem } from '../../catalogue/catalogue.ts';
import { InputError } from '../../dice/index.ts';
import { luckLabel, type System } from '../../method/index.ts';
import { MAX_WORKBOOK_BYTES, partyRows, type Party } from '../../party/party.ts';
import { readParty, UnclearOrientation, type ReadOptions } from '../../party/read/index.ts';
import { sampleNote, sampleParty } from '../../party/sample.ts';
import { deliver, type OutputOptions, type Report } from '../deliver.ts';
import { readBytes } from '../files.ts';
import { columns, dim, wrapped } from '../terminal.ts';

export async function loadParty(
  path: string,
  system: System,
  { characters, sheet, include, exclude }: ReadOptions,
): Promise<{ party: Party; title?: string | undefined }> {
  if (path === 'sample') {
    if (characters ?? sheet ?? include ?? exclude)
      throw new InputError(
        '--characters, --sheet, --include and --exclude go with a file, not with the sample.',
      );
    return { party: sampleParty(system) };
  }
  try {
    return await readParty(await readBytes(path, MAX_WORKBOOK_BYTES), system, {
      characters,
      sheet,
      include,
      exclude,
    });
  } catch (error) {
    if (error instanceof UnclearOrientation)
      throw new InputError(`${error.message} Add --characters rows or --characters columns.`);
    throw error;
  }
}

export async function run(
  path: string,
  options: OutputOptions & ReadOptions & { system: string },
): Promise<void> {
  const system = findSystem(options.system);
  const { party, title } = await loadParty(path, system, options);
  await deliver(options, partyReport(system, party, title));
}

export function partyReport(system: System, party: Party, title?: string): Report {
  const sample = sampleNote(system, party);
  const marked = sample ? { ...party, notes: [...(party.notes ?? []), sample] } : party;
  return {
    result: () => marked,
    charts: () => [],
    text: () => [title ? [`Title: ${title}`] : [], ...partyText(system, marked)],
  };
}

function partyText(system: System, party: Party): string[][] {
  const [headings, ...rows] = partyRows(party, luckLabel(system.sheet));
  return [columns([headings!.map(dim), ...rows], 'lr'), (party.notes ?? []).map((note) => wrapped(note))];
}
