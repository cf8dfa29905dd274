// Solves a game's roll within its limits. Past them, it is simulated and says so.
import { InputError } from '../base/index.ts';
import {
  accuracyOfBoth,
  ANYWHERE,
  exactWithin,
  Generator,
  Meter,
  samplerOf,
  Tally,
  type Accuracy,
  type Distribution,
  type Roll,
} from '../dice/index.ts';
import { extentOf } from '../notation/graph/accuracy.ts';
import { explodes } from '../notation/graph/sources.ts';
import type { Term } from '../notation/graph/terms.ts';
import { NOTATION_LIMITS } from '../notation/limits.ts';
import type { ReadRoll } from './read.ts';

/** Nobody asked for this simulation, so it has to be quick. */
const UNASKED = { trials: 100_000, throws: 10_000_000 };

/** Several explosions that are read together may be too many to follow in full. Stopping them is far nearer than simulating. */
const STOPPED_AT = [1e-14, 1e-7];

/** The roll, and then the same with its explosions stopped sooner and sooner. */
export function fullThenShorter(roll: ReadRoll): ReadRoll[] {
  const expressions = [
    ...roll.lines.flatMap(({ expression }) => expression ?? []),
    ...roll.purchases.flatMap(({ set }) => [...set.values()]),
  ];
  return [
    roll,
    ...(expressions.some(explodes) ? STOPPED_AT : []).map((unfollowed) => ({ ...roll, unfollowed })),
  ];
}

export const solved = <T>(
  roll: Roll<T>,
  steps: number = NOTATION_LIMITS.graph.steps,
): Distribution<T> | undefined => exactWithin(new Meter(steps), roll);

/** For a choice that rests on the exact odds. */
export function solvedForLuck<T>(roll: Roll<T>): Distribution<T> {
  const found = solved(roll);
  if (found) return found;
  throw new InputError(
    'This roll is too big to work out what luck is best spent on. Use fewer dice, or no luck.',
  );
}

/** Of a roll that has been solved. With one term, the doubt is that of its own results. */
export const accuracyOf = (terms: readonly Term[]): Accuracy =>
  terms.map((term) => extentOf(term).accuracy).reduce(accuracyOfBoth);

function counted<T>(roll: Roll<T>, trials: number): Distribution<T> {
  const sample = samplerOf(roll);
  const generator = new Generator().seed(1, 0);
  const counts = new Tally<T>();
  for (let trial = 0; trial < trials; trial++) counts.add(sample(generator), 1n);
  return counts.over(BigInt(trials));
}

/** A roll, and the terms that its accuracy rests on. */
export interface Attempt<T> {
  readonly roll: Roll<T>;
  readonly terms: readonly Term[];
}

/** The greatest `cut` that needs no warning. */
const USUAL_CUT = 1e-12;

function withWarning(accuracy: Accuracy): Accuracy {
  if (accuracy.cut < USUAL_CUT) return accuracy;
  const share = Number((1 / accuracy.cut).toPrecision(1)).toLocaleString('en');
  const warning = `This roll is too big to follow its explosions in full. They were stopped in up to 1 throw in ${share}.`;
  return { ...accuracy, warnings: [...accuracy.warnings, warning] };
}

/** A roll with its odds worked out and its accuracy marked. Its dice can still be thrown. */
export function settled<T>(
  read: ReadRoll,
  attemptAt: (read: ReadRoll) => Attempt<T>,
  hasDice: boolean,
): Roll<T> {
  for (const version of fullThenShorter(read)) {
    const { roll, terms } = attemptAt(version);
    if (solved(roll))
      return roll.withAccuracy(version === read ? accuracyOf(terms) : withWarning(accuracyOf(terms)));
  }
  if (!hasDice)
    throw new InputError('This roll is too big to solve, and a program cannot be simulated. Use fewer dice.');
  const { roll, terms } = attemptAt(read);
  // A few throws show how many dice it comes to.
  counted(roll, 100);
  const throws = Math.max(1, ...terms.map((term) => extentOf(term).throws));
  const trials = Number(Math.min(UNASKED.trials, UNASKED.throws / throws).toPrecision(1));
  const warning = `This roll is too big to solve, so it was simulated: its figures come from ${trials.toLocaleString('en')} trials.`;
  const simulated = roll.withAccuracy({ doubt: ANYWHERE, cut: 0, warnings: [warning], trials });
  simulated.answer = counted(roll, trials);
  return simulated;
}
