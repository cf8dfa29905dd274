// Reads characters as books print them: a name and then "Stealth 61%, Swim 40%", on one line or on several.
import { InputError } from '../../dice/index.ts';
import { bare, oneLine, quoted } from '../../method/index.ts';
import { isWord, looksNumeric, type Rows } from './cells.ts';
import { isBookkeeping, isRemark, isSection, namesCharacters, type Vocabulary } from './headings.ts';
import { isCorner, noParty } from './layout.ts';
import { rosterOf, type Entry, type Listing, type Roster } from './roster.ts';

const MAX_NAME_LENGTH = 80;
const VALUE = /^[-+−]?\d/;
const PAIR = /^(.{0,80}[\p{L}):])\s+[-+−]?\d[\d\s]*%?/u;
/** Parts of a stat block that hold ratings, and parts that hold none. */
const RATED_PART = /^(passions?|languages?|magic|combat|social|physical|mental|knowledge)$/i;
const UNRATED_PART =
  /^(weapons?|equipment|gear|possessions|spells|traits|abilities|features|feats|notes?|description|tactics|cult|armou?r|hit locations?)$/i;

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
  if (rows.some(isHeading)) return isList && wide.some(([label]) => isKnown(label!));
  const cells = rows.flat();
  return (
    cells.some(isRating) || cells.filter((cell) => PAIR.test(cell)).length > cells.filter(looksNumeric).length
  );
}

interface Pairs {
  readonly entries: Entry[];
  /** Words that no value followed, inside the line and at its end. */
  readonly strays: string[];
  readonly rest: string;
}

/** "Combat Style: Ambusher (Dagger, Sling)" is the skill Combat Style (Ambusher), and "Skills: Swim" is Swim. */
function labelOf(words: readonly string[], { isSkill }: Vocabulary): string {
  const [head = '', ...after] = words
    .join(' ')
    .replace(/\s*[:=]$/, '')
    .split(/:\s*/);
  const tail = after.join(': ');
  if (!tail) return head;
  if (isSection(head) || RATED_PART.test(head)) return tail;
  return isSkill(head) ? `${head} (${tail.replace(/\s*\(.*/, '')})` : `${head}: ${tail}`;
}

function pairsIn(text: string, place: string, vocabulary: Vocabulary): Pairs {
  const spaced = text.replace(/[:=]/g, '$& ').replace(/(?<=\d) %/g, '%');
  const [entries, strays]: [Entry[], string[]] = [[], []];
  let words: string[] = [];
  for (const token of spaced.match(/\([^()]{0,200}\)|[,;|•]|[^\s,;|•()]+/g) ?? []) {
    const last = entries.at(-1);
    if (/^[,;|•]$/.test(token)) strays.push(words.splice(0).join(' '));
    else if (words.length === 0 && token.startsWith('(')) {
      // Books give a creature's dice and then their average: STR 2d6+6 (13).
      if (last?.value.includes('d')) entries.splice(-1, 1, { ...last, value: token.slice(1, -1) });
      else strays.push(token);
    } else if (!VALUE.test(token))
      words.push(...(/^([-–—]|and)$/.test(token) && words.length === 0 ? [] : [token]));
    else if (words.length === 0) strays.push(token);
    else {
      entries.push({ label: labelOf(words, vocabulary), value: token.replace(/\.$/, ''), place });
      words = [];
    }
  }
  return { entries, strays: strays.filter(Boolean), rest: words.join(' ') };
}

type BlockLine =
  | { readonly kind: 'gap' | 'heading' }
  | { readonly kind: 'prose' | 'name'; readonly text: string }
  | ({ readonly kind: 'ratings'; readonly name?: string | undefined } & Pairs);

interface Context {
  /** The start of a skill's name, where the line before ended in one. */
  readonly unfinished: string;
  /** "Sneak 2" is a rating here, and not a name like "Bandit 2". */
  readonly takesLoneNumber: boolean;
}

