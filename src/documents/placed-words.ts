// Where each word of a document's commands stands, and which option it is for, so that it can be rewritten in place.
import { orMessage } from '../base/index.ts';
import { plainWord } from '../questions/declare/command-words.ts';
import type { Option } from '../questions/declare/option.ts';
import type { SavedDocument } from '../questions/declare/work.ts';
import { sortedCommand, wordsOf } from './commands.ts';
import { edited, type Edit, type Stretch } from './edits.ts';
import { OWN_STUDY } from './limits.ts';
import type { Command } from './read/find-commands.ts';
import { readSource } from './read/source.ts';

/** Its stretch takes in its quotes, and leaves out a `--flag=` before it. */
export interface PlacedWord extends Stretch {
  /** Its option's. */
  readonly name: string;
  readonly option: Option;
  /** As the command takes it, with no quotes. */
  readonly word: string;
}

/** No command holds a control character. */
const TAG = '\0';
const WRITTEN_WORD = /(?:\\.|'[^']*'|"(?:\\.|[^"\\])*"|[“„][^"“”]*[”“]|[^\s`])+/g;
const ATTACHED_FLAG = /^--[\w-]+=/;

const mentionsStudy = (text: string): boolean => text.toLowerCase().includes(OWN_STUDY);

function placedWords(command: Command, text: string): PlacedWord[] {
  const written = [...text.slice(command.start, command.end).matchAll(WRITTEN_WORD)].map(
    ({ 0: raw, index }) => ({
      word: orMessage(() => wordsOf({ ...command, text: raw }))[0],
      start: command.start + index + (ATTACHED_FLAG.exec(raw)?.[0].length ?? 0),
      end: command.start + index + raw.length,
    }),
  );
  let next = 0;
  // Each value is tagged with its place, so that it can be traced once it is sorted.
  const tagged = wordsOf(command).map((word, i) => {
    const place = written.findIndex((one, at) => at >= next && one.word === word);
    next = Math.max(next, place + 1);
    return place < 0 || i === 0 || /^--[^=]*$/.test(word) ? word : word + TAG + place;
  });
  const { question, sorted } = sortedCommand(tagged);
  // This flag says how an answer is printed, and is no question's option.
  const options = { cell: plainWord('--cell <heading...>'), ...question.options };
  return Object.entries<Option>(options).flatMap(([name, option]) =>
    [sorted[name] ?? []].flat().flatMap((value) => {
      const [word = '', place] = typeof value === 'string' ? value.split(TAG) : [];
      return place === undefined ? [] : { ...written[Number(place)]!, name, option, word };
    }),
  );
}

const withPlainLineEnds = (text: string): string => text.replaceAll('\r\n', '\n');

/** The words of each command that mentions the study. A faulty command has none. */
export function commandsAboutWork(original: string): PlacedWord[][] {
  const text = withPlainLineEnds(original);
  const source = mentionsStudy(text) ? orMessage(() => readSource(text)) : undefined;
  if (typeof source !== 'object') return [];
  // The source's front matter has been blanked.
  const shift = text.length - source.text.length;
  return source.commands
    .filter((command) => mentionsStudy(command.text))
    .map((command) => orMessage(() => placedWords(command, source.text)))
    .filter((words) => typeof words !== 'string')
    .map((words) => words.map((word) => ({ ...word, start: word.start + shift, end: word.end + shift })));
}

/** The text, with other words in the places of some of its commands'. They are quoted where they need it. */
export function withWordsReplaced(original: string, changes: readonly [PlacedWord, string][]): string {
  const text = withPlainLineEnds(original);
  const edits = changes.flatMap(([{ word, start, end }, written]): Edit[] => {
    if (written === word) return [];
    const isPlain = /^[\p{L}\p{N}/_.=,:+-]+(#[\p{L}\p{N}/_-]+)?$/u.test(written);
    // Double quotes take the place of any others, since a name may hold an apostrophe.
    if (!isPlain) return [{ start, end, replacement: `"${written.replace(/["\\]/g, '\\$&')}"` }];
    const asWritten = text.slice(start, end);
    return [
      {
        start,
        end,
        replacement: asWritten.includes(word) ? asWritten.replace(word, () => written) : written,
      },
    ];
  });
  return edits.length > 0 ? edited(text, edits) : original;
}

/** A command is known by its text, so that it can be moved about. */
export const keyOf = ({ isBlock, text }: Command): string =>
  `${isBlock ? '' : 'oddsmith '}${text.replace(/\s+/g, ' ')}`;

/** A document whose commands have had words replaced. Each keeps its last figures, since the user did not edit it. */
export function withTextRewritten(document: SavedDocument, text: string): SavedDocument {
  const { lastFigures } = document;
  if (text === document.text) return document;
  if (!lastFigures) return { ...document, text };
  const [was = [], is = []] = [document.text, text].map((one) => {
    const source = orMessage(() => readSource(withPlainLineEnds(one)));
    return typeof source === 'string' ? [] : source.commands.map(keyOf);
  });
  const entries = Object.entries(lastFigures).map(([key, figures]) => {
    const [, command = key, part = ''] = /^(.*)( \(part \d+\))$/s.exec(key) ?? [];
    return [(is[was.indexOf(command)] ?? command) + part, figures] as const;
  });
  return { ...document, text, lastFigures: Object.fromEntries(entries) };
}
