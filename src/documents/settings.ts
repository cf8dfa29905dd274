// What a document's front matter sets for all its commands.
import { array, record, string, union, unknown } from 'zod/mini';
import { isMap, LineCounter, parseDocument } from 'yaml';
import { InputError, orMessage } from '../dice/index.ts';
import { phrase, pickName, type HouseRules, type Input, type LadderEdits } from '../method/index.ts';
import { valuesFromWords } from '../questions/declare/command-words.ts';
import { ladders } from '../questions/declare/game-options.ts';
import { houseRules, rulesInForce } from '../questions/declare/house-rules.ts';
import type { Files, Option, Request } from '../questions/declare/option.ts';
import { figureStyleOptions } from '../questions/declare/output-options.ts';
import { oneOf, shaped, text, toggle } from '../questions/declare/plain-options.ts';
import type { Work } from '../questions/declare/question.ts';

export interface Fault {
  readonly line: number;
  readonly message: string;
}

/** Numbers, words and figures. A document's rules stand at its end, so it has no footnotes. */
export type Style = Partial<Omit<Request<typeof figureStyleOptions>, 'footnote'>>;

export interface Settings {
  readonly title: string | undefined;
  readonly paper: 'a4' | 'letter';
  readonly hasNotes: boolean;
  readonly hasRules: boolean;
  readonly style: Style;
  readonly houseRules: HouseRules;
  readonly ladders: LadderEdits;
}

const described = { label: '', help: '' };
const { style, digits, locale, words, width } = figureStyleOptions;
/** As on a command line, one or several; or by game, as in the library. */
const inEitherForm = shaped(union([string(), array(string()), record(string(), unknown())]), described);

const FIELDS = {
  title: text(described),
  study: text(described),
  'house-rules': inEitherForm,
  ladders: inEitherForm,
  numbers: style,
  digits,
  locale,
  words,
  width,
  print: toggle(described),
  paper: oneOf(['a4', 'letter'], described),
  notes: toggle(described),
  rules: toggle(described),
};

type Field = keyof typeof FIELDS;
type Fields = Partial<Request<typeof FIELDS>>;

export const messageOf = (error: unknown, front: 'cli' | 'page' = 'cli'): string => {
  if (error instanceof InputError) return error.phrase[front];
  throw error;
};

/** A word that is left empty takes its phrase away, and a title may be a bare number. */
function asMeant(name: Field, value: unknown): unknown {
  if (name === 'title' && typeof value === 'number') return String(value);
  if (name !== 'words' || typeof value !== 'object' || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, own]) => [key, String(own ?? '')]));
}

function fieldsOf(frontMatter: string, faults: Fault[]): { fields: Fields; lineOf: Map<Field, number> } {
  const lineCounter = new LineCounter();
  const yaml = parseDocument(frontMatter, { lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [fields, lineOf] = [{} as Record<string, unknown>, new Map<Field, number>()];
  const [error] = yaml.errors;
  if (error)
    faults.push({ line: lineAt(error.pos[0]), message: `The front matter is not YAML: ${error.message}.` });
  else if (yaml.contents && !isMap(yaml.contents))
    faults.push({ line: 2, message: 'The front matter must be lines such as “locale: de”.' });
  for (const { key, value } of !error && isMap(yaml.contents) ? yaml.contents.items : []) {
    const line = lineAt(key?.range?.[0]);
    const fault = orMessage(() => {
      const name = pickName(String(key), Object.keys(FIELDS) as Field[], 'setting of a document');
      const typed: unknown = value?.toJS(yaml, { maxAliasCount: 0 });
      lineOf.set(name, line);
      if (typed !== null && typed !== undefined)
        fields[name] = (FIELDS[name] as Option).read(asMeant(name, typed), phrase`${name}`);
    });
    if (fault) faults.push({ line, message: fault });
  }
  return { fields: fields as Fields, lineOf };
}

/** `work` is that of the study that holds the document. What the front matter sets wins over it. */
export async function readSettings(
  frontMatter: string,
  files: Files,
  work: Work | undefined,
): Promise<{ settings: Settings; faults: Fault[] }> {
  const faults: Fault[] = [];
  const { fields, lineOf } = fieldsOf(frontMatter, faults);
  const attempt = async <T>(name: Field, read: (typed: never) => Promise<T>): Promise<T | undefined> =>
    fields[name] === undefined
      ? undefined
      : read(fields[name] as never).catch(
          (error: unknown) => void faults.push({ line: lineOf.get(name)!, message: messageOf(error) }),
        );
  const reading = <T>(name: Field, option: Option<T, never>): Promise<T | undefined> =>
    attempt(name, async (typed: string | string[] | Input) => {
      const isWords = typeof typed === 'string' || Array.isArray(typed);
      const { value } = isWords
        ? await valuesFromWords({ value: option }, { value: [typed].flat() }, files)
        : { value: typed };
      return option.read(value, phrase`${name}`);
    });
  const study = (await attempt('study', (path: string) => files.workIn(path))) ?? work;
  const settings: Settings = {
    title: fields.title,
    paper: fields.paper ?? 'a4',
    hasNotes: fields.notes ?? true,
    hasRules: fields.rules ?? true,
    style: {
      style: fields.numbers,
      digits: fields.digits,
      locale: fields.locale,
      words: fields.words,
      width: fields.width,
      palette: fields.print ? 'print' : undefined,
    },
    houseRules: {
      ...(study && rulesInForce(study)),
      ...(await reading('house-rules', houseRules as Option<HouseRules, never>)),
    },
    ladders: { ...study?.ladders, ...(await reading('ladders', ladders as Option<LadderEdits, never>)) },
  };
  if (fields.numbers === 'fraction' && fields.digits !== undefined)
    faults.push({
      line: lineOf.get('digits')!,
      message: 'digits cannot act, since a fraction has no decimal places.',
    });
  return { settings, faults };
}
