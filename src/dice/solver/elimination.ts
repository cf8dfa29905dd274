// Solves the states of one loop by removing them one at a time (the Grassmann–Taksar–Heyman way).
//
// Let state k lead to j with chance p(k,j). Coming back to k only delays leaving it, so with out(k) as the sum of all its
// other chances, whatever led to k with chance p(i,k) leads instead to each j with p(i,k) / out(k) · p(k,j). A state
// with out(k) = 0 is a trap, which can never be left. It is removed as if it left the loop, for nowhere.
import type { Arithmetic, Vector } from './arithmetic.ts';
import type { Graph, Loop, Policy } from './graph.ts';
import { IntList } from './int-list.ts';
import type { Action } from './tree.ts';

/** Past this many paths rerouted for each state, or this many chances kept, elimination gives up. */
const MAX_REROUTED_EACH = 25_000;
const MAX_KEPT = 8_000_000;

/** For each state of a loop in turn: some other states, each with a weight. */
class Rows<T> {
  readonly #states = new IntList();
  readonly #starts = new IntList();
  #weights: Vector<T>;

  constructor(private readonly arithmetic: Arithmetic<T>) {
    this.#weights = arithmetic.zeros(64);
  }

  get states(): Int32Array {
    return this.#states.items;
  }

  get size(): number {
    return this.#states.length;
  }

  startOf(row: number): number {
    return this.#starts.items[row]!;
  }

  clear(): void {
    this.#states.length = this.#starts.length = 0;
    this.endRow();
  }

  add(state: number, weight: T): void {
    const { size } = this;
    if (size === this.#weights.length) {
      const larger = this.arithmetic.zeros(2 * size);
      for (let i = 0; i < size; i++) larger[i] = this.#weights[i]!;
      this.#weights = larger;
    }
    this.#weights[size] = weight;
    this.#states.push(state);
  }

  endRow(): void {
    this.#starts.push(this.size);
  }

