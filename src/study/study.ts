// A study is everything that a user has set up: one plain, versioned JSON document. docs/studies.md describes it.
import {
  _default as or,
  array,
  boolean,
  enum as oneOf,
  literal,
  number,
  optional,
  prefault,
  readonly,
  record,
  regex,
  strictObject as object,
  string,
  union,
  type z,
} from 'zod/mini';
import { InputError } from '../dice/index.ts';
import { BAND_KINDS, RUNGS, listOf } from '../method/index.ts';
import { games } from '../systems/index.ts';
import { findSystem } from '../catalogue/catalogue.ts';
import { TABLE_FORMATS } from '../report/formats.ts';
import { MEASURES } from '../analysis/measures.ts';
import { NEEDS } from '../analysis/needs.ts';
import { NUMBER_STYLES } from '../report/numbers.ts';
import { checkStudy } from './check.ts';

export const STUDY_VERSION = 1;

export const VIEWS = ['odds', 'compare', 'difficulty', 'tables', 'characters', 'mechanic'] as const;

const keyOf = <Table extends object>(table: Table): z.ZodMiniEnum<{ [Key in keyof Table & string]: Key }> =>
  oneOf(Object.keys(table)) as never;

/** A part that may be left out whole, or field by field. */
const section = <Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniPrefault<z.ZodMiniObject<Shape, z.core.$strict>> => prefault(object(shape), {} as never);

const method = string();
const setting = record(string(), union([number(), string(), boolean()]));
const params = readonly(
  record(string(), optional(union([number(), string(), boolean(), readonly(array(number()))]))),
);
const [skillRung, difficultyRung] = [oneOf(RUNGS.skill), oneOf(RUNGS.difficulty)];

const character = object({
  name: optional(string()),
  traits: optional(params),
  skills: optional(record(string(), union([params, number(), string()]))),
});

const memberId = string().check(regex(/^[\w-]+$/));

const member = object({
  id: optional(memberId),
  name: string(),
  skills: or(record(string(), number()), {}),
  training: optional(record(string(), params)),
  traits: optional(params),
  luck: optional(number()),
});

const party = object({
  characters: readonly(array(member)),
  skills: optional(readonly(array(string()))),
});

const ladder = optional(object({ variable: string(), ladder: readonly(array(number())) }));

const mechanic = object({
  id: string().check(regex(/^mechanic\/[\w-]+$/)),
  name: string(),
  program: string(),
  output: optional(number()),
  sliders: optional(record(string(), object({ min: number(), max: number(), value: number() }))),
  bands: readonly(
    array(
      object({ name: string(), from: optional(number()), to: optional(number()), counts: oneOf(BAND_KINDS) }),
    ),
  ),
  skill: ladder,
  difficulty: ladder,
});

export type SavedMechanic = z.output<typeof mechanic>;

