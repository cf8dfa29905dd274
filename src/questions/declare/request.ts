// From values as they were given to a request that a question can take, the same way for every front end.
import { definedIn, findMethod, type MethodRef } from '../../catalogue/catalogue.ts';
import { InputError, type Phrase } from '../../dice/index.ts';
import { phrase, type HouseRules, type Input, type LadderEdits } from '../../method/index.ts';
import { laddersFor } from './game-options.ts';
import { rulesInForce, rulesNamed, underRules } from './house-rules.ts';
import { methodsNamed, phraseFor, withMethods, type Options, type Request, type Typed } from './option.ts';
import type { Question, View, Work } from './question.ts';
import { strayIn } from '../../method/validate.ts';

type WithOptions<O extends Options> = Pick<Question<O>, 'name' | 'options' | 'idle'>;

/** `whole` is what to call the object that holds them. */
export function readOptions<O extends Options>(options: O, typed: unknown, whole: string): Request<O> {
  const stray = strayIn(typed, Object.keys(options));
  if (stray) throw new InputError(`${whole} ${stray}`);
  const request: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(options)) {
    const given = (typed as Input)[name] ?? undefined;
    if (given === undefined && option.isRequired)
      throw new InputError(phrase`${phraseFor(name, option)} is needed: ${option.help}.`);
    const value = given === undefined ? option.default : option.read(given, phraseFor(name, option));
    if (value !== undefined || name in (typed as Input)) request[name] = value;
  }
  return request as Request<O>;
}

function usedLadders(options: Options, request: Input): LadderEdits {
  const named = Object.entries(options).flatMap(([name, option]) => methodsNamed(option, request[name]));
  return laddersFor(
    request.ladders as LadderEdits,
    named.map((ref) => findMethod(ref)),
  );
}

/** Why an option could not act in this request, if so. */
export function whyIdle<O extends Options>(
  question: WithOptions<O>,
  request: Request<O>,
  name: keyof O & string,
): Phrase | string | false {
  const { options, idle } = question;
  const hasLadders = name === 'ladders' && Object.keys(request.ladders as object).length > 0;
  if (hasLadders && Object.keys(usedLadders(options, request)).length === 0)
    return 'names no ladder of the games that are asked about';
  const rules = (name === 'houseRules' ? request[name] : {}) as HouseRules;
  if (Object.keys(rules).length > 0 && Object.keys(rulesNamed(options, request, rules)).length === 0)
    return 'names none of the games that are asked about';
  return idle?.[name]?.(request, (other) => phraseFor(other, options[other]!)) ?? false;
}

/** Refuses an option that is idle, and puts each method under its game's house rule. */
function settled<O extends Options>(question: WithOptions<O>, request: Request<O>, given: Input): Request<O> {
  for (const [name, option] of Object.entries(question.options)) {
    const why = given[name] !== undefined && given[name] !== null && whyIdle(question, request, name);
    if (why) throw new InputError(phrase`${phraseFor(name, option)} ${why}.`);
  }
  const rules = (request.houseRules ?? {}) as HouseRules;
  return withMethods(question.options, request, (ref) => underRules(ref, rules));
}

export function readRequest<O extends Options>(question: WithOptions<O>, typed: Input): Request<O> {
  return settled(question, readOptions(question.options, typed, question.name), typed);
}

/** The same for a library call, which takes some of the values as arguments and the rest in an object. */
export function readCall<O extends Options>(
  question: WithOptions<O>,
  values: Typed<O>,
  rest: unknown = {},
  call = question.name,
): Request<O> {
  const entries = Object.entries(question.options);
  const open = Object.fromEntries(
    entries.filter(([name, { isInternal }]) => !(name in values) && !isInternal),
  );
  const fixed = Object.fromEntries(entries.filter(([name]) => !(name in open)));
  const request = { ...readOptions(open, rest, call), ...readOptions(fixed, values, call) } as Request<O>;
  return settled(question, request, { ...(rest as Input), ...values });
}

/** The same values, with their games' house rules and each mechanic's definition, so that they need no study. */
export function selfContained<Values extends Input>(options: Options, typed: Values, work: Work): Values {
  const houseRules = 'houseRules' in options ? rulesNamed(options, typed, rulesInForce(work)) : {};
  return {
    ...withMethods(options, typed, (ref) => definedIn(ref, work.mechanics)),
    ...(Object.keys(houseRules).length > 0 && { houseRules }),
  };
}

/** A study keeps values that are idle just now. These are the rest. */
export function activeValues<O extends Options>(question: WithOptions<O>, stored: Input): Typed<O> {
  const { options } = question;
  const own = Object.fromEntries(Object.entries(stored).filter(([name]) => name in options));
  const request = readOptions(options, own, question.name);
  const typed = 'ladders' in own ? { ...own, ladders: usedLadders(options, request) } : own;
  return Object.fromEntries(
    Object.entries(typed).filter(([name]) => !whyIdle(question, request, name)),
  ) as Typed<O>;
}

/** What an id stands for in a study, in a form that needs no study. */
export const refIn = (work: Work, id: string): MethodRef =>
  underRules(definedIn(id, work.mechanics), rulesInForce(work));

/** What a study asks of a question's view. */
export function requestIn<O extends Options>(
  question: WithOptions<O> & { view: Pick<View<never, O>, 'request'> },
  study: Work,
): Typed<O> {
  return activeValues(
    question,
    selfContained(question.options, question.view.request(study as never) as Input, study),
  );
}