  dot(row: number, vector: Vector<T>): T {
    const from = this.startOf(row);
    return this.arithmetic.dot(vector, this.states, from, this.startOf(row + 1), this.#weights, from);
  }

  spread(row: number, vector: Vector<T>, amount: T): void {
    const from = this.startOf(row);
    this.arithmetic.spread(vector, this.states, from, this.startOf(row + 1), this.#weights, from, amount);
  }
}

/** It holds one loop at a time. A scene may have a hundred thousand small ones, so its arrays are used again. */
export class Elimination<T> {
  #loop: Loop = { from: 0, to: 0 };
  readonly #actions: Action[] = [];
  /** To the states that are removed before each, p(i,k) / out(k); and to those that are removed after it, p(i,j). */
  readonly #shares: Rows<T>;
  readonly #onward: Rows<T>;
  /** By state. Its chance of leaving the loop is also by way of the states that were removed before it. */
  readonly #leaving: Vector<T>;
  readonly #out: Vector<T>;
  readonly #traps: number[] = [];
  /** By state. It is all zeros between uses. */
  readonly #spare: Vector<T>;
  /** The states that the row in hand leads to, and for each state whether it is among them. */
  readonly #touched = new IntList();
  readonly #isTouched: Uint8Array;

  constructor(
    private readonly arithmetic: Arithmetic<T>,
    private readonly graph: Graph,
  ) {
    const { length } = graph.places;
    this.#shares = new Rows(arithmetic);
    this.#onward = new Rows(arithmetic);
    this.#leaving = arithmetic.zeros(length);
    this.#out = arithmetic.zeros(length);
    this.#spare = arithmetic.zeros(length);
    this.#isTouched = new Uint8Array(length);
  }

  /** False where it gave up. `spend` is told of the paths that were rerouted. */
  takeIn(loop: Loop, policy: Policy, spend: (work: number) => void): boolean {
    this.#loop = loop;
    this.#traps.length = 0;
    this.#shares.clear();
    this.#onward.clear();
    let work = 0;
    for (let row = 0; row < loop.to - loop.from; row++) {
      const state = this.graph.order[loop.from + row]!;
      const rerouted = this.#remove(state, (this.#actions[row] = policy(state)));
      spend(rerouted);
      work += rerouted;
      if (work > MAX_REROUTED_EACH * (row + 100) || this.#shares.size + this.#onward.size > MAX_KEPT)
        return false;
    }
    return true;
  }

  #touch(states: Int32Array, from: number, to: number): void {
    const isTouched = this.#isTouched;
    for (let i = from; i < to; i++) {
      const state = states[i]!;
      if (isTouched[state] === 1) continue;
      isTouched[state] = 1;
      this.#touched.push(state);
    }
  }

  /** Returns the work that it took. */
  #remove(state: number, action: Action): number {
    const { arithmetic, graph } = this;
    const { plus, times, over, isZero, zero, one } = arithmetic;
    const { order, places, offsets, targets } = graph;
    const { from, to } = this.#loop;
    const chances = this.#spare;
    const touched = this.#touched;
    const onward = this.#onward;
    const place = places[state]!;

    touched.length = 0;
    graph.passOn(arithmetic, chances, state, action, one);
    this.#touch(targets, offsets[state]!, offsets[state + 1]!);
    let leaving = zero;
    let first = place;
    for (let i = 0; i < touched.length; i++) {
      const target = touched.items[i]!;
      if (places[target]! < from || places[target]! >= to) leaving = plus(leaving, chances[target]!);
      else first = Math.min(first, places[target]!);
    }

    let work = touched.length + place - first;
    for (let row = first - from; row < place - from; row++) {
      const removed = order[from + row]!;
      if (this.#isTouched[removed] === 0 || isZero(chances[removed]!)) continue;
      const share = over(chances[removed]!, this.#out[removed]!);
      this.#shares.add(removed, share);
      leaving = plus(leaving, times(share, this.#leaving[removed]!));
      onward.spread(row, chances, share);
      this.#touch(onward.states, onward.startOf(row), onward.startOf(row + 1));
      work += onward.startOf(row + 1) - onward.startOf(row);
    }

    let out = leaving;
    for (let i = 0; i < touched.length; i++) {
      const target = touched.items[i]!;
      if (places[target]! > place && places[target]! < to && !isZero(chances[target]!)) {
        onward.add(target, chances[target]!);
        out = plus(out, chances[target]!);
      }
      chances[target] = zero;
      this.#isTouched[target] = 0;
    }
    this.#shares.endRow();
    onward.endRow();
    if (isZero(out)) this.#traps.push(state);
    this.#leaving[state] = isZero(out) ? one : leaving;
    this.#out[state] = isZero(out) ? one : out;
    return work;
  }

  /** Fills in what each state of the loop is worth, from what its targets outside it are. Endless play is worth nothing. */
  findWorths(worths: Vector<T>): void {
    const { arithmetic, graph } = this;
    const { plus, over, zero } = arithmetic;
    const { from, to } = this.#loop;
    const onLeaving = this.#spare;
    for (let place = from; place < to; place++) worths[graph.order[place]!] = zero;
    for (let row = 0; row < to - from; row++) {
      const state = graph.order[from + row]!;
      const direct = graph.expected(arithmetic, worths, state, this.#actions[row]!);
      onLeaving[state] = plus(direct, this.#shares.dot(row, onLeaving));
    }
    for (let row = to - from - 1; row >= 0; row--) {
      const state = graph.order[from + row]!;
      worths[state] = over(plus(onLeaving[state]!, this.#onward.dot(row, worths)), this.#out[state]!);
      onLeaving[state] = zero;
    }
  }

  /**
   * Turns the chance of entering the loop at each state into how often that state is played, and passes on what leaves.
   * Returns the chance of never leaving.
   */
  findVisits(visits: Vector<T>): T {
    const { arithmetic, graph } = this;
    const { plus, over, zero } = arithmetic;
    const { from, to } = this.#loop;
    const found = this.#spare;
    for (let row = 0; row < to - from; row++) {
      const state = graph.order[from + row]!;
      visits[state] = over(visits[state]!, this.#out[state]!);
      this.#onward.spread(row, visits, visits[state]);
    }
    for (let row = to - from - 1; row >= 0; row--) {
      const state = graph.order[from + row]!;
      found[state] = visits[state]!;
      this.#shares.spread(row, visits, found[state]);
    }
    for (let row = 0; row < to - from; row++) {
      const state = graph.order[from + row]!;
      graph.passOn(arithmetic, visits, state, this.#actions[row]!, found[state]!);
    }
    let endless = zero;
    for (const trap of this.#traps) endless = plus(endless, found[trap]!);
    for (let place = from; place < to; place++) {
      const state = graph.order[place]!;
      visits[state] = found[state]!;
      found[state] = zero;
    }
    return endless;
  }
}
