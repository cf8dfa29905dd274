// The words of a document's commands that name the user's work, and how they keep their meanings as that changes.
import { orMessage } from '../base/index.ts';
import { findMethod } from '../catalogue/catalogue.ts';
import { plainWord } from '../questions/declare/command-words.ts';
import type { Option, Words } from '../questions/declare/option.ts';
import {
  GONE,
  meaningsOf,
  splitGame,
  splitStored,
  storedName,
  type Named,
} from '../questions/declare/stored.ts';
import { forGame, membersOf, type Work } from '../questions/declare/work.ts';
import { sortedCommand, wordsOf } from './commands.ts';
import { edited, type Edit } from './edits.ts';
import { OWN_STUDY } from './limits.ts';
import type { Command } from './read/find-commands.ts';
import { readSource } from './read/source.ts';

type Target = NonNullable<Words<unknown>['pointsTo']>;

const NOUNS: Readonly<Record<Target, string>> = {
  games: 'game',
  scenes: 'scene',
  parties: 'party',
  members: 'member',
};

/** A word of a command, with the option that it is for. */
export interface PlacedWord {
  readonly name: string;
  readonly option: Option;
  /** The kind of work that it could name. */
  readonly target: Target | undefined;
  /** As it is written: `study.json#Pool/opposed`. */
  readonly word: string;
  /** Where it ends in the document. NaN where its quotes or escapes hide that. */
  readonly end: number;
}

/** A word that could name work. */
interface Pointer {
  readonly target: Target;
  readonly word: string;
  readonly end: number;
}

/** One that names exactly one thing. */
interface Reference extends Pointer {
  /** What stands between the `#` and any roll's name. */
  readonly name: string;
  readonly path: string;
  readonly roll: string;
  readonly id: string;
  /** The command's game. A party or a member is looked for among that game's. */
  readonly game: string;
}

/** No command holds a control character. */
const TAG = '\0';

const mentionsStudy = (text: string): boolean => text.toLowerCase().includes(OWN_STUDY);

/** Each value is tagged with where it ends, so that it can be traced once it is sorted. `shift` is added to that. */
function placedWords(command: Command, text: string, shift: number): PlacedWord[] {
  const written = text.slice(command.start, command.end);
  let cursor = 0;
  const tagged = wordsOf(command).map((word, i) => {
    const index = written.indexOf(word, cursor);
    if (index < 0) return word;
    cursor = index + word.length;
    return i === 0 || /^--[^=]*$/.test(word) ? word : word + TAG + cursor;
  });
  const { question, sorted } = sortedCommand(tagged);
  // The flags that say how an answer is printed are no question's options.
  const options = { cell: plainWord('--cell <heading...>'), ...question.options };
  return Object.entries<Option>(options).flatMap(([name, option]) =>
    [sorted[name] ?? []].flat().flatMap((value) => {
      if (typeof value !== 'string') return [];
      const [word = '', end] = value.split(TAG);
      const target = (option.words && option.words.pointsTo) || undefined;
      return { name, option, target, word, end: shift + command.start + Number(end) };
    }),
  );
}

/** The words of each command that mentions the study. A faulty command names nothing. */
export function commandsAboutWork(text: string): PlacedWord[][] {
  const source = mentionsStudy(text) ? orMessage(() => readSource(text)) : undefined;
  if (typeof source !== 'object') return [];
  // The source's front matter has been blanked.
  const shift = text.length - source.text.length;
  return source.commands
    .filter((command) => mentionsStudy(command.text))
    .map((command) => orMessage(() => placedWords(command, source.text, shift)))
    .filter((words) => typeof words !== 'string');
}

function candidates(work: Work, target: Target, game: string): readonly Named[] {
  if (target === 'games' || target === 'scenes') return work[target];
  return target === 'parties' ? forGame(work.parties, game) : membersOf(work, game);
}

function referenceOf(pointer: Pointer, work: Work, game: string): Reference | undefined {
  const { target, word, end } = pointer;
  const parts = target === 'games' ? splitGame(word, work.games) : splitStored(word);
  if (parts?.path.toLowerCase() !== OWN_STUDY || Number.isNaN(end)) return undefined;
  const [only, other] = meaningsOf(parts.name, candidates(work, target, game), NOUNS[target]);
  return only && !other ? { roll: '', ...pointer, ...parts, id: only.id!, game } : undefined;
}

/** A command names its game, or a scene of that game, before any party. */
function gameOf([first]: readonly Pointer[], work: Work): string {
  if (!first) return '';
  const id = referenceOf(first, work, '')?.id;
  const system = orMessage(() => findMethod(first.word).system);
  if (typeof system === 'object') return system.id;
  return (first.target === 'scenes' ? work.scenes.find((scene) => scene.id === id)?.game : id) ?? '';
}

export function referencesOf(words: readonly PlacedWord[], work: Work): Reference[] {
  const pointers = words.flatMap(({ target, word, end }) => (target ? { target, word, end } : []));
  const game = gameOf(pointers, work);
  return pointers.flatMap((one) => referenceOf(one, work, game) ?? []);
}

const referencesIn = (text: string, work: Work): Reference[] =>
  commandsAboutWork(text).flatMap((words) => referencesOf(words, work));

/** Writes a word in another's place, in quotes if it needs them. */
export function wordEdit(text: string, { word, end }: Pick<Pointer, 'word' | 'end'>, written: string): Edit {
  const start = end - word.length;
  if (!/[^\p{L}\p{N}/_.#=,:+-]|#.*[#.=,:+]/u.test(written)) return { start, end, replacement: written };
  // Double quotes take the place of any others, since a name may hold an apostrophe.
  const quote = Number(/["'“„]/.test(text[start - 1]!));
  return { start: start - quote, end: end + quote, replacement: `"${written.replace(/["\\]/g, '\\$&')}"` };
}

const withPlainLineEnds = (text: string): string => text.replaceAll('\r\n', '\n');

/** The ids of the things and the members that a document's commands name. */
export const idsNamedIn = (text: string, work: Work): string[] =>
  referencesIn(withPlainLineEnds(text), work).map(({ id }) => id);

type IdIn = (target: Target, id: string) => string;

/** What a reference must say in `to`. Where its thing is gone, it says so, and no later thing of that name takes its place. */
function nameIn({ target, name, id: oldId, game }: Reference, from: Work, to: Work, idIn: IdIn): string {
  const id = idIn(target, oldId);
  const all = candidates(to, target, idIn('games', game));
  const meant = meaningsOf(name, all, NOUNS[target]);
  const thing = all.find((one) => one.id === id);
  const before = candidates(from, target, game);
  const old = before.find((one) => one.id === oldId)!;
  if (!thing) return storedName(before, old) + GONE;
  const isRenamed = old.name !== thing.name;
  // A name that is half typed may be unfit for a command, and the id that stood in for it then gives way again.
  const isKept = meant.length === 1 && meant[0]!.id === id && !(isRenamed && name === id);
  return isKept ? name : storedName(all, thing);
}

/** A text whose commands name in `to` what they named in `from`. `idIn` gives a thing's id there. */
export function withMeaningsKept(original: string, from: Work, to: Work, idIn: IdIn = (_, id) => id): string {
  const text = withPlainLineEnds(original);
  const edits = referencesIn(text, from).flatMap((reference): Edit[] => {
    const name = nameIn(reference, from, to, idIn);
    return name === reference.name
      ? []
      : [wordEdit(text, reference, `${reference.path}#${name}${reference.roll}`)];
  });
  return edits.length > 0 ? edited(text, edits) : original;
}
