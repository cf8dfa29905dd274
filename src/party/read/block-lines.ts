// What one line of a stat block is: a name, some ratings, or neither.
import { InputError } from '../../dice/index.ts';
import { isBookkeeping, isRemark, isSection, namesCharacters, type Vocabulary } from './headings.ts';
import type { Entry } from './roster.ts';

const MAX_NAME_LENGTH = 80;
const VALUE = /^[-+−]?\d/;
/** Parts of a stat block that hold ratings, and parts that hold none. */
const RATED_PART =
  /^(passions?|languages?|magic|theism|sorcery|animism|mysticism|combat|social|physical|mental|knowledge)$/i;
const UNRATED_PART =
  /^(weapons?|equipment|gear|possessions|spells|traits|abilities|features|feats|notes?|description|tactics|cult|armou?r|hit locations?)$/i;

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
  const skill = [head, head.replace(/s$/i, '')].find(isSkill);
  if (skill && !isSkill(tail)) return `${skill} (${tail.replace(/\s*\(.*/, '')})`;
  return isSection(head) || RATED_PART.test(head) ? tail : `${head}: ${tail}`;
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
      entries.push({ label: labelOf(words, vocabulary), value: token.replace(/[.:]$/, ''), place });
      words = [];
    }
  }
  return { entries, strays: strays.filter(Boolean), rest: words.join(' ') };
}

type BlockLine =
  | { readonly kind: 'gap' | 'heading' }
  | { readonly kind: 'prose' | 'name'; readonly text: string }
  | ({ readonly kind: 'ratings'; readonly name?: string | undefined } & Pairs);

export interface Surroundings {
  /** The start of a skill's name, where the line before ended in one. */
  readonly unfinished: string;
  readonly opensParagraph: boolean;
  /** The line before was a whole character, so ratings here may well be another's. */
  readonly followsOneLiner: boolean;
  /** Without them, "Sneak 2" inside a block is a rating, and not a name like "Bandit 2". */
  readonly hasPercentages: boolean;
}

const isUsual = (label: string, { isKnown, isLuck }: Vocabulary): boolean =>
  isKnown(label) || isLuck(label) || isBookkeeping(label);

/** A line of ratings, with any name that stands before them without a colon. */
function ratingsLine(text: string, place: string, vocabulary: Vocabulary, around: Surroundings): BlockLine {
  const { unfinished, opensParagraph, followsOneLiner } = around;
  const pairs = pairsIn(text, place, vocabulary);
  const [first, ...others] = pairs.entries;
  const startsBare = first !== undefined && text.startsWith(first.label);
  if (unfinished) {
    const joined = pairsIn(`${unfinished} ${text}`, place, vocabulary);
    const standsAlone = !VALUE.test(text) && (!startsBare || isUsual(first.label, vocabulary));
    if (!standsAlone || vocabulary.isKnown(joined.entries[0]!.label)) return { kind: 'ratings', ...joined };
    return { kind: 'ratings', ...pairs, strays: [unfinished, ...pairs.strays] };
  }
  if (!opensParagraph && !followsOneLiner) return { kind: 'ratings', ...pairs };

  // "Bo, age 31".
  const [stray, ...strays] = pairs.strays;
  if (stray && text.startsWith(`${stray},`)) return { kind: 'ratings', ...pairs, name: stray, strays };
  if (!startsBare || isUsual(first.label, vocabulary)) return { kind: 'ratings', ...pairs };
  // "Dee Athletics 45%".
  const words = first.label.split(' ');
  const split = words.findIndex((_, i) => vocabulary.isKnown(words.slice(i).join(' ')));
  if (split > 0) {
    const entries = [{ ...first, label: words.slice(split).join(' ') }, ...others];
    return { kind: 'ratings', ...pairs, name: words.slice(0, split).join(' '), entries };
  }
  if (followsOneLiner) throw new InputError(`${place} has ratings, but no name with a colon before them.`);
  return { kind: 'ratings', ...pairs };
}

export function classify(
  text: string,
  place: string,
  vocabulary: Vocabulary,
  around: Surroundings,
): BlockLine {
  if (!text) return { kind: 'gap' };
  if (text.split(' ').every(isSection) || isSection(text) || RATED_PART.test(text))
    return { kind: 'heading' };
  const [, head = '', tail = ''] = /^([^:%]{1,80}?)(?::| [-–—] )\s*(.*)$/.exec(text) ?? [];
  if (namesCharacters(head) && tail) return { kind: 'name', text: tail };
  if (UNRATED_PART.test(head || text) && !text.includes('%')) return { kind: 'prose', text };

  const isPart =
    isSection(head) || RATED_PART.test(head) || UNRATED_PART.test(head) || isUsual(head, vocabulary);
  if (head && !isPart && !VALUE.test(tail) && !/\d,|,.*\d/.test(head)) {
    const pairs = pairsIn(tail, place, vocabulary);
    if (pairs.entries.length > 0) return { kind: 'ratings', name: head, ...pairs };
  }
  const { entries } = pairsIn(text, place, vocabulary);
  const takesLoneNumber = head !== '' || !(around.opensParagraph || around.hasPercentages);
  const isTableRow = /\/|\dd\d/.test(text);
  const isRated =
    (around.unfinished !== '' && VALUE.test(text) && !isTableRow) ||
    entries.some(({ label, value }) => value.endsWith('%') || isUsual(label, vocabulary)) ||
    (!isTableRow && entries.length > (takesLoneNumber ? 0 : 1));
  if (isRated) return ratingsLine(text, place, vocabulary, around);

  const name = text.replace(/:$/, '');
  const readsAsName = around.opensParagraph ? !name.endsWith('.') : !isRemark(name) && !VALUE.test(name);
  return readsAsName && name.length <= MAX_NAME_LENGTH && !isTableRow && !tail
    ? { kind: 'name', text: name }
    : { kind: 'prose', text };
}
