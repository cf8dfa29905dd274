// Checks a game's shape, and tidies what people vary. Whether its names and expressions fit together is for read.ts to say.
import {
  array,
  boolean,
  enum as oneOf,
  number,
  optional,
  pipe,
  record,
  string,
  transform,
  tuple,
  union,
  unknown,
  type z,
} from 'zod/mini';
import { bare, listOf, quoted } from '../base/index.ts';
import { fields, firstIssue } from '../base/validate.ts';
import {
  DEPTH_CHOICES,
  DIALECTS,
  GAME_LIMITS,
  OUTCOME_KINDS,
  parseWhole,
  RUNGS,
  SOURCES,
  type Game,
  type LadderKind,
} from '../method/index.ts';
import { GameError } from './faults.ts';

type Shape = z.ZodMiniType;

const tidied = (tidy: (input: unknown) => unknown, shape: Shape): Shape =>
  pipe(pipe(unknown(), transform(tidy)), shape);

const holding = (shape: Shape, whyNot: (value: never) => string | false): Shape =>
  shape.check(({ value, issues }) => {
    const message = issues.length === 0 && whyNot(value as never);
    if (message) issues.push({ code: 'custom', message, input: value });
  });

/** YAML writes a field that was left empty as null. */
const withoutBlanks = (input: unknown): unknown =>
  typeof input === 'object' && input !== null && !Array.isArray(input)
    ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null && value !== undefined))
    : input;

const object = (shape: Record<string, Shape>): Shape => tidied(withoutBlanks, fields(shape));

/** Which of several shapes a value has is told by a look at it, so that a fault is one of that shape. */
function either(shapeFor: (input: object) => Shape): Shape {
  return pipe(
    unknown(),
    transform((input, { issues }) => {
      const found = firstIssue(shapeFor(Object(input) as object), input);
      if ('data' in found) return found.data;
      issues.push({ code: 'custom', input, ...found, path: [...found.path] });
      return input;
    }),
  );
}

const sized = (shape: Shape, least: number, most: number): Shape =>
  holding(shape, (entries: object) => {
    const { length } = Object.keys(entries);
    if (length < least)
      return least === most ? `takes ${least} entries, not ${length}.` : 'needs at least one entry.';
    return (
      length > most &&
      (least === most ? `takes ${most} entries, not ${length}.` : `can have at most ${most} entries.`)
    );
  });

/** One entry may be written without its brackets. */
const list = (entry: Shape, most: number, least = 0): Shape =>
  tidied(
    (input) => (['string', 'number'].includes(typeof input) ? [input] : input),
    sized(array(entry), least, most),
  );

/** A record would drop this name in silence. */
const withoutProto = holding(
  unknown(),
  (input: unknown) =>
    Object.hasOwn(Object(input) as object, '__proto__') && 'cannot have an entry called “__proto__”.',
);

const byName = (entry: Shape, most: number, least = 0): Shape =>
  pipe(withoutProto, sized(record(string(), entry), least, most));

const text = tidied((input) => (typeof input === 'number' ? String(input) : input), string());

const word = (words: readonly string[]): Shape =>
  tidied((input) => words.find((one) => bare(one) === bare(String(input))) ?? input, oneOf(words));

const { reach, characters } = GAME_LIMITS;

const whole = tidied(
  (input) => parseWhole(input) ?? input,
  holding(
    unknown(),
    (value) =>
      (!Number.isInteger(value) || Math.abs(value) > reach) &&
      (value === undefined
        ? 'is needed.'
        : `must be a whole number from −${reach} to ${reach}, not ${quoted(value)}.`),
  ),
);

const expression = holding(unknown(), (value: unknown) => {
  if (typeof value === 'string')
    return value.length > characters && `can have at most ${characters} characters.`;
  if (value === undefined || value === null) return 'is empty.';
  return (
    !Number.isFinite(value) &&
    'must be a number or an expression. One that starts with a bracket goes in quotes.'
  );
});

const labels = { label: optional(text), help: optional(text), ofTask: optional(boolean()) };
const numberValue = object({
  ...labels,
  min: whole,
  max: whole,
  default: optional(whole),
  usual: optional(tuple([whole, whole])),
  signed: optional(boolean()),
  only: optional(list(whole, 2 * reach + 1)),
});
const choiceValue = object({
  ...labels,
  choices: byName(expression, GAME_LIMITS.choices, 1),
  default: optional(union([string(), number()])),
});
const yesOrNoValue = object({ ...labels, default: boolean() });

const value = either((input) => {
  if ('choices' in input) return choiceValue;
  return 'default' in input && typeof input.default === 'boolean' ? yesOrNoValue : numberValue;
});

const ladder = (kind: LadderKind): Shape =>
  optional(object({ value: text, ladder: list(expression, RUNGS[kind].length, RUNGS[kind].length) }));

const programLine = object({
  program: string(),
  output: optional(whole),
  depths: optional(word(DEPTH_CHOICES)),
});
const dialectLine = object({ dice: string(), dialect: word(DIALECTS) });
const line = either((input) =>
  'program' in input ? programLine : 'dice' in input ? dialectLine : expression,
);

const MAX_NOTES = 50;
const statedRule = { source: word(Object.keys(SOURCES)), text };

const roll = object({
  title: optional(text),
  summary: optional(text),
  example: optional(record(string(), unknown())),
  lines: tidied((input) => input ?? {}, byName(line, GAME_LIMITS.lines)),
  outcomes: list(
    object({ name: text, label: optional(text), when: optional(expression), counts: word(OUTCOME_KINDS) }),
    GAME_LIMITS.outcomes,
    1,
  ),
  amounts: optional(list(text, GAME_LIMITS.lines)),
  luck: optional(
    list(object({ name: text, set: byName(expression, GAME_LIMITS.lines) }), GAME_LIMITS.purchases),
  ),
  rules: optional(list(object({ ...statedRule, when: optional(expression) }), MAX_NOTES)),
  limit: optional(object({ when: expression, text })),
});

/** No built-in game's id has this form, so none can be taken for one. */
export const OWN_GAME_ID = /^(?:game|mechanic)\/[\p{L}\p{N}_-]+$/u;

const id = holding(
  string(),
  (written: string) =>
    !OWN_GAME_ID.test(written) && `must be such as ${listOf(['game/1', 'game/hope'], 'or')}.`,
);

const game = object({
  id: optional(id),
  name: optional(text),
  credit: optional(text),
  sources: optional(list(text, MAX_NOTES)),
  copyOf: optional(text),
  leavesOut: optional(list(text, MAX_NOTES)),
  values: optional(byName(value, GAME_LIMITS.values)),
  skill: ladder('skill'),
  difficulty: ladder('difficulty'),
  faces: optional(byName(list(expression, GAME_LIMITS.faces, 1), GAME_LIMITS.kinds)),
  rolls: byName(roll, GAME_LIMITS.rolls, 1),
  contest: optional(
    object({
      by: list(expression, GAME_LIMITS.lines, 1),
      standoff: optional(boolean()),
      own: optional(list(text, GAME_LIMITS.values)),
      rules: optional(list(object(statedRule), MAX_NOTES)),
    }),
  ),
});

export function readShape(input: unknown): Game {
  const found = firstIssue(game, input);
  if ('data' in found) return found.data as Game;
  throw new GameError(input, [
    { place: found.path, reason: `${found.path.length > 0 ? 'it' : 'a game'} ${found.message}` },
  ]);
}
