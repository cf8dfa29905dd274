// Carries a new name inside a game or a party, such as a value's or a skill's, into the commands that use the old one.
import type { Work } from '../questions/declare/work.ts';
import { commandsAboutWork, withTextRewritten, withWordsReplaced, type PlacedWord } from './placed-words.ts';
import { referencesOf, targetOf } from './references.ts';

/** What a word becomes. `roll` is what follows the game's name in its command, such as `/opposed`. */
export type Rename = (word: PlacedWord, roll: string) => string;

/** The word that names the game which this one is about. In a list of series, that is the last game before it. */
function gameWordFor(
  { name, option, end }: PlacedWord,
  words: readonly PlacedWord[],
): PlacedWord | undefined {
  const games = words.filter((one) => targetOf(one) === 'games');
  const { control } = option;
  if (control?.kind === 'params') return games.find((one) => one.name === control.of);
  const series = games.filter((one) => one.name === name && one.end <= end && !one.word.includes('='));
  return series.at(-1) ?? games[0];
}

/** `id` is that of the game or the party. */
export function withDocumentsRenamed<W extends Work>(work: W, id: string, rename: Rename): W {
  const documents = work.documents.map((document) => {
    const changes = commandsAboutWork(document.text).flatMap((words) => {
      const named = referencesOf(words, work).filter((reference) => reference.id === id);
      return words.flatMap((word): [PlacedWord, string][] => {
        const about = named.find(
          (one) => one.target === 'parties' || one.placed === gameWordFor(word, words),
        );
        return about ? [[word, rename(word, about.roll)]] : [];
      });
    });
    return withTextRewritten(document, withWordsReplaced(document.text, changes));
  });
  return { ...work, documents };
}
