// Where a program sets no depth, it is run at AnyDice's, and then deeper and deeper while that helps and is cheap.
import { Fault } from './errors.ts';
import type { Meter } from './limits.ts';
import type { Depths, Machine } from './machine.ts';

/** A run is deep enough once no output is cut short in as many rolls as this. */
export const NEGLIGIBLE_CUT = 1e-9;

const DEEPER: readonly Depths[] = [
  { calls: 14, explosionCut: 1e-4 },
  { calls: 20, explosionCut: 1e-6 },
  { calls: 35, explosionCut: 1e-8 },
  { calls: 60, explosionCut: 1e-10 },
  { calls: 110, explosionCut: 1e-11 },
  { calls: 200, explosionCut: 1e-13 },
  { calls: 400, explosionCut: 1e-15 },
];

/** Counted in steps, not time, so that the figures are the same on every machine. */
const budgetAfter = (firstRun: number): number => Math.min(6_000_000, 1_000_000 + 10 * firstRun);

/** The share of rolls cut short, for each output. A cut that none of them shows may have changed any of them. */
export function cutsOf({ outputs, limitsMet }: Machine): number[] {
  const cuts = outputs.map(({ dice }) => dice.cut);
  return limitsMet.size > 0 && !cuts.some(Boolean) ? cuts.map(() => 1) : cuts;
}

const totalCut = (machine: Machine): number => cutsOf(machine).reduce((sum, cut) => sum + cut, 0);

export const isStackOverflow = (error: unknown): boolean =>
  /call stack|too much recursion/i.test(String(error));

/** The run that cuts least. `first` is the run at AnyDice's depths, and `firstSteps` what that took. */
export function deepened(
  first: Machine,
  firstSteps: number,
  run: (meter: Meter, depths: Depths) => Machine,
): Machine {
  let [best, left] = [first, budgetAfter(firstSteps)];
  for (const depths of DEEPER) {
    if (!best.couldGoDeeper || cutsOf(best).every((cut) => cut < NEGLIGIBLE_CUT)) break;
    try {
      const deeper = first.meter.spare(left, (meter) => run(meter, depths));
      left -= deeper.meter.spent;
      if (totalCut(deeper) < totalCut(best)) best = deeper;
    } catch (error) {
      // Going deeper must never stop a program that runs.
      if (error instanceof Fault || isStackOverflow(error)) break;
      throw error;
    }
  }
  return best;
}
