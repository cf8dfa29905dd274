// Solves a loop that is too tangled to eliminate, in floating point, by going round it again and again.
//
// After some rounds, all that is not yet accounted for is the chance of still being in the loop. That is followed too, and
// no figure can be off by more, so the rounds stop once it is below `MAX_ERROR`.
import { FLOATS, type Vector } from './arithmetic.ts';
import type { Graph, Loop, Policy } from './graph.ts';
import type { Action } from './tree.ts';

const MAX_ERROR = 1e-14;

export class Iteration {
  /** Those from which the loop can be left, in the graph's order, and their actions. */
  readonly #states: number[];
  readonly #actions: Action[];
  readonly #trapped: number[];
  readonly #workEachRound: number;

  constructor(
    private readonly graph: Graph,
    loop: Loop,
    policy: Policy,
    private readonly spend: (work: number) => void,
  ) {
    const all = [...graph.statesIn(loop)];
    const canLeave = graph.statesThatCanLeave(loop, policy);
    this.#states = all.filter((state) => canLeave.has(state));
    this.#trapped = all.filter((state) => !canLeave.has(state));
    this.#actions = this.#states.map(policy);
    this.#workEachRound = this.#actions.reduce((sum, { floats }) => sum + 4 + floats.length, 0);
    spend(100 * this.#workEachRound + graph.size);
  }

  /** As an elimination's. */
  findWorths(worths: Vector<number>): void {
    const { graph } = this;
    const staying = FLOATS.zeros(worths.length);
    for (const state of [...this.#states, ...this.#trapped]) worths[state] = 0;
    for (const state of this.#states) staying[state] = 1;
    for (let doubt = 1; doubt > MAX_ERROR;) {
      this.spend(2 * this.#workEachRound);
      doubt = 0;
      for (let i = 0; i < this.#states.length; i++) {
        const state = this.#states[i]!;
        worths[state] = graph.expected(FLOATS, worths, state, this.#actions[i]!);
        staying[state] = graph.expected(FLOATS, staying, state, this.#actions[i]!);
        doubt = Math.max(doubt, staying[state]);
      }
    }
  }

  /** As an elimination's. */
  findVisits(visits: Vector<number>): number {
    const total = (states: readonly number[]): number =>
      states.reduce((sum, state) => sum + visits[state]!, 0);
    const found = new Float64Array(this.#states.length);
    const enough = MAX_ERROR * total(this.#states);
    while (total(this.#states) > enough) {
      this.spend(this.#workEachRound);
      for (let i = found.length - 1; i >= 0; i--) {
        const state = this.#states[i]!;
        const arriving = visits[state]!;
        visits[state] = 0;
        found[i]! += arriving;
        this.graph.passOn(FLOATS, visits, state, this.#actions[i]!, arriving);
      }
    }
    this.#states.forEach((state, i) => (visits[state] = found[i]!));
    return total(this.#trapped);
  }
}
