// A game as its designer writes it: plain data that can travel in a file, in a study or to a worker. docs/own-games.md describes it.
import type { Input } from './parameters.ts';
import type { RuleSource } from './rules.ts';

/** Best first. */
export const OUTCOME_KINDS = ['critical', 'success', 'partial', 'failure', 'fumble'] as const;
export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

/** Where a program sets no depth: follow explosions and recursion to their end, or stop where AnyDice does. */
export const DEPTH_CHOICES = ['full', 'anydice'] as const;
export type DepthChoice = (typeof DEPTH_CHOICES)[number];

/** The ways of writing dice, with what people call them. */
export const DIALECT_NAMES = { roll20: 'Roll20', foundry: 'Foundry', plain: 'plain words' } as const;
export type Dialect = keyof typeof DIALECT_NAMES;
export const DIALECTS = Object.keys(DIALECT_NAMES) as Dialect[];

export const GAME_LIMITS = {
  bytes: 200_000,
  values: 100,
  /** How far from 0 a value may reach. Fair settings are found by trying every one. */
  reach: 1000,
  choices: 100,
  kinds: 30,
  faces: 200,
  rolls: 20,
  lines: 40,
  outcomes: 30,
  purchases: 10,
  /** Of one expression. */
  characters: 2000,
} as const;

/** An expression, or a plain number. */
export type Written = string | number;

interface Labelled {
  /** Default: its name. */
  readonly label?: string | undefined;
  readonly help?: string | undefined;
  /** It belongs to the task, as the target's armour does, and no member has their own. Default false. */
  readonly ofTask?: boolean | undefined;
}

export interface NumberValue extends Labelled {
  readonly min: number;
  readonly max: number;
  /** Default: `min`. */
  readonly default?: number | undefined;
  /** What sliders and charts span. Default: all of min to max. */
  readonly usual?: readonly [number, number] | undefined;
  /** Written with its sign, as +2. Default false. */
  readonly signed?: boolean | undefined;
  /** The only values that a search may offer, as with the sizes of dice. Default: all. */
  readonly only?: readonly number[] | undefined;
}

export interface ChoiceValue extends Labelled {
  /** The number that each stands for: `{ easy: 10, hard: '2/3' }`. */
  readonly choices: Readonly<Record<string, Written>>;
  /** Default: the first. */
  readonly default?: Written | undefined;
}

/** It stands for 1 or 0. */
export interface YesOrNoValue extends Labelled {
  readonly default: boolean;
}

export type GameValue = NumberValue | ChoiceValue | YesOrNoValue;

export interface GameLadder {
  readonly value: string;
  /** Five rungs for a skill, or six for a difficulty. */
  readonly ladder: readonly Written[];
}

export interface DialectLine {
  readonly dice: string;
  readonly dialect: Dialect;
}

export interface ProgramLine {
  /** In the AnyDice language. */
  readonly program: string;
  /** Counted from 1. Default 1. */
  readonly output?: number | undefined;
  /** Default `'full'`. */
  readonly depths?: DepthChoice | undefined;
}

export type GameLine = Written | DialectLine | ProgramLine;

export interface GameOutcome {
  readonly name: string;
  /** Default: its name. */
  readonly label?: string | undefined;
  /** The last needs none. */
  readonly when?: Written | undefined;
  readonly counts: OutcomeKind;
}

export interface GamePurchase {
  readonly name: string;
  /** By line. */
  readonly set: Readonly<Record<string, Written>>;
}

export interface GameRule {
  readonly source: RuleSource;
  readonly text: string;
  /** Of the values alone. Default: it always bears. */
  readonly when?: Written | undefined;
}

export interface GameRoll {
  /** Default: its name. */
  readonly title?: string | undefined;
  readonly summary?: string | undefined;
  /** The values that the page opens on. Default: the defaults. */
  readonly example?: Input | undefined;
  readonly lines: Readonly<Record<string, GameLine>>;
  readonly outcomes: readonly GameOutcome[];
  readonly amounts?: readonly string[] | undefined;
  /** Default: a point buys the whole roll again. */
  readonly luck?: readonly GamePurchase[] | undefined;
  readonly rules?: readonly GameRule[] | undefined;
  /** The rule that pins the chance at some values. */
  readonly limit?: { readonly when: Written; readonly text: string } | undefined;
}

export interface GameContest {
  readonly by: readonly Written[];
  /** Default false. */
  readonly standoff?: boolean | undefined;
  /** The values of which each side has its own, as it has its own skill. The rest are the same for both. */
  readonly own?: readonly string[] | undefined;
  /** Where its own rules come from. Those of the main check are stated too. */
  readonly rules?: readonly Omit<GameRule, 'when'>[] | undefined;
}

export interface Game {
  /** A study gives it one. */
  readonly id?: string | undefined;
  readonly name?: string | undefined;
  readonly credit?: string | undefined;
  readonly sources?: readonly string[] | undefined;
  /** The id of the game that it was copied from, whose skills it keeps. */
  readonly copyOf?: string | undefined;
  readonly leavesOut?: readonly string[] | undefined;
  readonly values?: Readonly<Record<string, GameValue>> | undefined;
  readonly skill?: GameLadder | undefined;
  readonly difficulty?: GameLadder | undefined;
  readonly faces?: Readonly<Record<string, readonly Written[]>> | undefined;
  /** The first is the main check. */
  readonly rolls: Readonly<Record<string, GameRoll>>;
  readonly contest?: GameContest | undefined;
}

export const isGame = (subject: unknown): subject is Game =>
  typeof subject === 'object' && subject !== null && 'rolls' in subject;
