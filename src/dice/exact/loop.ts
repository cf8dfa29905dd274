import { InputError } from '../../base/index.ts';
import { Tally, type Distribution } from '../distribution.ts';
import { Fraction } from '../fraction.ts';
import { lcm } from '../gcd.ts';
import { Numbering } from '../key.ts';
import type { Loop, Roll } from '../roll.ts';
import { fractions, weightOf } from '../solver/arithmetic.ts';
import { flowOf } from '../solver/flow.ts';
import { Graph } from '../solver/graph.ts';
import { Tree } from '../solver/tree.ts';

export const MAX_LOOP_STATES = 200_000;
const FRACTIONS = fractions();

/** The result of a loop that has no way out. */
export function stuckResult<S, T>({ stuck }: Loop<S, T>): T {
  if (stuck === undefined)
    throw new InputError('This roll can repeat for ever, and names no outcome for that.');
  return stuck;
}

export function loopOf<S, T>(loop: Loop<S, T>, read: <U>(roll: Roll<U>) => Distribution<U>): Distribution<T> {
  const states = new Numbering<S>();
  const results = new Numbering<T>();
  states.numberOf(loop.start);
  const graph = new Graph(1, 0, (state, targets) => {
    const { values, weights, total } = read(loop.step(states.values[state]!));
    for (const turn of values)
      targets.push('done' in turn ? ~results.numberOf(turn.done) : states.numberOf(turn.again));
    if (states.values.length > MAX_LOOP_STATES)
      throw new InputError(`A repeated roll can pass through at most ${MAX_LOOP_STATES} states.`);
    const chances = weights.map((weight) => weightOf(Fraction.of(weight, total)));
    return new Tree([{ next: values.map((_, result) => ~result), weights: chances }], values.length);
  });

  const { endings, endless } = flowOf(FRACTIONS, graph, (state) => graph.trees[state]!.first);
  const total = endings.reduce((common, { denominator }) => lcm(common, denominator), endless.denominator);
  const shareOf = ({ numerator, denominator }: Fraction): bigint => numerator * (total / denominator);
  const tally = new Tally<T>();
  results.values.forEach((value, i) => tally.add(value, shareOf(endings[i]!)));
  if (!FRACTIONS.isZero(endless)) tally.add(stuckResult(loop), shareOf(endless));
  return tally.over(total);
}
