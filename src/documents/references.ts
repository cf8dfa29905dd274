// The words of a document's commands that name the user's work, and how they keep their meanings as that changes.
import { orMessage } from '../base/index.ts';
import { findMethod } from '../catalogue/catalogue.ts';
import type { Words } from '../questions/declare/option.ts';
import {
  GONE,
  meaningsOf,
  splitGame,
  splitStored,
  storedName,
  type Named,
} from '../questions/declare/stored.ts';
import { forGame, membersOf, type Work } from '../questions/declare/work.ts';
import { OWN_STUDY } from './limits.ts';
import { commandsAboutWork, withWordsReplaced, type PlacedWord } from './placed-words.ts';

type Target = NonNullable<Words<unknown>['pointsTo']>;

const NOUNS: Readonly<Record<Target, string>> = {
  games: 'game',
  scenes: 'scene',
  parties: 'party',
  members: 'member',
};

/** The kind of work that a word could name. */
export const targetOf = ({ option: { words } }: PlacedWord): Target | undefined =>
  (words && words.pointsTo) || undefined;

/** A word that could name work: `study.json#Pool/opposed`. */
interface Pointer {
  readonly target: Target;
  readonly placed: PlacedWord;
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

function candidates(work: Work, target: Target, game: string): readonly Named[] {
  if (target === 'games' || target === 'scenes') return work[target];
  return target === 'parties' ? forGame(work.parties, game) : membersOf(work, game);
}

function referenceOf(pointer: Pointer, work: Work, game: string): Reference | undefined {
  const { target } = pointer;
  const { word } = pointer.placed;
  const parts = target === 'games' ? splitGame(word, work.games) : splitStored(word);
  if (parts?.path.toLowerCase() !== OWN_STUDY) return undefined;
  const [only, other] = meaningsOf(parts.name, candidates(work, target, game), NOUNS[target]);
  return only && !other ? { roll: '', ...pointer, ...parts, id: only.id!, game } : undefined;
}

/** A command names its game, or a scene of that game, before any party. */
function gameOf([first]: readonly Pointer[], work: Work): string {
  if (!first) return '';
  const id = referenceOf(first, work, '')?.id;
  const system = orMessage(() => findMethod(first.placed.word).system);
  if (typeof system === 'object') return system.id;
  return (first.target === 'scenes' ? work.scenes.find((scene) => scene.id === id)?.game : id) ?? '';
}

export function referencesOf(words: readonly PlacedWord[], work: Work): Reference[] {
  const pointers = words.flatMap((placed) => {
    const target = targetOf(placed);
    return target ? { target, placed } : [];
  });
  const game = gameOf(pointers, work);
  return pointers.flatMap((one) => referenceOf(one, work, game) ?? []);
}

const referencesIn = (text: string, work: Work): Reference[] =>
  commandsAboutWork(text).flatMap((words) => referencesOf(words, work));

/** The ids of the things and the members that a document's commands name. */
export const idsNamedIn = (text: string, work: Work): string[] =>
  referencesIn(text, work).map(({ id }) => id);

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
export function withMeaningsKept(text: string, from: Work, to: Work, idIn: IdIn = (_, id) => id): string {
  const changes = referencesIn(text, from).flatMap((reference): [PlacedWord, string][] => {
    const name = nameIn(reference, from, to, idIn);
    return name === reference.name ? [] : [[reference.placed, `${reference.path}#${name}${reference.roll}`]];
  });
  return withWordsReplaced(text, changes);
}