const schema = object({
  version: literal(STUDY_VERSION),
  name: or(string(), ''),
  view: or(oneOf(VIEWS), 'compare'),
  odds: section({
    method: or(method, 'mythras/check'),
    params: optional(params),
    along: optional(string()),
    curve: or(oneOf(['outcomes', 'difficulties']), 'outcomes'),
    rows: optional(string()),
    columns: optional(string()),
    everyValue: or(boolean(), false),
  }),
  simulation: section({
    trials: or(number(), 1e6),
    precision: optional(number()),
    seed: or(number(), 1),
  }),
  compare: section({
    tab: or(oneOf(['compare', 'convert', 'balance']), 'compare'),
    series: or(array(object({ method, params: optional(params), label: optional(string()) })), () =>
      games.map(({ id }) => ({ method: id })),
    ),
    by: or(oneOf(['skill', 'difficulty']), 'skill'),
    difficulty: or(difficultyRung, 'standard'),
    skill: or(skillRung, 'proficient'),
    opponent: or(skillRung, 'proficient'),
    measure: or(keyOf(MEASURES), 'success'),
    contest: or(boolean(), false),
    layout: or(oneOf(['overlay', 'side-by-side', 'difference']), 'overlay'),
    baseline: or(number(), 1),
  }),
  convert: section({
    method: or(method, 'mythras/check'),
    params: or(params, { skill: 65 }),
    to: or(method, 'spycraft/check'),
    toParams: or(params, {}),
  }),
  balance: section({
    method: or(method, 'bfrp/check'),
    params: or(params, {}),
  }),
  difficulty: section({
    method: or(method, 'mythras/check'),
    params: or(params, {}),
    target: or(number(), 0.65),
    by: optional(string()),
    step: or(number(), 1),
    forParty: or(boolean(), false),
    skill: optional(string()),
    need: or(keyOf(NEEDS), 'half'),
  }),
  tables: section({
    method: or(method, 'mythras/check'),
    sweeps: or(array(object({ name: string(), values: string() })), []),
    params: or(params, {}),
    formulas: or(record(string(), string()), {}),
    outcomes: optional(string()),
    trials: optional(number()),
    title: optional(string()),
  }),
  output: section({
    format: or(keyOf(TABLE_FORMATS), 'markdown'),
    style: optional(oneOf(NUMBER_STYLES)),
    digits: optional(number()),
    locale: optional(string()),
    footnote: or(boolean(), false),
    width: or(string(), '160mm'),
    palette: or(oneOf(['light', 'print']), 'light'),
  }),
  characters: section({
    tab: or(oneOf(['build', 'party']), 'build'),
    system: or(string(), 'mythras'),
    built: or(record(string(), character), {}),
    member: optional(memberId),
    skill: optional(string()),
    difficulty: or(difficultyRung, 'standard'),
  }),
  mechanic: section({
    id: optional(string()),
    reading: or(oneOf(['exactly', 'at-least', 'at-most']), 'exactly'),
  }),
  mechanics: or(array(mechanic), []),
  parties: or(record(string(), party), {}),
  ladders: or(record(string(), readonly(array(setting))), {}),
});

export type Study = z.output<typeof schema>;

/** The parts that hold a view's settings. */
export const SECTIONS = [
  'odds',
  'simulation',
  'compare',
  'convert',
  'balance',
  'difficulty',
  'tables',
  'output',
  'characters',
  'mechanic',
] as const;
export type Section = (typeof SECTIONS)[number];
export type View = Study['view'];

/** A view, or where it has tabs, one of them. */
export type Job = Exclude<View, 'characters'> | Study['compare']['tab'] | Study['characters']['tab'];

export function jobOf({ view, compare, characters, mechanics }: Study): Job {
  // A yardstick can have a party, but no sheet to build on.
  if (view === 'characters') return findSystem(characters.system, mechanics).sheet ? characters.tab : 'party';
  return view === 'compare' ? compare.tab : view;
}

export function newStudy(): Study {
  return readStudy({ version: STUDY_VERSION });
}

function complaint(issue: z.core.$ZodIssue): string {
  const place = issue.path.join('.');
  if (issue.code === 'unrecognized_keys')
    return `${place || 'it'} has no part called ${listOf(issue.keys, 'or')}`;
  if (issue.code === 'invalid_value') return `${place} must be ${listOf(issue.values.map(String), 'or')}`;
  return issue.code === 'invalid_type'
    ? `${place} must be of type ${issue.expected}`
    : `${place} is not what it should be`;
}

/** Checks a parsed document's shape, and fills in what it leaves out. */
export function readShape(document: unknown): Study {
  const version = (document as { version?: unknown } | null)?.version;
  if (typeof version !== 'number') throw new InputError('This is not an Oddsmith study: it has no version.');
  if (version > STUDY_VERSION) {
    throw new InputError(
      `This study is from a newer Oddsmith (format ${version}; this one reads up to ${STUDY_VERSION}). Update to open it.`,
    );
  }
  const { data, error } = schema.safeParse(document);
  if (!data) throw new InputError(`This study cannot be opened: ${complaint(error.issues[0]!)}.`);
  return data;
}

export function readStudy(document: unknown): Study {
  const shaped = readShape(document);
  try {
    return checkStudy(shaped);
  } catch (problem) {
    throw problem instanceof InputError
      ? new InputError(`This study cannot be opened: ${problem.message}`)
      : problem;
  }
}
