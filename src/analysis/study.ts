// A study is everything that a user has set up: one plain, versioned JSON document. docs/studies.md describes it.
import * as z from 'zod/mini';
import { InputError } from '../dice/index.ts';
import { RUNGS } from '../method/index.ts';
import { games } from '../systems/index.ts';
import { findMethod } from './catalogue.ts';

export const STUDY_VERSION = 1;

export const VIEWS = ['odds', 'compare', 'characters'] as const;

const value = z.union([z.number(), z.string(), z.boolean(), z.readonly(z.array(z.number()))]);
const params = z.readonly(z.record(z.string(), z.optional(value)));

const method = z.string().check(z.refine((ref) => Boolean(findMethod(ref))));

const setting = z.record(z.string(), z.union([z.number(), z.string()]));

const character = z.object({
  name: z.optional(z.string()),
  traits: z.optional(params),
  skills: z.optional(z.record(z.string(), z.union([params, z.number(), z.string()]))),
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
    system: z._default(z.enum(games.map(({ id }) => id)), 'mythras'),
    built: z._default(z.record(z.string(), character), {}),
    skill: z.optional(z.string()),
    difficulty: z._default(z.enum(RUNGS.difficulty), 'standard'),
  }),
  ladders: z._default(z.record(z.string(), z.readonly(z.array(setting))), {}),
  compare: section({
    series: z._default(z.array(z.object({ method })), () => games.map(({ id }) => ({ method: id }))),
    difficulty: z._default(z.enum(RUNGS.difficulty), 'standard'),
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
