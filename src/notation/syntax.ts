// Dice notation once it is read. Whatever a dialect meant is said here in one way.
import type { Span } from '../dice/index.ts';

export type Comparator = '=' | '<' | '>' | '<=' | '>=';

/** What a die's face is held against. `than` has no dice in it. */
export interface Condition {
  readonly comparator: Comparator;
  readonly than: Expression;
  readonly span: Span;
}

export interface Reroll {
  readonly kind: 'reroll';
  readonly on: Condition;
  readonly isOnce: boolean;
}

export interface Explosion {
  readonly kind: 'explosion';
  readonly on: Condition;
  /** Into further dice without limit, or just one; into the same die; or into further dice that each show 1 less. */
  readonly style: 'further' | 'once' | 'compounding' | 'penetrating';
}

export interface Limit {
  readonly kind: 'limit';
  readonly end: 'min' | 'max';
  readonly to: Expression;
}

export interface Selection {
  readonly kind: 'selection';
  readonly action: 'keep' | 'drop';
  readonly end: 'highest' | 'lowest';
  readonly count: Expression;
}

export type Modifier = Reroll | Explosion | Limit | Selection;

/** Counts the dice, in place of adding them. */
export interface Counting {
  readonly successes: Condition;
  readonly failures?: Condition | undefined;
  /** A die that meets both conditions is only a failure, as in Foundry. Otherwise the two cancel. */
  readonly failureWins?: boolean;
}

export interface Dice {
  readonly kind: 'dice';
  readonly count: Expression;
  readonly sides: Expression | 'fate';
  /** Roll20's, which hold for every throw, those of an explosion too. */
  readonly rerolls: readonly Reroll[];
  /** In the order that they act. */
  readonly modifiers: readonly Modifier[];
  readonly counting?: Counting | undefined;
  readonly span: Span;
}

/** Several totals, treated as the dice of one pool. */
export interface Group {
  readonly kind: 'group';
  readonly members: readonly Expression[];
  readonly selections: readonly Selection[];
  readonly counting?: Counting | undefined;
}

export interface Arithmetic {
  readonly kind: 'arithmetic';
  readonly operator: '+' | '-' | '*' | '/';
  readonly left: Expression;
  readonly right: Expression;
  readonly span: Span;
}

export interface Comparison {
  readonly kind: 'comparison';
  readonly comparator: Comparator | 'vs';
  readonly left: Expression;
  readonly right: Expression;
}

export type FunctionName = 'floor' | 'ceil' | 'round' | 'abs' | 'negate';

export type Expression =
  | { readonly kind: 'number'; readonly digits: string }
  | { readonly kind: 'variable'; readonly name: string; readonly span: Span }
  | { readonly kind: 'function'; readonly name: FunctionName; readonly operand: Expression }
  /** The operand is rolled twice. */
  | { readonly kind: 'advantage'; readonly end: Selection['end']; readonly operand: Expression }
  | Dice
  | Group
  | Arithmetic
  | Comparison;

export const literal = (value: number): Expression => ({ kind: 'number', digits: String(value) });

/** The number, where it is written out. */
export const literalValue = (expression: Expression): number | undefined =>
  expression.kind === 'number' ? Number(expression.digits) : undefined;

export function conditionsOf(pool: Dice | Group): Condition[] {
  const modifiers = pool.kind === 'dice' ? [...pool.rerolls, ...pool.modifiers] : [];
  return [
    ...modifiers.flatMap((modifier) => ('on' in modifier ? [modifier.on] : [])),
    ...[pool.counting?.successes, pool.counting?.failures].filter((condition) => condition !== undefined),
  ];
}

function partsOf(expression: Expression): Expression[] {
  if ('operand' in expression) return [expression.operand];
  if ('left' in expression) return [expression.left, expression.right];
  if (expression.kind !== 'dice' && expression.kind !== 'group') return [];
  const [own, modifiers] =
    expression.kind === 'dice'
      ? [[expression.count, expression.sides].filter((part) => part !== 'fate'), expression.modifiers]
      : [expression.members, expression.selections];
  return [
    ...own,
    ...modifiers.flatMap((modifier) =>
      'on' in modifier ? [] : 'to' in modifier ? modifier.to : modifier.count,
    ),
    ...conditionsOf(expression).map(({ than }) => than),
  ];
}

/** An expression and all that is inside it, from left to right. */
export const within = (expression: Expression): Expression[] => [
  expression,
  ...partsOf(expression).flatMap(within),
];

export const diceIn = (expression: Expression): Dice[] =>
  within(expression).filter((part) => part.kind === 'dice');

export const hasDice = (expression: Expression): boolean => diceIn(expression).length > 0;

export const variablesIn = (expression: Expression): string[] => [
  ...new Set(within(expression).flatMap((part) => (part.kind === 'variable' ? part.name : []))),
];

/** The same for two expressions that differ only in how they were written. */
export const meaningOf = (expression: Expression): string =>
  JSON.stringify(expression, (key, value: unknown) => (key === 'span' ? undefined : value));
