// A scene with every name looked up and every roll's values filled in. It is plain data, so it can go to a worker.
import type { MethodRef } from '../../catalogue/catalogue.ts';
import type { Params } from '../../method/index.ts';
import type { Expression } from '../../notation/syntax.ts';
import type { ChoicePolicy, SpendPolicy } from '../definition.ts';
import type { Roster } from '../fight/roster.ts';

/** A step's index from 0, or an ending's index as `~index`. */
export type Destination = number;

export interface PlannedExpression {
  /** As it was written. */
  readonly text: string;
  readonly expression: Expression;
  /** The index of each track that it uses, by the name that it uses. */
  readonly tracks: Readonly<Record<string, number>>;
  readonly amounts: readonly string[];
}

export interface PlannedMove {
  readonly track: number;
  /** The track moves to the value, and not by it. */
  readonly isSet: boolean;
  readonly value: number | PlannedExpression;
}

export interface PlannedEffect {
  readonly moves: readonly PlannedMove[];
  /** The points that each member gets back. */
  readonly luck: number;
  readonly go: Destination;
  /** Undefined where no roll leads here. */
  readonly isSuccess: boolean | undefined;
  /** The outcomes that lead here, in the game's words. */
  readonly labels: readonly string[];
}

export interface PlannedRoller {
  /** Their index in the party. Undefined where the roll is nobody's. */
  readonly member: number | undefined;
  /** Before defaults are filled in, since a default may follow a value that varies. */
  readonly given: Params;
  /** Complete. One that varies has a value in its range, as near as can be to that of the start. */
  readonly params: Params;
}

export interface PlannedRoll {
  readonly skill: string | undefined;
  /** The key attribute, where one acts: "on DEX". */
  readonly rolledOn?: string | undefined;
  readonly method: MethodRef;
  /** The values that go by the tracks. */
  readonly varying: Readonly<Record<string, PlannedExpression>>;
  /** In the order that they roll. */
  readonly rollers: readonly PlannedRoller[];
  readonly hasLuck: boolean;
  /** How many of them must succeed, where each rolls. The effects are then those of success and of failure. */
  readonly need: number | undefined;
  /** For each of the method's outcomes, its index among the step's effects. */
  readonly effectOf: readonly number[];
}

export interface PlannedStep {
  readonly name: string;
  readonly group: string | undefined;
  readonly condition: PlannedExpression | undefined;
  readonly roll: PlannedRoll | undefined;
  /** Each of its effects is then one thing to choose, but the last, which is for when nothing is offered. */
  readonly isChoice: boolean;
  readonly effects: readonly PlannedEffect[];
}

export interface PlannedTrack {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  readonly start: number;
  readonly atMin: Destination | undefined;
  readonly atMax: Destination | undefined;
}

export interface PlannedScene {
  readonly name: string;
  /** The title of its game, with any house rule. */
  readonly game: string;
  readonly spend: SpendPolicy;
  readonly choices: ChoicePolicy;
  readonly members: readonly { readonly name: string; readonly luck: number }[];
  readonly tracks: readonly PlannedTrack[];
  readonly steps: readonly PlannedStep[];
  readonly endings: readonly { readonly name: string; readonly isWin: boolean }[];
  /** Where its steps were made from a fight. */
  readonly roster: Roster | undefined;
  readonly notes: readonly string[];
}

/** Where play goes by itself: to the next step, and after the last to the first ending. */
export const onwardFrom = (step: number, stepCount: number): Destination =>
  step + 1 < stepCount ? step + 1 : ~0;

export const amountsIn = ({ moves }: PlannedEffect): string[] => [
  ...new Set(moves.flatMap(({ value }) => (typeof value === 'number' ? [] : value.amounts))),
];

/** The ends of its track that a move might arrive at. */
export function endsInReach(
  { isSet, value }: PlannedMove,
  { min, max }: PlannedTrack,
): ('atMin' | 'atMax')[] {
  const [low, high] = isSet ? [min, max] : [-1, 1];
  const isFixed = typeof value === 'number';
  return [
    ...(isFixed && value > low ? [] : ['atMin' as const]),
    ...(isFixed && value < high ? [] : ['atMax' as const]),
  ];
}

/** Everywhere that a step might send play: by an effect, through a track that one moves, or by being passed over. */
export function destinationsFrom({ steps, tracks }: PlannedScene, from: Destination): Destination[] {
  const step = steps[from];
  if (!step) return [];
  const byEffects = effectsInUse(steps, step).flatMap(({ moves, go }) => [
    go,
    ...moves.flatMap((move) =>
      endsInReach(move, tracks[move.track]!).flatMap((end) => tracks[move.track]![end] ?? []),
    ),
  ]);
  return step.condition ? [...byEffects, onwardFrom(from, steps.length)] : byEffects;
}

/** A choice that always has something to offer never goes on by itself. */
export function effectsInUse(
  steps: readonly PlannedStep[],
  { isChoice, effects }: PlannedStep,
): readonly PlannedEffect[] {
  const options = effects.slice(0, -1);
  return isChoice && options.some(({ go }) => !steps[go]?.condition) ? options : effects;
}

export const nameOf = ({ steps, endings }: PlannedScene, to: Destination): string =>
  (to < 0 ? endings[~to] : steps[to])!.name;

export const hasLuck = ({ members, steps }: PlannedScene): boolean =>
  steps.some(({ roll }) => roll?.hasLuck && roll.rollers.some(({ member }) => members[member!]!.luck > 0));

/** In a fight, foes of one kind are offered one at a time. */
export const hasChoices = ({ steps, roster }: PlannedScene): boolean =>
  roster ? roster.foes.length > 1 : steps.some(({ isChoice, effects }) => isChoice && effects.length > 2);