function classify(
  text: string,
  place: string,
  vocabulary: Vocabulary,
  { unfinished, takesLoneNumber }: Context,
): BlockLine {
  if (!text) return { kind: 'gap' };
  if (text.split(' ').every(isSection) || isSection(text)) return { kind: 'heading' };
  const { isKnown, isLuck } = vocabulary;
  const isUsual = (label: string): boolean => isKnown(label) || isLuck(label) || isBookkeeping(label);
  const [, head = '', tail = ''] = /^([^:%]{1,80}?)(?::| [-–—] )\s*(.*)$/.exec(text) ?? [];
  if (namesCharacters(head) && tail) return { kind: 'name', text: tail };
  if (UNRATED_PART.test(head || text) && !text.includes('%')) return { kind: 'prose', text };

  const isPart = isSection(head) || RATED_PART.test(head) || UNRATED_PART.test(head) || isUsual(head);
  if (head && !isPart && !unfinished && !head.includes(',') && !VALUE.test(tail)) {
    const pairs = pairsIn(tail, place, vocabulary);
    if (pairs.entries.length > 0) return { kind: 'ratings', name: head, ...pairs };
  }
  const { entries } = pairsIn(text, place, vocabulary);
  const isRated =
    (unfinished !== '' && VALUE.test(text)) ||
    entries.some(({ label, value }) => value.endsWith('%') || isUsual(label)) ||
    entries.length > (head || takesLoneNumber ? 0 : 1);
  if (isRated)
    return { kind: 'ratings', ...pairsIn(head ? text : `${unfinished} ${text}`, place, vocabulary) };
  const name = text.replace(/:$/, '');
  const isName = name.length <= MAX_NAME_LENGTH && !isRemark(name) && !VALUE.test(name) && !tail;
  return isName ? { kind: 'name', text: name } : { kind: 'prose', text };
}

interface Block extends Listing {
  readonly entries: Entry[];
}

function blocksOf(text: string, vocabulary: Vocabulary): { blocks: Block[]; unread: string[] } {
  const [blocks, unread]: [Block[], string[]] = [[], []];
  const hasPercentages = text.includes('%');
  let current: Block | undefined;
  // The lines since the last ratings that could be a name, and the likeliest of them.
  let candidates: string[] = [];
  let likeliest: number | undefined;
  let [afterGap, unfinished] = [true, ''];
  const begin = (name: string | undefined, chosen?: number): void => {
    const others = candidates.filter((_, i) => i !== chosen);
    blocks.push(...others.map((other) => ({ name: other, entries: [], isAside: true })));
    if (name !== undefined) blocks.push((current = { name, entries: [] }));
    [candidates, likeliest] = [[], undefined];
  };

  text.split(/\r\n?|\n/).forEach((typed, i) => {
    const plain = oneLine(typed.replace(/^\s*(#+|[-•>])\s+|[*_]/g, ''));
    const line = classify(plain, `Line ${i + 1}`, vocabulary, {
      unfinished,
      takesLoneNumber: !afterGap && !hasPercentages,
    });
    if (unfinished && line.kind !== 'ratings') unread.push(`${quoted(unfinished)} in line ${i}`);
    unfinished = '';
    if (line.kind === 'prose') unread.push(`line ${i + 1}`);
    if (line.kind === 'name') {
      candidates.push(line.text);
      if (afterGap) likeliest = candidates.length - 1;
    }
    if (line.kind === 'ratings') {
      // With no empty line before it, a name can only follow a block that has its skills.
      const isComplete =
        current?.entries.some(({ label }) => !vocabulary.trait(label) && !isBookkeeping(label)) ?? true;
      const chosen = line.name === undefined ? (likeliest ?? (isComplete ? candidates.length - 1 : -1)) : -1;
      begin(line.name ?? candidates[chosen], chosen);
      if (!current) throw new InputError(`Line ${i + 1} has ratings, but no name comes before it.`);
      current.entries.push(...line.entries);
      unread.push(...line.strays.map((stray) => `${quoted(stray)} in line ${i + 1}`));
      unfinished = line.rest;
    }
    if (line.kind !== 'heading') afterGap = line.kind === 'gap';
  });
  if (unfinished) unread.push(quoted(unfinished));
  begin(undefined);
  return { blocks, unread };
}

/** A skill that comes twice means that the line between two characters was not seen. */
function checkOnce({ name, entries }: Block, { isKnown, skill }: Vocabulary): void {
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
  const { blocks, unread } = blocksOf(`${text}\n`, vocabulary);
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
