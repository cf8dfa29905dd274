// Reads characters as books print them: a name and then "Stealth 61%, Swim 40%", on one line or on several.
import { InputError } from '../../dice/index.ts';
import { bare, oneLine, quoted } from '../../method/index.ts';
import { classify, type Surroundings } from './block-lines.ts';
import { isWord, looksNumeric, type Rows } from './cells.ts';
import { isBookkeeping, type Vocabulary } from './headings.ts';
import { isCorner, noParty } from './layout.ts';
import { rosterOf, type Entry, type Listing, type Roster } from './roster.ts';

const PAIR = /^(.{0,80}[\p{L}):])\s+[-+−]?\d[\d\s]*%?/u;

/** Whether the text is stat blocks, going by how it splits into cells. */
export function looksLikeStatBlocks(rows: Rows, { isKnown }: Vocabulary): boolean {
  const isRating = (cell: string): boolean => {
    const [pair, label = ''] = PAIR.exec(cell) ?? [];
    return pair !== undefined && (pair.endsWith('%') || isKnown(label.replace(/^.*: |:$/g, '')));
  };
  const isHeading = (row: readonly string[]): boolean =>
    row.length > 1 && row.some((cell) => isKnown(cell) || isCorner(cell)) && !row.some(isRating);
  // A name on a line of its own, and then one skill and its rating to a line.
  const wide = rows.filter(({ length }) => length > 1);
  const isList =
    rows[0]?.length === 1 &&
    wide.every(([label, value, more]) => isWord(label!) && looksNumeric(value!) && !more);
  if (rows.some(([first = '']) => /^skills: /i.test(first) && isRating(first))) return true;
  if (rows.some(isHeading)) return isList && wide.some(([label]) => isKnown(label!));
  const cells = rows.flat();
  return (
    cells.some(isRating) || cells.filter((cell) => PAIR.test(cell)).length > cells.filter(looksNumeric).length
  );
}

/** The lines without their Markdown. A line of characteristics over a line of their scores becomes one of pairs. */
function plainLines(text: string, { trait }: Vocabulary): string[] {
  const lines = text.split(/\r\n?|\n/).map((line) => oneLine(line.replace(/^\s*(#+|[-•>])\s+|[*_]/g, '')));
  lines.forEach((line, i) => {
    const [names, scores] = [line.split(' '), lines[i + 1]?.split(' ') ?? []];
    if (names.length < 2 || names.length !== scores.length || !names.every(trait)) return;
    [lines[i], lines[i + 1]] = [
      'Characteristics',
      names.map((name, place) => `${name} ${scores[place]}`).join(', '),
    ];
  });
  return lines;
}

interface StatBlock extends Listing {
  readonly entries: Entry[];
}

function blocksOf(text: string, vocabulary: Vocabulary): { blocks: StatBlock[]; unread: string[] } {
  const [blocks, unread]: [StatBlock[], string[]] = [[], []];
  let around: Surroundings = {
    unfinished: '',
    opensParagraph: true,
    followsOneLiner: false,
    hasPercentages: text.includes('%'),
  };
  let current: StatBlock | undefined;
  // The lines since the last ratings that could be a name, and the likeliest of them.
  let candidates: string[] = [];
  let likeliest: number | undefined;
  const begin = (name: string | undefined, chosen?: number): void => {
    const others = candidates.filter((_, i) => i !== chosen);
    blocks.push(...others.map((other) => ({ name: other, entries: [], isAside: true })));
    if (name !== undefined) blocks.push((current = { name, entries: [] }));
    [candidates, likeliest] = [[], undefined];
  };

  plainLines(`${text}\n`, vocabulary).forEach((plain, i) => {
    const line = classify(plain, `Line ${i + 1}`, vocabulary, around);
    const isNamed = line.kind === 'ratings' && line.name !== undefined;
    if (around.unfinished && (line.kind !== 'ratings' || isNamed))
      unread.push(`${quoted(around.unfinished)} in line ${i}`);
    if (line.kind === 'prose') unread.push(`line ${i + 1}`);
    if (line.kind === 'name') {
      candidates.push(line.text);
      if (around.opensParagraph) likeliest = candidates.length - 1;
    }
    if (line.kind === 'ratings') {
      // With no empty line before it, a name can only follow a block that has its skills.
      const isComplete =
        current?.entries.some(({ label }) => !vocabulary.trait(label) && !isBookkeeping(label)) ?? true;
      const chosen = isNamed ? -1 : (likeliest ?? (isComplete ? candidates.length - 1 : -1));
      begin(line.name ?? candidates[chosen], chosen);
      if (!current) throw new InputError(`Line ${i + 1} has ratings, but no name comes before it.`);
      current.entries.push(...line.entries);
      unread.push(...line.strays.map((stray) => `${quoted(stray)} in line ${i + 1}`));
    }
    around = {
      ...around,
      unfinished: line.kind === 'ratings' ? line.rest : '',
      opensParagraph: line.kind === 'gap',
      followsOneLiner: isNamed && plain.includes(':') && !plain.endsWith(','),
    };
  });
  begin(undefined);
  return { blocks, unread };
}

/** A skill that comes twice means that the line between two characters was not seen. */
function checkOnce({ name, entries }: StatBlock, { isKnown, skill }: Vocabulary): void {
  const seen = new Set<string>();
  for (const { label, value, place } of entries) {
    const key = bare(skill(label).name);
    if (seen.has(key) && (isKnown(label) || value.endsWith('%')))
      throw new InputError(
        `${place} gives ${name} a second ${label}. Start each character with an empty line, and then a name.`,
      );
    seen.add(key);
  }
}

export function readStatBlocks(text: string, vocabulary: Vocabulary): Roster {
  const { blocks, unread } = blocksOf(text, vocabulary);
  const all = blocks.flatMap(({ entries }) => entries);
  // Columns set apart by spaces alone would pass for one character, with each name as a skill.
  if (!text.includes(':') && !all.some(({ label }) => vocabulary.isKnown(label))) throw noParty();
  for (const block of blocks) checkOnce(block, vocabulary);
  // Beside ratings with a per cent sign, a bare number is hit points, armour or the like.
  const hasPercentages = all.some(({ value }) => value.endsWith('%'));
  const listings = blocks.map((block) => ({
    ...block,
    entries: block.entries.map((entry) => ({
      ...entry,
      isAside: hasPercentages && !entry.value.endsWith('%'),
    })),
  }));
  return rosterOf(listings, unread, (label) => vocabulary.trait(label) ?? vocabulary.skill(label).name);
}
