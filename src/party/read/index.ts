// Any source becomes a roster; its lines are given roles; and then its cells are read.
import { bare, InputError, listOf, phrase, quoted } from '../../base/index.ts';
import { luckLabel, type System } from '../../method/index.ts';
import { checkPartySize, MAX_PARTY_TEXT_BYTES, MAX_WORKBOOK_BYTES, type Party } from '../party.ts';
import { withNumberedRatings } from '../ratings.ts';
import { readStatBlocks } from './blocks/index.ts';
import type { Owners } from './blocks/owners.ts';
import { hasLabelCell, hasLabelledList, holdsPairs, listsRatingsDown } from './blocks/recognise.ts';
import type { Rows } from './cells.ts';
import { splitCells } from './delimited.ts';
import { looksLikeJson, readExport, readJson } from './exports.ts';
import { vocabularyOf, type Vocabulary } from './headings.ts';
import { findLayout, type Orientation } from './layout.ts';
import { readMembers } from './members.ts';
import { ownParty } from './own-json.ts';
import { assignRoles, type Roles, type Overrules } from './roles.ts';
import type { Doubt, Roster } from './roster.ts';
import type { Tabs } from './workbook.ts';

export type { Orientation } from './layout.ts';
export type { LineWithRole } from './roles.ts';
export type { Doubt } from './roster.ts';

const MAX_NAMED = 30;

export interface ReadOptions extends Overrules {
  /** Where a table's characters are. Default: told from its headings. */
  readonly characters?: Orientation | undefined;
  /** A workbook's sheet, by name. Default: the one that looks most like a party. */
  readonly sheet?: string | undefined;
  /** In stat blocks, whose the ratings are that begin on a line. Default: told from the text. */
  readonly owners?: Owners | undefined;
}

/** A party, and how each part of its source was taken. */
export interface ParsedParty extends Roles {
  readonly party: Party;
  readonly title: string | undefined;
  readonly tabs: Tabs | undefined;
  readonly doubts: readonly Doubt[];
  /** The party's notes, less those on its doubts. */
  readonly remarks: readonly string[];
}

/** The `details` of a refusal: what the user could choose to get round it. */
export interface ReadingFault {
  readonly tabs?: Tabs;
  /** Rows or columns that could be passed over. */
  readonly lines?: readonly string[];
  readonly isOrientation?: boolean;
  /** Ratings that need an owner. */
  readonly doubt?: Doubt;
}

const someOf = (names: readonly string[]): string =>
  listOf(
    names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED), `${names.length - MAX_NAMED} more`] : names,
  );

function notesOn(roster: Roster, roles: Roles, { characters }: Party, tabs: Tabs | undefined): string[] {
  const passed = [...roles.fields, ...roles.characters].filter(({ role }) => role === 'passed-over');
  const plain = [...new Set(passed.filter(({ reason }) => !reason).map(({ label }) => label))];
  const names = characters.map(({ name }) => name);
  const repeated = [...new Set(names.filter((name, i) => names.indexOf(name) < i))];
  const others = tabs?.names.filter((name) => name !== tabs.name).map(quoted) ?? [];
  return [
    plain.length > 0 && `Passed over, as neither a character nor a skill: ${listOf(plain)}.`,
    ...passed.map(({ label, reason }) => reason !== undefined && `Passed over ${label}. ${reason}`),
    roster.unread.length > 0 && `Passed over, with no name or no rating: ${someOf(roster.unread)}.`,
    repeated.length > 0 && `Listed more than once, and counted each time: ${listOf(repeated)}.`,
    others.length > 0 && `Only the sheet ${quoted(tabs!.name)} was read, not ${listOf(others, 'or')}.`,
  ].filter((note) => note !== false);
}

/** A bare "Luck" is a skill in many games, so one that holds small counts may have been meant either way. */
function notesOnLuck(roster: Roster, { fields, characters }: Roles, system: System): string[] {
  const members = characters.filter(({ role }) => role === 'character');
  const isInDoubt = fields.some(
    (field) =>
      field.role !== 'luck' &&
      bare(field.label) === 'luck' &&
      members.every((member) => /^\d?$/.test(roster.cell(member, field))),
  );
  return isInDoubt
    ? [`Luck was not read as points to spend. For that, head it ${quoted(luckLabel(system))}.`]
    : [];
}

function notesOnDoubts(doubts: readonly Doubt[]): string[] {
  if (doubts.length === 0) return [];
  const notes = doubts.map(({ line, names }) => {
    const [chosen, ...others] = names.map(quoted);
    return `In doubt: the ratings from line ${line} were given to ${chosen}, but may belong to ${listOf(others, 'or') || 'someone else'}.`;
  });
  return [...notes, 'To settle a doubt, put a line such as “Name: Ash” just above those ratings.'];
}

