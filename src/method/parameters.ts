// A parameter is declared once. Validation, form controls, help and the reference pages all read the declaration.

export type Value = number | string | boolean | readonly number[];
/** Checked values, defaults filled in. */
export type Params = Readonly<Record<string, Value | undefined>>;
/** Values as a user gives them: `{ skill: '65%', grade: 'Hard' }`. */
export type Input = Readonly<Record<string, unknown>>;

interface Described {
  readonly label: string;
  readonly help: string;
  /** Where its name is an abbreviation, the word that users may write instead: `'Strength'`. */
  readonly fullName?: string;
  /** Seldom changed, so forms tuck it away. Default false. */
  readonly advanced?: boolean;
  /** It is part of the game's rules, so a house rule can set it. Default false. */
  readonly isRuleOption?: boolean;
  /** The values that others must have for it to act. */
  readonly goesWith?: Params;
  /** It spends luck on this one roll, which in a scene is the members' to do. Default false. */
  readonly spendsLuck?: boolean;
  /** A caption states it even at its default, which no reader could take for granted. Default false. */
  readonly isAlwaysStated?: boolean;
  /** Each member of a party may have their own. Default false. */
  readonly isPersonal?: boolean;
  /** Allows leaving it out, and says what that means: `'none'`. */
  readonly unset?: string;
  /** Works out a value, for each cell, when it is left out. */
  derive?(params: Params): Value;
  /** Turns a game's own way of writing a value, such as `19-20`, into the plain one. */
  plain?(text: string): string;
}

export interface Range {
  readonly min: number;
  readonly max: number;
  /** What players really bring, which sliders and charts span. Default: all of min to max. */
  readonly usual?: readonly [number, number];
  /** Written with its sign, as `+10`. Default false. */
  readonly signed?: boolean;
}

export interface IntegerParameter extends Described, Range {
  readonly type: 'integer';
  readonly default?: number;
  /** More of it ought never to hurt, so the balance report checks that. Default false. */
  readonly isHelp?: boolean;
}

export interface ChoiceParameter<C extends string | number = string | number> extends Described {
  readonly type: 'choice';
  readonly choices: readonly C[];
  /** What players really bring, which charts span. Default: all the choices. */
  readonly usualChoices?: readonly (string | number)[];
  /** The game's words for the choices. Default: `very-easy` reads "Very easy". */
  readonly labels?: Readonly<Record<string, string>>;
  readonly default?: C;
}

export interface FlagParameter extends Described {
  readonly type: 'flag';
  readonly default: boolean;
}

export interface ListParameter extends Described, Range {
  readonly type: 'list';
  /** What one entry is called: `'Helper'`. */
  readonly member: string;
  /** Without a default, the list needs at least one entry. */
  readonly default?: readonly number[];
  /** Where it always has so many entries, what each is called. */
  readonly entries?: readonly string[];
}

export type Parameter = IntegerParameter | ChoiceParameter | FlagParameter | ListParameter;
export type Parameters = Readonly<Record<string, Parameter>>;

export const MAX_LIST_LENGTH = 50;

type ValueOf<P> =
  P extends ChoiceParameter<infer C>
    ? C
    : P extends FlagParameter
      ? boolean
      : P extends ListParameter
        ? readonly number[]
        : P extends { optional: true }
          ? number | undefined
          : number;

/** The type of the values that a method's rule receives. */
export type ParamsOf<P extends Parameters> = { readonly [Name in keyof P]: ValueOf<P[Name]> };

export function integer(declaration: Omit<IntegerParameter, 'type'>): IntegerParameter {
  return { ...declaration, type: 'integer' };
}

export function optionalInteger(
  declaration: Omit<IntegerParameter, 'type' | 'default' | 'unset'>,
): IntegerParameter & { optional: true } {
  return { ...declaration, type: 'integer', unset: 'none', optional: true };
}

export function choice<const C extends string | number>(
  declaration: Omit<ChoiceParameter<C>, 'type' | 'default'> & { default?: NoInfer<C> },
): ChoiceParameter<C> {
  return { ...declaration, type: 'choice' };
}

export function flag(declaration: Described & { default?: boolean }): FlagParameter {
  return { default: false, ...declaration, type: 'flag' };
}

export function list(declaration: Omit<ListParameter, 'type'>): ListParameter {
  return { ...declaration, type: 'list' };
}

export function isRequired(parameter: Parameter): boolean {
  return parameter.default === undefined && !parameter.unset;
}

export function usualRange({ usual, min, max }: Range): readonly [number, number] {
  return usual ?? [min, max];
}

/** The whole numbers from `first` to `last`, both included, counting down if need be. */
export function span(first: number, last: number, step = 1): number[] {
  const direction = last < first ? -step : step;
  return Array.from({ length: Math.floor((last - first) / direction) + 1 }, (_, i) => first + i * direction);
}
