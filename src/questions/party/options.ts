// A party as a question is given one, and the choices in reading it from a file.
import { array, looseObject, number, optional, record, string, type z } from 'zod/mini';
import { InputError, orMessage, phrase, refuseTwins, type Phrase } from '../../base/index.ts';
import { canonicalJson } from '../../dice/index.ts';
import type { Input, System } from '../../method/index.ts';
import { MAX_WORKBOOK_BYTES, type Party } from '../../party/party.ts';
import type { ReadOptions } from '../../party/read/index.ts';
import { partyToTry, sampleParty } from '../../party/sample.ts';
import type { Option, Shell } from '../declare/option.ts';
import { oneOf, shaped, text } from '../declare/plain-options.ts';
import { pickStored, splitStored, storedWord, type StoredIn } from '../declare/stored.ts';
import { chosenIn, forGame, SAMPLE_ID, type SavedParty, type WorkInForce } from '../declare/work.ts';

const headings = (name: string, help: string): Option<readonly string[]> =>
  shaped<readonly string[]>(array(string()), {
    label: name,
    help,
    words: { syntax: `--${name} <heading>`, repeats: true },
  });

export const readingOptions = {
  /** `'rows'` or `'columns'`: where a table's characters are. Default: told from its headings. */
  characters: oneOf(['rows', 'columns'], {
    label: 'Characters',
    help: 'where the party’s characters are, if that cannot be told',
    words: { syntax: '--characters <where>' },
  }),
  /** A workbook's sheet, by name. Default: the one that looks most like a party. */
  sheet: text({
    label: 'Sheet',
    help: 'the sheet of a workbook to read (default: the one most like a party)',
    words: { syntax: '--sheet <name>' },
  }),
  /** Headings of rows or columns to read, though they would be passed over. */
  include: headings('include', 'read a row or column that was passed over'),
  /** Headings of rows or columns to pass over. */
  exclude: headings('exclude', 'pass over a row or column'),
};

/** The same, beside a party that only the command line reads from a file. */
export const readingFlags = Object.fromEntries(
  Object.entries(readingOptions).map(([name, option]) => [name, { ...option, isInternal: true }]),
) as typeof readingOptions;

async function partyFromWord(path: string, shell: Shell, system: System): Promise<Party> {
  const study = splitStored(path);
  const chosen = Object.entries(readingOptions).flatMap(([name, option]) => {
    const input = shell.values[name];
    const flag = `--${name}`;
    if (input !== undefined && (path === 'sample' || study))
      throw new InputError(`${flag} goes with a file, not with ${study ? 'a study’s party' : 'the sample'}.`);
    return input === undefined ? [] : [[name, option.read(input, { library: flag, cli: flag, page: flag })]];
  });
  if (path === 'sample') return sampleParty(system);
  if (study) {
    const { parties } = await shell.workIn(study.path);
    return asAsked(pickStored(forGame(parties, system.id), study.name, 'party', study.path));
  }
  const { readParty } = await import('../../party/read/index.ts');
  const bytes = await shell.readFile(path, MAX_WORKBOOK_BYTES);
  const { party, title } = await readParty(bytes, system, Object.fromEntries(chosen) as ReadOptions);
  return { ...party, title };
}

function partyWord({ characters }: Party, stored: StoredIn): string[] | undefined {
  const { parties } = stored.work;
  const found = parties.find((one) => canonicalJson(one.characters) === canonicalJson(characters));
  return found && [storedWord(stored, forGame(parties, found.game), found)];
}

const partyShape = looseObject({
  characters: array(looseObject({ name: string(), skills: record(string(), number()) })),
  skills: optional(array(string())),
}) as z.ZodMiniType<Party>;

/** `systemIn` finds the party's game among the command's other values. */
export function partyOption(syntax: string, systemIn: (values: Input) => System): Option<Party> {
  const option = shaped(partyShape, {
    label: 'The party',
    help: 'a CSV, TSV or XLSX file, stat blocks or a game’s export; - for standard input, study.json#name, or “sample”',
    words: {
      syntax,
      pointsTo: 'parties',
      read: (path: string, shell) => partyFromWord(path, shell, systemIn(shell.values)),
      // A scene from a study comes with its party.
      write: (party, stored, values) => stored && (values?.scene ? [] : partyWord(party, stored)),
    },
  });
  return {
    ...option,
    read(value, name) {
      const party = option.read(value, name);
      for (const member of party.characters) refuseTwins(Object.keys(member.skills), member.name);
      return party;
    },
  };
}

/** A saved party as a question takes it, whatever it is called. */
export const asAsked = ({ characters, skills }: SavedParty): Party => ({ characters, skills });

export const samplePartyFor = (system: System): SavedParty => ({
  id: SAMPLE_ID,
  name: 'Sample party',
  game: system.id,
  ...partyToTry(system),
});

/** The party in force for a game. A user who has none for it is shown its sample. */
export function partyIn({ parties, party }: WorkInForce, system: System): SavedParty {
  return chosenIn(forGame(parties, system.id), party.id) ?? samplePartyFor(system);
}

/** What a link takes of a party: nothing of a sample, which everybody has. */
export const unlessSample = (party: SavedParty): SavedParty[] => (party.id === SAMPLE_ID ? [] : [party]);

export function lacksSkill(system: System): string | false {
  if (system.check.skill) return false;
  const hasFault = typeof orMessage(() => system.refuseFaults?.()) === 'string';
  return hasFault ? 'has a fault to mend first, under Design → Rules' : 'has no skill for a party to roll';
}

export const lacksParty = (
  { party }: { readonly party: unknown },
  name: (option: 'party') => Phrase,
): Phrase | false => !party && phrase`goes with ${name('party')}`;

/** The choices in reading a party are idle without one. */
export const readingIdle = {
  characters: lacksParty,
  sheet: lacksParty,
  include: lacksParty,
  exclude: lacksParty,
};
