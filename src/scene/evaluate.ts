// Works out a scene's expressions. Each is taken apart into terms once, with the tracks and amounts left open.
import { Fault, InputError, quoted } from '../base/index.ts';
import type { Accuracy, Roll } from '../dice/index.ts';
import { solved } from '../game/solve.ts';
import type { Amount } from '../method/index.ts';
import { extentOf } from '../notation/graph/accuracy.ts';
import { oneDie } from '../notation/graph/hands.ts';
import { rollOf } from '../notation/graph/roll-of.ts';
import { inputsOf, termsUnder, type Cell, type Operation, type Term } from '../notation/graph/terms.ts';
import { Throw } from '../notation/graph/throw.ts';
import { applied, type Value } from '../notation/roll/values.ts';
import { hasDice } from '../notation/syntax.ts';
import type { PlannedExpression } from './plan/planned.ts';

const roundedDown = (value: Cell): number => applied('floor', value as Value) as number;

export class Evaluator {
  readonly hasDice: boolean;
  readonly #output: Term;
  /** Each after its inputs, with the places of those inputs among `#cells`. Undefined where it has to be rolled. */
  readonly #operations: { term: Operation; to: number; a: number; b: number; c: number }[] | undefined;
  readonly #cells: Cell[];

  /** `trackAt` gives a track's value whenever the expression is worked out. */
  constructor(
    private readonly planned: PlannedExpression,
    trackAt: (track: number) => number,
    amounts: Readonly<Record<string, Amount>> = {},
  ) {
    const thrown = new Throw({});
    const open = (name: string, apply: () => Value): unknown =>
      thrown.lines.set(name, { hand: oneDie({ kind: 'operation', inputs: [], apply }) });
    for (const [name, track] of Object.entries(planned.tracks)) open(name, () => trackAt(track));
    for (const name of planned.amounts) open(name, () => amounts[name]!);
    this.hasDice = hasDice(planned.expression);
    try {
      this.#output = thrown.number(planned.expression);
    } catch (error) {
      throw this.#explained(error);
    }
    const terms = termsUnder([this.#output]);
    this.#cells = terms.map((term) => (term.kind === 'constant' ? term.value : 0));
    this.#operations = terms.some(({ kind }) => kind === 'answer')
      ? undefined
      : terms.flatMap((term, to) => {
          const [a = 0, b = 0, c = 0] = inputsOf(term).map((input) => terms.indexOf(input));
          return term.kind === 'operation' ? [{ term, to, a, b, c }] : [];
        });
  }

  #explained(error: unknown): unknown {
    return error instanceof Fault
      ? new InputError(`In ${quoted(this.planned.text)}, ${error.message}`)
      : error;
  }

  /** It has no dice. */
  #value(): Cell {
    const cells = this.#cells;
    try {
      if (!this.#operations) return solved(rollOf([this.#output]))!.values[0]![0]!;
      for (const { term, to, a, b, c } of this.#operations)
        cells[to] = term.apply(cells[a]!, cells[b]!, cells[c]!);
    } catch (error) {
      throw this.#explained(error);
    }
    return cells[cells.length - 1]!;
  }

  holds(): boolean {
    return this.#value() !== 0;
  }

  wholeNumber(): number {
    return roundedDown(this.#value());
  }

  /** Its dice, solved, with each result rounded down and then held to what can matter. */
  thrown(held: (value: number) => number): Roll<number> {
    try {
      const roll = rollOf([this.#output]).map(([value]) => held(roundedDown(value!)));
      if (!solved(roll))
        throw new InputError(`${quoted(this.planned.text)} is too big to work out. Use fewer dice.`);
      const { accuracy } = extentOf(this.#output);
      return hidesDoubt(accuracy, held) ? roll : roll.withAccuracy(accuracy);
    } catch (error) {
      throw this.#explained(error);
    }
  }
}

/** An explosion that was stopped far past the end of a track leaves nothing in doubt. */
const hidesDoubt = ({ doubt }: Accuracy, held: (value: number) => number): boolean =>
  !doubt || held(Math.floor(doubt[0])) === held(Math.floor(doubt[1]));
