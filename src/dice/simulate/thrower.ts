import type { Roll } from '../roll.ts';
import type { Generator } from './generator.ts';
import { Unfolder, type Step, type Throw } from './steps.ts';

const MAX_REMEMBERED = 200_000;

/** Throws rolls one at a time, for play that chooses its next roll from what it has seen. */
export class Thrower {
  readonly #unfolder = new Unfolder(MAX_REMEMBERED);
  readonly #after = new Map<Throw, Step[]>();
  #room = MAX_REMEMBERED;

  /** A function that throws the roll's dice, and gives its result. That must be a whole number from 0. */
  prepare(roll: Roll<number>): (generator: Generator) => number {
    const start = this.#remembered(this.#unfolder.unfold(roll, (result) => result));
    return (generator) => {
      let step = start;
      while (typeof step !== 'number') {
        const [face, after] = [generator.below(step.sides), this.#after.get(step)];
        step =
          after && (after[face] !== undefined || this.#room > 0)
            ? (after[face] ??= this.#remembered(step.next(face + 1)))
            : step.next(face + 1);
      }
      return step;
    };
  }

  #remembered(step: Step): Step {
    if (typeof step !== 'number' && !this.#after.has(step)) {
      this.#after.set(step, []);
      this.#room--;
    }
    return step;
  }
}
