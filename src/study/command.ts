// The command that repeats what a study's view shows.
import { changedParams, type Input, type LadderEdits, type Params } from '../method/index.ts';
import { findMethod, findSystem, type MethodRef } from '../catalogue/catalogue.ts';
import { entryOf, sheetOf } from '../party/skills.ts';
import { isSweep } from '../analysis/typed-values.ts';
import {
  characterIn,
  compareQuestion,
  fairQuestion,
  memberIn,
  oddsQuestion,
  tableQuestion,
} from './questions.ts';
import { jobOf, type Job, type Study } from './study.ts';

/** Quoted for a POSIX shell, where that is needed. */
const shellWord = (word: string): string =>
  /^[\w/.,:=+%@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

const assignments = (values: Input): string[] =>
  Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${String(value as string) || 'none'}`],
  );

/** `--name value`, unless it is the default. */
function option(
  name: string,
  value: string | number | boolean | undefined,
  usual?: string | number,
): string[] {
  if (value === undefined || value === false || value === '' || value === usual) return [];
  return value === true ? [`--${name}`] : [`--${name}`, String(value)];
}

const ladderOptions = (ladders: LadderEdits): string[] =>
  Object.entries(ladders).flatMap(([id, rungs]) => [
    '--ladder',
    `${id}=${rungs.map((rung) => Object.values(rung).join(':')).join()}`,
  ]);

const roll = (method: MethodRef, params: Params): string[] => [
  findMethod(method).id,
  ...assignments(changedParams(findMethod(method), params)),
];

/** Undefined where the view needs more than a command line can hold. */
const WORDS: Record<Job, (study: Study) => string[] | undefined> = {
  odds(study) {
    const [{ method, params }, { trials, precision, seed }] = [oddsQuestion(study), study.simulation];
    return [
      'odds',
      ...roll(method, params),
      ...(precision ? option('precision', precision) : option('trials', trials)),
      ...option('seed', seed, 1),
    ];
  },
  compare(study) {
    const compare = compareQuestion(study);
    return [
      'compare',
      ...compare.series.flatMap(({ method, params, label }) => [
        method,
        ...assignments({ ...params, label: label || undefined }),
      ]),
      ...option('by', compare.by, 'skill'),
      ...(compare.by === 'skill'
        ? option('difficulty', compare.difficulty, 'standard')
        : option('skill', compare.skill, 'proficient')),
      ...option('measure', compare.measure, 'success'),
      ...option('contest', compare.contest),
      ...option('opponent', compare.opponent, 'proficient'),
      ...option('layout', compare.layout, 'overlay'),
      ...(compare.layout === 'difference' ? option('baseline', compare.baseline, 1) : []),
      ...ladderOptions(compare.ladders),
    ];
  },
  convert: ({ convert: { method, params, to, toParams }, ladders }) => [
    'convert',
    method,
    ...assignments(params),
    ...option('to', to),
    ...assignments(toParams).flatMap((word) => ['--with', word]),
    ...ladderOptions(ladders),
  ],
  balance: ({ balance: { method, params }, ladders }) => [
    'balance',
    method,
    ...assignments(params),
    ...ladderOptions(ladders),
  ],
  difficulty(study) {
    const { params, party, target, by, step } = fairQuestion(study);
    if (party || Object.keys(study.ladders).length > 0) return undefined;
    return [
      'fair',
      study.difficulty.method,
      ...assignments(params),
      ...option('target', `${Number((100 * Number(target)).toPrecision(10))}%`),
      ...option('by', by),
      ...option('step', step, 1),
    ];
  },
  tables(study) {
    const { method, terms, swept, outcomes, title, trials, seed } = tableQuestion(study);
    const { format, style, digits, locale, footnote } = study.output;
    if (!swept.every((name) => isSweep(findMethod(method).parameters[name]!, String(terms[name]))))
      return undefined;
    return [
      'table',
      study.tables.method,
      ...assignments(terms),
      ...option('outcomes', outcomes),
      ...(trials ? [...option('trials', trials), ...option('seed', seed, 1)] : []),
      ...option('title', title),
      ...option('numbers', style),
      ...option('digits', digits),
      ...option('locale', locale),
      ...option('footnote', footnote),
      ...(format === 'xlsx' ? option('out', 'odds.xlsx') : option('format', format)),
    ];
  },
  build(study) {
    if (memberIn(study).isInParty) return undefined;
    const { traits = {}, skills = {} } = characterIn(study);
    const sheet = sheetOf(findSystem(study.characters.system));
    const entries = Object.entries(skills).map(
      ([name, entry]) => [name, assignments(entryOf(sheet, entry))] as const,
    );
    if (entries.some(([name, parts]) => parts.length === 0 || /^-|=/.test(name))) return undefined;
    return [
      'character',
      study.characters.system,
      ...assignments(traits),
      ...entries.flatMap(([name, parts]) => parts.map((part) => `${name}.${part}`)),
    ];
  },
  party: () => undefined,
  mechanic: () => undefined,
};

export function commandFor(study: Study, fileName: string): { command: string; needsFile: boolean } {
  const job = jobOf(study);
  const usesMechanic =
    job in study && /"(method|to)":"mechanic\//.test(JSON.stringify(study[job as keyof Study]));
  const words = usesMechanic ? undefined : WORDS[job](study);
  return {
    command: ['oddsmith', ...(words ?? ['run', fileName])].map(shellWord).join(' '),
    needsFile: !words,
  };
}
