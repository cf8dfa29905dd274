// A designer's own mechanic, as plain data that can travel in a study or to a worker.

export const BAND_KINDS = ['critical', 'success', 'partial', 'failure', 'fumble'] as const;

/** Where a program sets no depth: follow explosions and recursion to their end, or stop where AnyDice does. */
export const DEPTH_CHOICES = ['full', 'anydice'] as const;
export type DepthChoice = (typeof DEPTH_CHOICES)[number];

/** The ways of writing dice, with what people call them. */
export const DIALECT_NAMES = { roll20: 'Roll20', foundry: 'Foundry', plain: 'plain words' } as const;
export type Dialect = keyof typeof DIALECT_NAMES;
export const DIALECTS = Object.keys(DIALECT_NAMES) as Dialect[];

export const CONTEST_RULES = {
  band: 'The better band wins, then the better result; if neither side succeeds, it is a standoff',
  result: 'The better result wins, whatever its band',
} as const;
export type ContestRule = keyof typeof CONTEST_RULES;

export interface Band {
  readonly name: string;
  /** The results that it covers, both included. Default: no limit on that side. */
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  /** It takes only rolls whose first dice come to this, or to something in this range. Default: any. */
  readonly natural?: number | readonly [from: number, to: number] | undefined;
  /** It takes only rolls whose first dice show doubles. Default false. */
  readonly doubles?: boolean | undefined;
  readonly counts: (typeof BAND_KINDS)[number];
}

export interface Slider {
  readonly min: number;
  readonly max: number;
  readonly value: number;
  /** The only values that a search may offer, as with the sizes of dice. Default: all. */
  readonly only?: readonly number[] | undefined;
}

export interface MechanicLadder {
  readonly variable: string;
  /** Five values for a skill, or six for a difficulty. */
  readonly ladder: readonly number[];
}

export interface Mechanic {
  /** Default `'mechanic/1'`. */
  readonly id?: string | undefined;
  readonly name: string;
  /** In the AnyDice language. Each variable that it reads but never sets becomes a parameter. */
  readonly program: string;
  /** Says that `program` is one line of dice notation, in this dialect. Default: it is AnyDice's. */
  readonly notation?: Dialect | undefined;
  /** Which of its outputs is the roll, counted from 1. Default 1. */
  readonly output?: number | undefined;
  /** Default `'full'`. */
  readonly depths?: DepthChoice | undefined;
  /** Default for a variable: `DEFAULT_SLIDER`. */
  readonly sliders?: Readonly<Record<string, Slider>> | undefined;
  /** Best first. A result belongs to the first band that covers it. */
  readonly bands: readonly Band[];
  readonly skill?: MechanicLadder | undefined;
  readonly difficulty?: MechanicLadder | undefined;
  /** Who wins where two sides roll it. Default `'band'`. */
  readonly contest?: ContestRule | undefined;
}

export const DEFAULT_SLIDER: Slider = { min: 0, max: 10, value: 1 };
/** How far from 0 a slider may reach. Fair settings are found by trying every value. */
export const MAX_SLIDER_VALUE = 1000;
export const MAX_BANDS = 30;
