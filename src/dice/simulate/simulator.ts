import { keyOf } from '../key.ts';
import type { Roll } from '../roll.ts';
import { Generator, unfairFractions } from './generator.ts';
import { Unfolder, type Step, type Throw } from './steps.ts';
import { HEADER, walkTable, type Walk } from './table.ts';

/** Small dice are thrown together as one die of up to this many faces. */
const MAX_THROW_FACES = 10_000;

export interface Budget {
  /** Entries of the transition table, four bytes each. */
  readonly entries: number;
  /** Remembered steps, several hundred bytes each. */
  readonly steps: number;
}

const DEFAULT_BUDGET: Budget = { entries: 1 << 22, steps: 50_000 };

/**
 * Throws a roll's dice and counts the outcomes.
 *
 * What follows from each face of a throw goes into a table when that face first comes up.
 * Where the budget allows no more rows, the trial follows its steps instead, with the very same dice.
 */
export class Simulator<T> {
  readonly #outcomes: number;
  readonly #unfolder: Unfolder;
  readonly #start: Step;
  readonly #generator = new Generator();
  readonly #table: Int32Array;
  readonly #throwAt = new Map<number, Throw>();
  #used = 1;

  constructor(roll: Roll<T>, outcomes: readonly T[], budget: Budget = DEFAULT_BUDGET) {
    const places = new Map(outcomes.map((outcome, place) => [keyOf(outcome), place]));
    this.#outcomes = outcomes.length;
    this.#table = new Int32Array(budget.entries);
    this.#unfolder = new Unfolder(budget.steps);
    this.#start = this.#unfolder.unfold(roll, (value) => {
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
    const generator = this.#generator;
    const walk: Walk = { first, row: first, trials, face: -1 };
    while (walk.trials > 0) {
      if (generator.position === generator.words.length) generator.refill();
      generator.position = walkTable(this.#table, generator.words, generator.position, counts, walk);
      if (walk.face < 0) continue;

      const step = advance(this.#throwAt.get(walk.row)!, walk.face);
      const entry = typeof step === 'number' ? ~step : this.#rowOf(step);
      this.#table[walk.row + HEADER + walk.face] = entry;
      walk.row = entry > 0 ? entry : first;
      if (entry > 0) continue;
      counts[this.#follow(step)]!++;
      walk.trials--;
    }
  }

  #follow(step: Step): number {
    while (typeof step !== 'number') step = advance(step, this.#generator.below(spanOf(step)));
    return step;
  }

  /** A throw's row, made on first use; 0 if there is no room for one. */
  #rowOf(step: Throw): number {
    const faces = spanOf(step);
    const fits = faces <= MAX_THROW_FACES && this.#used + HEADER + faces <= this.#table.length;
    // A step that is not remembered will never be met again.
    if (!step.row && fits && this.#unfolder.hasRoom) {
      step.row = this.#used;
      this.#table.set([faces, unfairFractions(faces)], step.row);
      this.#throwAt.set(step.row, step);
      this.#used += HEADER + faces;
    }
    return step.row;
  }
}

/** The faces of the larger die thrown at this step: its own die times those that follow middling throws. */
function spanOf(step: Throw): number {
  if (!step.span) {
    let span = step.sides;
    let ahead = step.next((step.sides + 1) >> 1);
    while (typeof ahead !== 'number' && span * ahead.sides <= MAX_THROW_FACES) {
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
