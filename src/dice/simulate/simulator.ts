import { keyOf } from '../key.ts';
import type { Roll } from '../roll.ts';
import { Generator } from './generator.ts';
import { Unfolder, type Step, type Throw } from './steps.ts';

/** Small dice are thrown together as one die of up to this many faces. */
const WIDEST_THROW = 10_000;

export interface Budget {
  /** Entries of the transition table, four bytes each. */
  readonly entries: number;
  /** Remembered steps, about a hundred bytes each. */
  readonly steps: number;
}

const DEFAULT_BUDGET: Budget = { entries: 1 << 22, steps: 300_000 };

/**
 * Throws a roll's dice and counts the outcomes.
 *
 * The table has a row for each waiting throw: its number of faces, then an entry for each face, filled in when that
 * face first comes up. An entry is the next row, or `~outcome` where the trial ends, or 0 if not yet known.
 * Where the budget allows no more rows, the trial follows its steps instead, with the very same dice.
 */
export class Simulator<T> {
  readonly #outcomes: number;
  readonly #start: Step;
  readonly #generator = new Generator();
  readonly #table: Int32Array;
  readonly #throwAt = new Map<number, Throw>();
  #used = 1;

  constructor(roll: Roll<T>, outcomes: readonly T[], budget: Budget = DEFAULT_BUDGET) {
    const places = new Map(outcomes.map((outcome, place) => [keyOf(outcome), place]));
    this.#outcomes = outcomes.length;
    this.#table = new Int32Array(budget.entries);
    this.#start = new Unfolder(budget.steps).unfold(roll, (value) => {
      const place = places.get(keyOf(value));
      if (place === undefined) throw new Error(`${JSON.stringify(value)} is not one of the listed outcomes.`);
      return place;
    });
  }

  /** How often each outcome came up. The counts depend on the arguments alone, never on earlier runs. */
  run(trials: number, seed: number, chunk: number): number[] {
    const counts = new Int32Array(this.#outcomes);
    const start = this.#start;
    this.#generator.seed(seed, chunk);
    if (typeof start === 'number') counts[start] = trials;
    else if (this.#rowOf(start)) this.#runTable(start.row, trials, counts);
    else for (let trial = 0; trial < trials; trial++) counts[this.#follow(start)]!++;
    return Array.from(counts);
  }

  #runTable(first: number, trials: number, counts: Int32Array): void {
    const [table, generator] = [this.#table, this.#generator];
    const { words } = generator;
    let position = generator.position;
    let row = first;
    while (trials > 0) {
      if (position === words.length) {
        generator.refill();
        position = 0;
      }
      // This is `Generator.below`, in 32-bit arithmetic, which is enough for a row's faces.
      const word = words[position++]!;
      const faces = table[row]!;
      const spare = Math.imul(word, faces) >>> 0;
      if (spare < faces && spare < 2 ** 32 % faces) continue;
      const face = (Math.imul(word >>> 16, faces) + (Math.imul(word & 0xffff, faces) >>> 16)) >>> 16;

      let entry = table[row + 1 + face]!;
      if (entry === 0) {
        generator.position = position;
        entry = this.#discover(row, face);
        position = generator.position;
      }
      if (entry > 0) {
        row = entry;
      } else {
        counts[~entry]!++;
        trials--;
        row = first;
      }
    }
  }

  #discover(row: number, face: number): number {
    const step = advance(this.#throwAt.get(row)!, face);
    const entry = typeof step === 'number' ? ~step : this.#rowOf(step);
    this.#table[row + 1 + face] = entry;
    return entry || ~this.#follow(step);
  }

  #follow(step: Step): number {
    while (typeof step !== 'number') step = advance(step, this.#generator.below(spanOf(step)));
    return step;
  }

  /** A throw's row, made on first use; 0 if there is no room for one. */
  #rowOf(step: Throw): number {
    const faces = spanOf(step);
    if (!step.row && faces <= WIDEST_THROW && this.#used + faces < this.#table.length) {
      step.row = this.#used;
      this.#table[step.row] = faces;
      this.#throwAt.set(step.row, step);
      this.#used += faces + 1;
    }
    return step.row;
  }
}

/** The faces of the larger die thrown at this step: its own die times those that follow middling throws. */
function spanOf(step: Throw): number {
  if (!step.span) {
    let span = step.sides;
    let ahead = step.next((step.sides + 1) >> 1);
    while (typeof ahead !== 'number' && span * ahead.sides <= WIDEST_THROW) {
      span *= ahead.sides;
      ahead = ahead.next((ahead.sides + 1) >> 1);
    }
    step.span = span;
  }
  return step.span;
}

/** Reads one face of the larger die as digits, one for each small die that divides it. What is left is discarded. */
function advance(from: Throw, face: number): Step {
  let step: Step = from;
  let faces = from.span;
  while (typeof step !== 'number' && faces % step.sides === 0) {
    const sides: number = step.sides;
    step = step.next((face % sides) + 1);
    face = Math.floor(face / sides);
    faces /= sides;
  }
  return step;
}