function readRoster(
  roster: Roster,
  system: System,
  vocabulary: Vocabulary,
  choices: Overrules,
  tabs?: Tabs,
): ParsedParty {
  // Some lines will be passed over, but far too many are refused before each is judged.
  checkPartySize(roster.characters.length / 4, roster.fields.length / 4);
  const roles = assignRoles(roster, system, vocabulary, choices);
  checkPartySize(
    roles.characters.filter(({ role }) => role === 'character').length,
    roles.fields.filter(({ role }) => role === 'skill').length,
  );
  const party = readMembers(roster, roles, system, vocabulary);
  const { doubts = [] } = roster;
  const remarks = [...notesOn(roster, roles, party, tabs), ...notesOnLuck(roster, roles, system)];
  const notes = [...notesOnDoubts(doubts), ...remarks];
  return {
    ...roles,
    party: notes.length > 0 ? { ...party, notes } : party,
    title: roster.title || undefined,
    tabs,
    doubts,
    remarks,
  };
}

function refuseOrientation({ characters }: ReadOptions): void {
  if (characters) throw new InputError('This is not a table, so it has no rows or columns of characters.');
}

function refuseOwners({ owners }: ReadOptions): void {
  if (owners) throw new InputError('These are not stat blocks, so their lines can have no owners.');
}

function rosterInBlocks(text: string, vocabulary: Vocabulary, choices: ReadOptions): Roster {
  refuseOrientation(choices);
  return readStatBlocks(text, vocabulary, choices.owners);
}

function rosterInRows(rows: Rows, vocabulary: Vocabulary, choices: ReadOptions): Roster {
  const text = rows.map((row) => row.join('\t')).join('\n');
  if (hasLabelledList(text) || listsRatingsDown(rows, vocabulary))
    return rosterInBlocks(text, vocabulary, choices);
  refuseOwners(choices);
  return findLayout(rows, vocabulary, choices.characters);
}

async function readJsonParty(
  json: unknown,
  system: System,
  vocabulary: Vocabulary,
  choices: ReadOptions,
): Promise<ParsedParty> {
  refuseOrientation(choices);
  refuseOwners(choices);
  const party = ownParty(json, system);
  if (!party) return readRoster(await readExport(json, system, vocabulary), system, vocabulary, choices);
  if (choices.include?.length || choices.exclude?.length)
    throw new InputError('A party in Oddsmith’s own JSON is read whole, with no rows or columns to choose.');
  return { party, characters: [], fields: [], title: undefined, tabs: undefined, doubts: [], remarks: [] };
}

function rosterInText(text: string, system: System, vocabulary: Vocabulary, choices: ReadOptions): Roster {
  if (hasLabelledList(text) && !hasLabelCell(text)) return rosterInBlocks(text, vocabulary, choices);
  const rows = withNumberedRatings(system, splitCells(text));
  return !hasLabelCell(text) && holdsPairs(rows, vocabulary)
    ? rosterInBlocks(text, vocabulary, choices)
    : rosterInRows(rows, vocabulary, choices);
}

const isWorkbook = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** Reads pasted text, or the bytes of a sheet, a workbook, stat blocks, a game's export or our own JSON. */
export async function readParty(
  source: string | Uint8Array,
  system: System,
  choices: ReadOptions = {},
): Promise<ParsedParty> {
  const vocabulary = vocabularyOf(system);
  const inWorkbook = typeof source !== 'string' && isWorkbook(source);
  const limit = inWorkbook ? MAX_WORKBOOK_BYTES : MAX_PARTY_TEXT_BYTES;
  if (source.length > limit)
    throw new InputError(
      `This is too large: a party’s ${inWorkbook ? 'workbook' : 'text'} can be at most ${limit / 1e6} MB.`,
    );

  if (inWorkbook) {
    const { rows, ...tabs } = await (
      await import('./workbook.ts')
    ).openWorkbook(source, vocabulary, choices.sheet);
    try {
      return readRoster(
        rosterInRows(withNumberedRatings(system, await rows()), vocabulary, choices),
        system,
        vocabulary,
        choices,
        tabs,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const where = tabs.names.length > 1 ? ` (Sheet ${quoted(tabs.name)})` : '';
      throw new InputError(phrase`${error.phrase}${where}`, { ...error.details, tabs });
    }
  }
  const decoded = typeof source === 'string' ? source : (await import('../text.ts')).decodeText(source);
  // What is copied from a chat often comes between the fences of a code block.
  const text = decoded.replace(/^\ufeff|^```\w*$/gm, '');
  if (choices.sheet !== undefined) throw new InputError('Only a workbook has sheets to choose from.');
  if (looksLikeJson(text)) return readJsonParty(readJson(text), system, vocabulary, choices);
  return readRoster(rosterInText(text, system, vocabulary, choices), system, vocabulary, choices);
}
