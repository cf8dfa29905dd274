// Where a program sets no depth, it is run at AnyDice's, and then deeper and deeper while that helps and is cheap.
import { Fault } from './errors.ts';
import { Meter } from './limits.ts';
import { Machine, type Depths } from './machine.ts';

/** An output is deep enough once it is cut short in fewer rolls than this. */
export const NEGLIGIBLE_CUT = 1e-9;

const LEVELS: readonly Depths[] = [
  { calls: 12, explosions: 3 },
  { calls: 15, explosions: 4 },
  { calls: 20, explosions: 5, explosionCut: 1e-5 },
  { calls: 35, explosions: 6, explosionCut: 1e-8 },
  { calls: 60, explosions: 6, explosionCut: 4e-11 },
  { calls: 110, explosions: 6, explosionCut: 1e-12 },
  { calls: 200, explosions: 6, explosionCut: 1e-13 },
  { calls: 400, explosions: 6, explosionCut: 1e-15 },
];

/** Most programs can go straight to this level, so it is tried first, on half the budget. */
const USUALLY_ENOUGH = 4;

/** The most extra work for one output, and for all the outputs of all the runs that are asked for together. */
const MAX_EXTRA = { each: 6_000_000, all: 150_000_000 };

/** The share of rolls cut short, for each output. A cut that none of them shows may have changed any of them. */
export function cutsOf({ outputs, limitsMet }: Machine): number[] {
  const cuts = outputs.map(({ dice }) => dice.cut);
  return limitsMet.size > 0 && !cuts.some(Boolean) ? cuts.map(() => 1) : cuts;
}

const totalCut = (machine: Machine): number => cutsOf(machine).reduce((sum, cut) => sum + cut, 0);

export const isStackOverflow = (error: unknown): boolean =>
  /call stack|too much recursion/i.test(String(error));

/** Undefined where it cannot be done. Going deeper must never stop a program that runs. */
function orGiveUp<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault || isStackOverflow(error)) return undefined;
    throw error;
  }
}

/** Has a part of the program spend on one attempt, from a budget of its own. */
class Allowance {
  /** The deepest level that it has reached. Infinity once it has failed on the way up. */
  level = -1;

  constructor(private left: number) {}

  attempt<T>(level: number, isLeap: boolean, work: (meter: Meter) => T): T | undefined {
    if (level <= this.level) return undefined;
    const meter = new Meter(isLeap ? this.left / 2 : this.left);
    const result = orGiveUp(() => work(meter));
    this.left -= meter.spent;
    if (result !== undefined || !isLeap) this.level = result === undefined ? Infinity : level;
    return result;
  }
}

/**
 * The run that cuts least. `first` is the run at AnyDice's depths, and one of `runs` that are asked for together.
 * Each output has its own budget, so that a dear one holds no other back. Work is counted, so every machine agrees.
 */
export function deepened(first: Machine, runs: number, run: (machine: Machine) => Machine): Machine {
  if (!first.couldGoDeeper) return first;
  const share = Math.min(
    MAX_EXTRA.each,
    MAX_EXTRA.all / runs / (first.outputs.filter(({ dice }) => dice.cut > 0).length + 1),
  );
  const budgetAfter = (steps: number): Allowance => new Allowance(Math.min(share, 2_000_000 + 20 * steps));
  const budgets = first.outputs.map(({ steps }) => budgetAfter(steps));
  const rest = budgetAfter(first.steps - first.outputs.reduce((sum, { steps }) => sum + steps, 0));

  let best = first;
  for (const [attempt, level] of [USUALLY_ENOUGH, ...LEVELS.keys()].entries()) {
    if (!best.couldGoDeeper || cutsOf(best).every((cut) => cut < NEGLIGIBLE_CUT)) break;
    const [earlier, cuts, isLeap] = [best, cutsOf(best), attempt === 0];
    if (budgets.every((budget, i) => budget.level >= level || cuts[i]! < NEGLIGIBLE_CUT)) continue;
    // The rest of the program has to run again at any level that some output still needs.
    if (rest.level < Infinity) rest.level = -1;
    const deeper = rest.attempt(level, isLeap, (meter) => {
      const machine = new Machine(meter, LEVELS[level]!);
      machine.makeOutput = (name, make) => {
        const i = machine.outputs.length;
        const before = earlier.outputs[i]?.name === name ? earlier.outputs[i] : undefined;
        if (!before) return make();
        const made =
          cuts[i]! < NEGLIGIBLE_CUT
            ? undefined
            : budgets[i]?.attempt(level, isLeap, (own) => machine.spendingFrom(own, make));
        return made && made.cut <= cuts[i]! ? made : machine.keep(before.dice, earlier);
      };
      return run(machine);
    });
    if (deeper && totalCut(deeper) < totalCut(best)) best = deeper;
  }
  return best;
}
