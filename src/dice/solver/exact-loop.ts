// Policy iteration on one loop, in fractions.
import type { Fraction } from '../fraction.ts';
import type { Arithmetic, Vector } from './arithmetic.ts';
import type { LoopSolver } from './flow.ts';
import type { Graph, Loop } from './graph.ts';
import type { Action } from './tree.ts';

export interface ExactWork {
  readonly graph: Graph;
  readonly fractions: Arithmetic<Fraction>;
  readonly loops: LoopSolver<Fraction>;
  /** By state. The floats rule out the choices that are plainly worse. Both are filled in for the loop. */
  readonly floats: Float64Array;
  readonly worths: Vector<Fraction>;
  /** Fills in the exact worth of a state outside the loop. */
  readonly fillIn: (state: number) => void;
}

/** Replaces each action that can be bettered, however little, until none can. */
export function improveExactly(
  { graph, fractions, loops, floats, worths, fillIn }: ExactWork,
  loop: Loop,
  actions: Map<number, Action>,
): void {
  const worthAt = (state: number): Fraction => {
    if (graph.loopOf(state) !== loop) fillIn(state);
    return worths[state]!;
  };
  const fillInAfter = (state: number, action: Action): void =>
    graph.targetsOf(state, action).forEach(worthAt);
  for (let hasChanged = true; hasChanged;) {
    for (const [state, action] of actions) fillInAfter(state, action);
    loops.solved(loop, (state) => actions.get(state)!).findWorths(worths);
    for (const state of actions.keys()) floats[state] = worths[state]!.toNumber();
    const better = [...actions].flatMap(([state, action]) => {
      if (!action.tree.hasChoice) return [];
      const exact = {
        arithmetic: fractions,
        worthOf: (result: number) => worthAt(graph.target(state, result)),
      };
      const rival = graph.weighed(state, floats).preferredAction(exact);
      if (rival === action) return [];
      fillInAfter(state, rival);
      return graph.expected(fractions, worths, state, rival).compare(worths[state]!) > 0
        ? [[state, rival] as const]
        : [];
    });
    for (const [state, rival] of better) actions.set(state, rival);
    hasChanged = better.length > 0;
  }
}
