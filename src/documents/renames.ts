// Carries a new name inside a game or a party, such as a value's or a skill's, into the commands that use the old one.
import type { Work } from '../questions/declare/work.ts';
import { edited, type Edit } from './edits.ts';
import { commandsAboutWork, referencesOf, wordEdit, type PlacedWord } from './references.ts';

/** What a word of a command becomes, given the name of the option that it is for. */
export type Rename = (word: string, option: string) => string;

/** The word that names the game which this one is about. In a list of series, that is the last game before it. */
function gameWordFor(
  { name, option, end }: PlacedWord,
  words: readonly PlacedWord[],
): PlacedWord | undefined {
  const games = words.filter((one) => one.target === 'games');
  const { control } = option;
  if (control?.kind === 'params') return games.find((one) => one.name === control.of);
  const series = games.filter((one) => one.name === name && one.end <= end && !one.word.includes('='));
  return series.at(-1) ?? games[0];
}

function renamedIn(text: string, work: Work, id: string, rename: Rename): string {
  const edits = commandsAboutWork(text).flatMap((words): Edit[] => {
    const named = referencesOf(words, work).filter((reference) => reference.id === id);
    const isAbout = (word: PlacedWord): boolean =>
      named.some(({ target, end }) => target === 'parties' || end === gameWordFor(word, words)?.end);
    return words.flatMap((word) => {
      const renamed = isAbout(word) && !Number.isNaN(word.end) ? rename(word.word, word.name) : word.word;
      return renamed === word.word ? [] : wordEdit(text, word, renamed);
    });
  });
  return edited(text, edits);
}

/** `id` is that of the game or the party. */
export function withDocumentsRenamed<W extends Work>(work: W, id: string, rename: Rename): W {
  const documents = work.documents.map((document) => {
    const before = document.text.replaceAll('\r\n', '\n');
    const text = renamedIn(before, work, id, rename);
    return text === before ? document : { ...document, text };
  });
  return { ...work, documents };
}
