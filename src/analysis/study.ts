// A study is everything that a user has set up: one plain, versioned JSON document. docs/studies.md describes it.
import * as z from 'zod/mini';
import { InputError } from '../dice/index.ts';
import { RUNGS } from '../method/index.ts';
import { games, systems } from '../systems/index.ts';
import { findMethod } from './catalogue.ts';
import { MEASURES, type Measure } from './measures.ts';
import { NEEDS, type Need } from './needs.ts';

export const STUDY_VERSION = 1;

export const VIEWS = ['odds', 'compare', 'difficulty', 'characters'] as const;

const value = z.union([z.number(), z.string(), z.boolean(), z.readonly(z.array(z.number()))]);
const params = z.readonly(z.record(z.string(), z.optional(value)));

const method = z.string().check(z.refine((ref) => Boolean(findMethod(ref))));

const setting = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));

const character = z.object({
  name: z.optional(z.string()),
  traits: z.optional(params),
  skills: z.optional(z.record(z.string(), z.union([params, z.number(), z.string()]))),
});

const party = z.object({
  characters: z.readonly(
    z.array(
      z.object({ name: z.string(), skills: z.record(z.string(), z.number()), traits: z.optional(params) }),
    ),
  ),
  skills: z.optional(z.readonly(z.array(z.string()))),
});

/** A part that may be left out whole, or field by field. */
const section = <Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniPrefault<z.ZodMiniObject<Shape>> => z.prefault(z.object(shape), {} as never);

const schema = z.object({
  version: z.literal(STUDY_VERSION),
  view: z._default(z.enum(VIEWS), 'compare'),
  odds: section({
    method: z._default(method, 'mythras/check'),
    params: z.optional(params),
    along: z.optional(z.string()),
    curve: z._default(z.enum(['outcomes', 'difficulties']), 'outcomes'),
    rows: z.optional(z.string()),
    columns: z.optional(z.string()),
    everyValue: z._default(z.boolean(), false),
  }),
  simulation: section({
    trials: z._default(z.number(), 1e6),
    precision: z.optional(z.number()),
    seed: z._default(z.number(), 1),
  }),
  characters: section({
    tab: z._default(z.enum(['build', 'party']), 'build'),
    system: z._default(z.enum(systems.map(({ id }) => id)), 'mythras'),
    built: z._default(z.record(z.string(), character), {}),
    skill: z.optional(z.string()),
    difficulty: z._default(z.enum(RUNGS.difficulty), 'standard'),
  }),
  ladders: z._default(z.record(z.string(), z.readonly(z.array(setting))), {}),
  parties: z._default(z.record(z.string(), party), {}),
  compare: section({
    tab: z._default(z.enum(['compare', 'convert', 'balance']), 'compare'),
    series: z._default(
      z.array(z.object({ method, params: z.optional(params), label: z.optional(z.string()) })),
      () => games.map(({ id }) => ({ method: id })),
    ),
    by: z._default(z.enum(['skill', 'difficulty']), 'skill'),
    difficulty: z._default(z.enum(RUNGS.difficulty), 'standard'),
    skill: z._default(z.enum(RUNGS.skill), 'proficient'),
    opponent: z._default(z.enum(RUNGS.skill), 'proficient'),
    measure: z._default(z.enum(Object.keys(MEASURES) as Measure[]), 'success'),
    contest: z._default(z.boolean(), false),
    layout: z._default(z.enum(['overlay', 'side-by-side', 'difference']), 'overlay'),
    baseline: z._default(z.number(), 1),
  }),
  convert: section({
    method: z._default(method, 'mythras/check'),
    params: z._default(params, { skill: 65 }),
    to: z._default(method, 'spycraft/check'),
    toParams: z._default(params, {}),
  }),
  balance: section({
    method: z._default(method, 'bfrp/check'),
    params: z._default(params, {}),
  }),
  difficulty: section({
    method: z._default(method, 'mythras/check'),
    params: z._default(params, { skill: 65 }),
    target: z._default(z.number(), 0.65),
    by: z.optional(z.string()),
    step: z._default(z.number(), 1),
    forParty: z._default(z.boolean(), false),
    skill: z.optional(z.string()),
    need: z._default(z.enum(Object.keys(NEEDS) as Need[]), 'half'),
  }),
});

export type Study = z.output<typeof schema>;
export type View = Study['view'];

export function newStudy(): Study {
  return readStudy({ version: STUDY_VERSION });
}

/** Checks a parsed document, and fills in what it leaves out. */
export function readStudy(document: unknown): Study {
  const version = (document as { version?: unknown } | null)?.version;
  if (typeof version !== 'number') throw new InputError('This is not an Oddsmith study: it has no version.');
  if (version > STUDY_VERSION) {
    throw new InputError(
      `This study is from a newer Oddsmith (format ${version}; this one reads up to ${STUDY_VERSION}). Update to open it.`,
    );
  }
  const { data, error } = schema.safeParse(document);
  if (data) return data;
  throw new InputError(`This study is damaged: ${error.issues[0]!.path.join('.')} is not what it should be.`);
}
