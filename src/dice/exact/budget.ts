// The exact reader, for rolls that may be too big for it. Work is counted, not timed, so every machine agrees.
import { ascending, type Distribution } from '../distribution.ts';
import type { Node, Roll } from '../roll.ts';
import { bytesOf, costOfAdding, costOfKeeping, costOfSumming, type Cost } from './cost.ts';
import { read, type Solver } from './exact.ts';
import { timesKeeping } from './keep.ts';

const MAX_RESULTS = 1_000_000;
/** Of one distribution's weights, all together. */
const MAX_BYTES = 20_000_000;
const MAX_NESTING = 900;

class OverBudget extends Error {}

/** A value that is an array or a text has to be made, and spelt out to be merged. */
const effortFor = ({ values }: Distribution<unknown>): number =>
  typeof values.at(-1) === 'number' ? 1 : 12 + 2 * String(values.at(-1)).length;

/** Only for the nodes whose work grows faster than their parts do. */
function costOf(node: Node, solved: Solver): Cost | undefined {
  const sorted = (roll: Roll<number>): Distribution<number> => ascending(solved(roll));
  switch (node.kind) {
    case 'add':
      return costOfAdding(sorted(node.first), sorted(node.second));
    case 'sum':
      return costOfSumming(node.count, sorted(node.die), node.enough);
    case 'keep':
      return costOfKeeping(sorted(node.die), timesKeeping(node.count, node.skipped, node.kept));
    case 'combine': {
      const [first, second] = [solved(node.first), solved(node.second)];
      const effort = Math.max(effortFor(first), effortFor(second));
      return [1, bytesOf(first.total * second.total), effort * first.values.length * second.values.length];
    }
    default:
      return undefined;
  }
}

/** An allowance of work that several rolls share. A step is about one operation on small numbers. */
export class Budget {
  #nesting = 0;

  constructor(private steps: number) {}

  /** As `exact`, but undefined once the allowance is spent. */
  exact<T>(roll: Roll<T>): Distribution<T> | undefined {
    const nesting = this.#nesting;
    try {
      return this.#solved(roll);
    } catch (error) {
      if (error instanceof OverBudget) return undefined;
      throw error;
    } finally {
      this.#nesting = nesting;
    }
  }

  readonly #solved: Solver = <T>(roll: Roll<T>) => {
    if (!roll.answer) {
      if (++this.#nesting > MAX_NESTING) throw new OverBudget();
      this.#pay(costOf(roll.node, this.#solved) ?? [1, 0, 10]);
      roll.answer = read(roll.node, this.#solved);
      this.#nesting--;
    }
    // Whatever asked for it goes through it once.
    const { values, total } = roll.answer;
    this.#pay([values.length, bytesOf(total), values.length * effortFor(roll.answer)]);
    return roll.answer as Distribution<T>;
  };

  #pay([results, bytesAWeight, sums]: Cost): void {
    this.steps -= sums * (2 + bytesAWeight / 64);
    if (!(this.steps >= 0) || results > MAX_RESULTS || results * bytesAWeight > MAX_BYTES)
      throw new OverBudget();
  }
}
