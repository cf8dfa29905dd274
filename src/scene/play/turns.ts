// A turn is all that happens between two states of a scene: one roll with its luck, one choice, or an effect's dice.
import { always, combine, exact, Fraction, keyOf, type Roll, type Stage } from '../../dice/index.ts';
import { Tree, weightOf, type Action, type TreeNode } from '../../dice/solver/index.ts';
import type { Branch, Moment, SceneRoll } from './moments.ts';

/** What a turn can come to. `Landing` is whatever stands for an effect with its amounts. */
export interface TurnResult<Landing> {
  readonly landing: Landing;
  readonly spent: number;
  /** What the dice of each of the effect's moves came to, once they are thrown. */
  readonly thrown: readonly number[] | undefined;
}

export interface TurnNode extends TreeNode {
  /** Of a chance: its dice, and where each of their results leads. */
  readonly dice?: { readonly roll: Roll<number>; readonly next: ReadonlyMap<number, number> };
  /** Of a choice about luck, which is to stand or to make one of the moment's purchases. */
  readonly moment?: Moment;
  readonly spent?: number;
}

export class Turn<Landing = unknown> extends Tree {
  declare readonly nodes: readonly TurnNode[];

  constructor(
    nodes: readonly TurnNode[],
    readonly results: readonly TurnResult<Landing>[],
    /** Where it is a roll. */
    readonly roll?: SceneRoll,
  ) {
    super(nodes, results.length);
  }
}

const CERTAIN = [weightOf(Fraction.ONE)];

const surely = (to: number): TurnNode => ({ next: [to], weights: CERTAIN });

/** With one thing to choose, it is certain. */
export function choiceTurn<Landing>(landings: readonly Landing[]): Turn<Landing> {
  return new Turn(
    [landings.length > 1 ? { next: landings.map((_, i) => ~i) } : surely(~0)],
    landings.map((landing) => ({ landing, spent: 0, thrown: undefined })),
  );
}

/** `rolls` are those of the effect's moves, which are thrown separately. */
export function diceTurn<Landing>(landing: Landing, rolls: readonly Roll<number>[]): Turn<Landing> {
  const together = rolls.reduce<Roll<readonly number[]>>(
    (soFar, roll) => combine(soFar, roll, (values, value) => [...values, value]),
    always([]),
  );
  const { values, weights, total } = exact(together);
  const isClose = rolls.some(({ accuracy }) => accuracy.doubt);
  const indexes = new Map(values.map((thrown, i) => [keyOf(thrown), i]));
  const node = {
    next: values.map((_, i) => ~i),
    weights: weights.map((weight) => weightOf(Fraction.of(weight, total).approximateIf(isClose))),
    dice: {
      roll: together.map((thrown) => indexes.get(keyOf(thrown)) ?? values.length),
      next: new Map(values.map((_, i) => [i, ~i])),
    },
  };
  return new Turn(
    [node],
    values.map((thrown) => ({ landing, spent: 0, thrown })),
  );
}

/** The choice of one who spends on anything but a success: 0 to stand, or a purchase counted from 1. */
export const usualPick = ({ isSuccess, purchases }: Moment): number =>
  isSuccess ? 0 : purchases.findIndex(({ isUsual }) => isUsual) + 1;

/** Unless `isOpen`, the roller spends in the usual way, and has no choice. */
export function rollTurn<Landing>(
  roll: SceneRoll,
  points: number,
  isOpen: boolean,
  landingOf: (moment: Moment) => Landing,
): Turn<Landing> {
  const nodes: TurnNode[] = [];
  const results: TurnResult<Landing>[] = [];
  /** By the points spent so far: the node or result of each branch, moment and landing. */
  const made = Array.from({ length: points + 1 }, () => new Map<unknown, number>());
  const once = (key: unknown, spent: number, make: () => number): number => {
    if (!made[spent]!.has(key)) made[spent]!.set(key, make());
    return made[spent]!.get(key)!;
  };

  const thrown = (branch: Branch, spent: number): number =>
    once(branch, spent, () => {
      const next = new Map(branch.moments.map((moment) => [moment, seen(roll.moments[moment]!, spent)]));
      const chances = new Map<number, Fraction>();
      [...next.values()].forEach((to, i) =>
        chances.set(to, chances.get(to)?.plus(branch.chances[i]!) ?? branch.chances[i]!),
      );
      const [first] = chances.keys();
      if (chances.size === 1) return first!;
      return (
        nodes.push({
          next: [...chances.keys()],
          weights: [...chances.values()].map(weightOf),
          dice: { roll: branch.roll, next },
        }) - 1
      );
    });
  const picked = (moment: Moment, spent: number, pick: number): number => {
    if (pick > 0) return thrown(moment.purchases[pick - 1]!.branch, spent + 1);
    if (moment.goesOn) return thrown(moment.goesOn, spent);
    const landing = landingOf(moment);
    return once(landing, spent, () => ~(results.push({ landing, spent, thrown: undefined }) - 1));
  };
  const seen = (moment: Moment, spent: number): number =>
    once(moment, spent, () => {
      if (spent === points || moment.purchases.length === 0) return picked(moment, spent, 0);
      if (!isOpen) return picked(moment, spent, usualPick(moment));
      const next = Array.from({ length: moment.purchases.length + 1 }, (_, pick) =>
        picked(moment, spent, pick),
      );
      return nodes.push({ next, moment, spent }) - 1;
    });

  const root = thrown(roll.first, 0);
  if (root < 0) nodes.push(surely(root));
  return new Turn(nodes, results, roll);
}

/** A turn's dice, played in one way. They end in its result. Where no dice are thrown, it is just that. */
export function diceOf({ tree, picks }: Action): Stage | number {
  const { nodes } = tree as Turn;
  const stages: Stage[] = [];
  const stageOf = (to: number): Stage | number => {
    if (to < 0) return ~to;
    const { next, dice } = nodes[to]!;
    if (!dice) return stageOf(next[picks[to]!]!);
    // A roll that was too big to solve may show what its trials never did. It is then thrown again.
    return (stages[to] ??= { roll: dice.roll, next: (result) => stageOf(dice.next.get(result) ?? to) });
  };
  return stageOf(nodes.length - 1);
}
