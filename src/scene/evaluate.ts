// Works out a scene's expressions. Each is taken apart into terms once, with the tracks and amounts left open.
import { Fault, InputError, quoted } from '../base/index.ts';
import { exact, exactWithin, Meter, type Accuracy, type Roll } from '../dice/index.ts';
import type { Amount } from '../method/index.ts';
import { extentOf } from '../notation/graph/accuracy.ts';
import { oneDie } from '../notation/graph/hands.ts';
import { rollOf } from '../notation/graph/roll-of.ts';
import { inputsOf, termsUnder, type Cell, type Operation, type Term } from '../notation/graph/terms.ts';
import { Throw } from '../notation/graph/throw.ts';
import { applied, type Value } from '../notation/roll/values.ts';
import { hasDice } from '../notation/syntax.ts';
import type { PlannedExpression } from './plan/planned.ts';

/** Of the exact reader's work, on all the dice of a scene's effects. */
export const MAX_DICE_WORK = 100_000_000;

const roundedDown = (value: Cell): number => applied('floor', value as Value) as number;

export class Evaluator {
  readonly hasDice: boolean;
  readonly #output: Term;
  readonly #isRolled: boolean;
  /** Those that no dice decide, each after its inputs, with the places of those inputs among `#cells`. */
  readonly #operations: { term: Operation; to: number; a: number; b: number; c: number }[];
  readonly #givenToDice: number[];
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
    const places = new Map(terms.map((term, place) => [term, place]));
    const rolled = new Set<Term>();
    for (const term of terms)
      if (term.kind === 'answer' || inputsOf(term).some((input) => rolled.has(input))) rolled.add(term);
    this.#isRolled = rolled.size > 0;
    this.#cells = terms.map((term) => (term.kind === 'constant' ? term.value : 0));
    this.#operations = terms.flatMap((term, to) => {
      const [a = 0, b = 0, c = 0] = inputsOf(term).map((input) => places.get(input)!);
      return term.kind === 'operation' && !rolled.has(term) ? [{ term, to, a, b, c }] : [];
    });
    const given = [...rolled]
      .flatMap((term) => inputsOf(term))
      .filter((term) => term.kind === 'operation' && !rolled.has(term));
    this.#givenToDice = [...new Set(given)].map((term) => places.get(term)!);
  }

  #explained(error: unknown): unknown {
    return error instanceof Fault
      ? new InputError(`In ${quoted(this.planned.text)}, ${error.message}`)
      : error;
  }

  #workOut(): readonly Cell[] {
    const cells = this.#cells;
    try {
      for (const { term, to, a, b, c } of this.#operations)
        cells[to] = term.apply(cells[a]!, cells[b]!, cells[c]!);
    } catch (error) {
      throw this.#explained(error);
    }
    return cells;
  }

  /** It has no dice, but may keep some of a group of numbers as if they were dice. */
  #value(): Cell {
    return this.#isRolled ? exact(rollOf([this.#output])).values[0]![0]! : this.#workOut().at(-1)!;
  }

  /** The same wherever its dice fall in the same way, whatever the tracks are. */
  diceKey(): string {
    if (this.#givenToDice.length === 0) return '';
    const cells = this.#workOut();
    return this.#givenToDice.map((place) => cells[place]).join();
  }

  holds(): boolean {
    return this.#value() !== 0;
  }

  wholeNumber(): number {
    return roundedDown(this.#value());
  }

  /** Its dice, solved, with each result rounded down and then held to what can matter. */
  thrown(held: (value: number) => number, meter = new Meter(MAX_DICE_WORK)): Roll<number> {
    try {
      const roll = rollOf([this.#output]).map(([value]) => held(roundedDown(value!)));
      if (!exactWithin(meter, roll))
        throw new InputError(
          `${quoted(this.planned.text)} is too much to work out. Use fewer dice, or fewer tracks with them.`,
        );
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
