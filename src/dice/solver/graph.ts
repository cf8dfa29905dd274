// Numbered states and where each can lead, in an order in which they can be solved.
import type { Arithmetic, Vector } from './arithmetic.ts';
import { IntList } from './int-list.ts';
import { statesThatCanEnd, WAY_OUT } from './reach.ts';
import type { Action, Tree } from './tree.ts';

/** A state's number from 0, or an ending's as `~number`. */
export type Target = number;

/** States that can all be reached from each other, as a stretch of a graph's `order`. */
export interface Loop {
  readonly from: number;
  readonly to: number;
}

/** What is done in each state. */
export type Policy = (state: number) => Action;

/** Once it is built, its endings are numbered on from its states, so that one vector has an entry for each of both. */
export class Graph<T extends Tree = Tree> {
  /** The number of states. */
  readonly size: number;
  readonly endingCount: number;
  readonly trees: T[] = [];
  /** Where each result of each state leads, end to end, and where each state's results begin. */
  readonly targets: Int32Array;
  readonly offsets: Int32Array;
  /** Each state after all those that it leads to, but for those of its own loop. */
  readonly order: Int32Array;
  /** Each state's place in that order. Endings have −1. */
  readonly places: Int32Array;
  readonly #loops: (Loop | undefined)[] = [undefined];
  readonly #loopNumbers: Int32Array;

  /** `expand` lists a target for each of a state's results, and numbers new states in the order that it meets them. */
  constructor(startCount: number, leastEndings: number, expand: (state: number, targets: IntList) => T) {
    const [targets, offsets] = [new IntList(), new IntList()];
    let [size, endings] = [startCount, leastEndings];
    offsets.push(0);
    for (let state = 0; state < size; state++) {
      this.trees.push(expand(state, targets));
      for (let i = offsets.items[state]!; i < targets.length; i++) {
        const target = targets.items[i]!;
        if (target >= size) size = target + 1;
        else if (-target > endings) endings = -target;
      }
      offsets.push(targets.length);
    }
    this.size = size;
    this.endingCount = endings;
    this.offsets = offsets.items;
    this.targets = targets.items.subarray(0, targets.length);
    for (let i = 0; i < targets.length; i++)
      if (this.targets[i]! < 0) this.targets[i] = size + ~this.targets[i]!;
    this.order = new Int32Array(size);
    this.places = new Int32Array(size + endings).fill(-1);
    this.#loopNumbers = new Int32Array(size + endings);
    this.#findLoops();
  }

  target(state: number, result: number): number {
    return this.targets[this.offsets[state]! + result]!;
  }

  /** Undefined where play can never come back to this state. */
  loopOf(state: number): Loop | undefined {
    return this.#loops[this.#loopNumbers[state]!];
  }

  statesIn({ from, to }: Loop): Int32Array {
    return this.order.subarray(from, to);
  }

  /** Those that an action can really lead to. */
  targetsOf(state: number, { floats }: Action): number[] {
    const found = [];
    for (let result = 0; result < floats.length; result++)
      if (floats[result]! > 0) found.push(this.target(state, result));
    return found;
  }

  /** Those of a loop from which play can ever leave it. */
  statesThatCanLeave(loop: Loop, policy: Policy): Set<number> {
    return statesThatCanEnd([...this.statesIn(loop)], (state) =>
      this.targetsOf(state, policy(state)).map((target) => (this.loopOf(target) === loop ? target : WAY_OUT)),
    );
  }

  /** The mean of a vector's entries for where an action leads. */
  expected<N>(arithmetic: Arithmetic<N>, vector: Vector<N>, state: number, action: Action): N {
    const { targets, offsets } = this;
    return arithmetic.dot(
      vector,
      targets,
      offsets[state]!,
      offsets[state + 1]!,
      action.chances(arithmetic),
      0,
    );
  }

  /** Shares an amount among a vector's entries for where an action leads. */
  passOn<N>(arithmetic: Arithmetic<N>, vector: Vector<N>, state: number, action: Action, amount: N): void {
    const { targets, offsets } = this;
    const chances = action.chances(arithmetic);
    arithmetic.spread(vector, targets, offsets[state]!, offsets[state + 1]!, chances, 0, amount);
  }

  /** A state's tree, with the worth of each of its results filled in. */
  weighed(state: number, worths: Float64Array): T {
    const tree = this.trees[state]!;
    const first = this.offsets[state]!;
    for (let result = 0; result < tree.resultCount; result++)
      tree.worths[result] = worths[this.targets[first + result]!]!;
    return tree;
  }

  /** Tarjan's algorithm, without recursion, which a long chain of states would overflow. */
  #findLoops(): void {
    const { size, targets, offsets, order, places } = this;
    const FINISHED = size + 1;
    // The earliest state that each is known to reach, by when it was met. That counts from 1, and 0 is not yet met.
    const earliest = new Int32Array(places.length).fill(FINISHED, size);
    const open = new Int32Array(size);
    // For each state on the path: its index among the open states, and its next target.
    const [path, arrows] = [new Int32Array(size), new Int32Array(size)];
    let [depth, openCount, placed] = [0, 0, 0];
    const meet = (state: number): void => {
      path[depth] = openCount;
      arrows[depth++] = offsets[state]!;
      open[openCount++] = state;
      earliest[state] = openCount;
    };
    for (let root = 0; root < size; root++) {
      if (earliest[root] === 0) meet(root);
      while (depth > 0) {
        const index = path[depth - 1]!;
        const state = open[index]!;
        const end = offsets[state + 1]!;
        let arrow = arrows[depth - 1]!;
        for (let reached; arrow < end && (reached = earliest[targets[arrow]!]!) !== 0; arrow++)
          if (reached < earliest[state]!) earliest[state] = reached;
        if (arrow < end) {
          arrows[depth - 1] = arrow;
          meet(targets[arrow]!);
          continue;
        }
        depth--;
        if (earliest[state] !== index + 1) continue;
        const from = placed;
        while (openCount > index) order[placed++] = open[--openCount]!;
        let isLoop = placed - from > 1;
        for (let i = offsets[state]!; i < end; i++) isLoop ||= targets[i] === state;
        if (isLoop) this.#loops.push({ from, to: placed });
        // States that were numbered together lie near each other, so in that order a loop is the least work to solve.
        if (placed - from > 8) order.subarray(from, placed).sort().reverse();
        for (let place = from; place < placed; place++) {
          const member = order[place]!;
          earliest[member] = FINISHED;
          places[member] = place;
          if (isLoop) this.#loopNumbers[member] = this.#loops.length - 1;
        }
      }
    }
  }
}
