// What `defineMethod` is to a rule, `defineQuestion` is to a question.
import type { ChunkRunner } from '../../analysis/chunks.ts';
import type { Progress } from '../../analysis/sweep.ts';
import type { Phrase } from '../../base/index.ts';
import type { System } from '../../method/index.ts';
import type { NumberFormat } from '../../report/numbers.ts';
import type { Report } from '../../report/report.ts';
import { houseRules } from './house-rules.ts';
import type { Options, Request, Settings, Typed } from './option.ts';
import type { Work, WorkInForce } from './work.ts';

/** What a front end provides for working out an answer. */
export interface Context {
  /** For the figures in its sentences. */
  readonly numbers: NumberFormat;
  /** Whether the plain result is wanted, with its exact fractions. Default false: only the report is. */
  readonly showsResult?: boolean;
  readonly progress?: Progress | undefined;
  runner(): Promise<ChunkRunner>;
  /** A signal that the user can raise to stop the work and keep what is done. */
  readonly interruption?: (() => AbortSignal) | undefined;
}

/** The module that works a question out. */
export interface Answerer<R = never, Answer = unknown, Own extends Report = Report> {
  answer(request: R, context: Context): Answer | Promise<Answer>;
  /** The plain data that the library returns, and `--format json` prints. Without it, that is the report's tables. */
  result?(answer: Answer): unknown;
  /** Where only some requests have a result. */
  hasResult?(request: R): boolean;
  report(answer: Answer, request: R, numbers: NumberFormat): Own;
  /** Why the answer, though it is shown, counts as bad input. */
  objection?(answer: Answer): string | undefined;
}

export type Sections = Readonly<Record<string, Options>>;

export type StudyOf<S extends Sections> = WorkInForce & { readonly [Name in keyof S]: Settings<S[Name]> };

export const PLACES = ['roll', 'run', 'design', 'write'] as const;
export type Place = (typeof PLACES)[number];

/** How the page shows a question, and what a study holds for it. */
export interface View<
  S extends Sections = Sections,
  O extends Options = Options,
  Id extends string = string,
> {
  /** A study's `view`, and the section that holds most of its settings. */
  readonly id: Id;
  readonly place: Place;
  readonly label: string;
  /** Its settings, by the section of a study that holds them. */
  readonly sections: S;
  /**
   * For each setting that picks a method or a piece of work, the settings that go with it. They are set aside when
   * another is picked. The first follows the game in force. Without any, the view is about no one game.
   */
  readonly subjects?: Readonly<Record<string, readonly string[]>>;
  /** Ends "This game…" with why the view cannot show it, or is false where it can. */
  lacks?(system: System): string | false;
  /** The view that shows this game in its place, if another does. Views that share a `label` share a tab. */
  givesWayTo?(isOwnGame: boolean): string | false;
  /** Whether the party in force plays a part. Default: never. */
  usesParty?(study: StudyOf<S>): boolean;
  /** What it asks. Values that are idle may be left in. */
  request(study: StudyOf<S>): Typed<O>;
  /** The work that it shows, beyond the games that its settings name and their games' rules and ladders. */
  work?(study: StudyOf<S>): Partial<Work>;
}

/** Ends "This option…" with why it could not act, or is false where it can. */
export type Idle<O extends Options> = {
  bivariant(request: Request<O>, name: (option: keyof O & string) => Phrase): Phrase | string | false;
}['bivariant'];

export interface Question<O extends Options = Options> {
  /** The name of its command, of its topic in a worker, and of its folder in `src/app/views`. */
  readonly name: string;
  readonly summary: string;
  readonly options: O;
  /** It takes its games as published. Default false: one that names a game takes `houseRules`, unasked. */
  readonly ignoresHouseRules?: boolean;
  /** An option that is given either acts or is refused. */
  readonly idle?: { readonly [Name in keyof O]?: Idle<O> };
  /** False where the command line lacks it. `formats` limits its outputs, and the first of them is the default. */
  readonly command?: false | { readonly formats?: readonly string[]; readonly defaultFormat?: string };
  readonly view?: View<Sections, O> | undefined;
  /** The rest of its code, which loads only when it is first asked. */
  load(): Promise<Answerer>;
}

type Declared<O extends Options, Name, A> = Omit<Question<O>, 'name' | 'view' | 'load'> & {
  name: Name;
  load(): Promise<A>;
};

export function defineQuestion<
  O extends Options,
  const Name extends string,
  A extends Answerer<Request<O>, never> | Answerer<Request<O>>,
  S extends Sections,
  Id extends string = never,
>(
  question: Declared<O, Name, A> & { view?: View<S, NoInfer<O>, Id> },
): Declared<O, Name, A> & { view: [Id] extends [never] ? undefined : View<S, O, Id> } {
  const namesGames = Object.values(question.options).some((option) => 'resolve' in option);
  if (!namesGames || question.ignoresHouseRules) return question as never;
  return { ...question, options: { ...question.options, houseRules } } as never;
}

/** A question's own kind of report. */
export type ReportOf<Q extends { load(): Promise<{ report(...all: never[]): unknown }> }> = ReturnType<
  Awaited<ReturnType<Q['load']>>['report']
>;
