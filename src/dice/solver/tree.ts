// All that can happen between one state and the next, as a small tree of chances and choices. Its leaves are results.
import type { Fraction } from '../fraction.ts';
import { FLOATS, product, type Arithmetic, type Vector, type Weight } from './arithmetic.ts';

export interface TreeNode {
  /** Earlier nodes by their number, and results as `~number`. */
  readonly next: readonly number[];
  /** The chance of each of those. Without them, it is a choice among them, best liked first. */
  readonly weights?: readonly Weight[] | undefined;
}

/** What each result is exactly worth. It settles the choices that floats cannot tell apart. */
export interface ExactWorths {
  readonly arithmetic: Arithmetic<Fraction>;
  readonly worthOf: (result: number) => Fraction;
}

/** Whether a float is so near the best that only rounding may part them. */
export const mayEqual = (worth: number, best: number): boolean => worth >= best * (1 - 1e-11);

/** One way to play a tree. */
export class Action {
  /** The chance of each result, and of coming to each node. */
  readonly floats: Vector<number>;
  readonly ofNodes: Vector<number>;
  #last: { readonly arithmetic: object; readonly chances: Vector<unknown> } | undefined;

  /** For each node that is a choice, `picks` has the index of what is chosen. With none at all, play stops here. */
  constructor(
    readonly tree: Tree,
    readonly picks: Uint16Array,
  ) {
    [this.floats, this.ofNodes] = this.#follow(FLOATS);
  }

  chances<T>(arithmetic: Arithmetic<T>): Vector<T> {
    if ((arithmetic as unknown) === FLOATS) return this.floats as Vector<T>;
    if (this.#last?.arithmetic !== arithmetic)
      this.#last = { arithmetic, chances: this.#follow(arithmetic)[0] };
    return this.#last.chances as Vector<T>;
  }

  #follow<T>({ zeros, plus, times, of, one, isZero }: Arithmetic<T>): [Vector<T>, Vector<T>] {
    const { nodes, resultCount } = this.tree;
    const [ofNodes, ofResults] = [zeros(nodes.length), zeros(resultCount)];
    const add = (to: number, chance: T): void => {
      if (to < 0) ofResults[~to] = plus(ofResults[~to]!, chance);
      else ofNodes[to] = plus(ofNodes[to]!, chance);
    };
    if (this.picks.length > 0) add(nodes.length - 1, one);
    for (let node = nodes.length - 1; node >= 0; node--) {
      const { next, weights } = nodes[node]!;
      const chance = ofNodes[node]!;
      if (isZero(chance)) continue;
      if (weights) next.forEach((to, i) => add(to, times(chance, of(weights[i]!))));
      else add(next[this.picks[node]!]!, chance);
    }
    return [ofResults, ofNodes];
  }
}

export class Tree {
  readonly hasChoice: boolean;
  /** Working space. The caller fills in the worth of each result, and those of the nodes follow them. */
  readonly worths: Float64Array;
  // The nodes again, flat, since a large scene goes through them millions of times. A choice's chances are −1.
  readonly #ends: number[] = [];
  readonly #places: number[] = [];
  readonly #chances: number[] = [];
  readonly #picks: Uint16Array;
  /** By a hash of their picks. Thousands of states share a few actions, so each is made once. */
  #actions: Map<number, Action[]> | undefined;
  #first: Action | undefined;
  #stopped: Action | undefined;

  /** Each node comes after those that it leads to, so the last is the root. */
  constructor(
    readonly nodes: readonly TreeNode[],
    readonly resultCount: number,
  ) {
    this.hasChoice = nodes.some(({ weights }) => !weights);
    this.worths = new Float64Array(resultCount + nodes.length);
    this.#picks = new Uint16Array(nodes.length);
    for (const { next, weights } of nodes) {
      next.forEach((to, i) => {
        this.#places.push(this.#placeOf(to));
        this.#chances.push(weights ? weights[i]!.float : -1);
      });
      this.#ends.push(this.#places.length);
    }
  }

  /** How many ways on its nodes have in all. */
  get size(): number {
    return this.#places.length;
  }

  /** The action that takes the first of every choice. */
  get first(): Action {
    return (this.#first ??= this.action(new Uint16Array(this.nodes.length)));
  }

  /** The action that leads nowhere. */
  get stopped(): Action {
    return (this.#stopped ??= new Action(this, new Uint16Array(0)));
  }

  #placeOf(to: number): number {
    return to < 0 ? ~to : this.resultCount + to;
  }

  /** Of a node or a result, as `bestWorth` left it. */
  worthOf(to: number): number {
    return this.worths[this.#placeOf(to)]!;
  }

  /** What it is worth when it is played as well as it can be. */
  bestWorth(): number {
    const { worths, resultCount } = this;
    const ends = this.#ends;
    const places = this.#places;
    const chances = this.#chances;
    let worth = 0;
    for (let node = 0, i = 0; node < ends.length; node++) {
      const end = ends[node]!;
      worth = 0;
      if (chances[i]! < 0) for (; i < end; i++) worth = Math.max(worth, worths[places[i]!]!);
      else for (; i < end; i++) worth += product(chances[i]!, worths[places[i]!]!);
      worths[resultCount + node] = worth;
    }
    return worth;
  }

  action(picks: Uint16Array): Action {
    let hash = 0;
    for (let node = 0; node < picks.length; node++) hash = (Math.imul(hash, 37) + picks[node]!) & 0x3fffffff;
    this.#actions ??= new Map();
    if (!this.#actions.has(hash)) this.#actions.set(hash, []);
    const alike = this.#actions.get(hash)!;
    for (const action of alike) {
      let same = 0;
      while (same < picks.length && action.picks[same] === picks[same]) same++;
      if (same === picks.length) return action;
    }
    alike.push(new Action(this, picks.slice()));
    return alike.at(-1)!;
  }

  /** At each choice, the first that floats cannot tell from the best. */
  bestAction(): Action {
    this.bestWorth();
    const { worths, resultCount } = this;
    const ends = this.#ends;
    const places = this.#places;
    for (let node = 0, first = 0; node < ends.length; first = ends[node++]!) {
      let pick = 0;
      if (this.#chances[first]! < 0)
        while (!mayEqual(worths[places[first + pick]!]!, worths[resultCount + node]!)) pick++;
      this.#picks[node] = pick;
    }
    return this.action(this.#picks);
  }

  /** Whether floats cannot tell which is best at some choice. */
  hasEquals(): boolean {
    return this.hasChoice && this.#equals(undefined).some(({ length }) => length > 1);
  }

  /** For each choice, the indexes of all that are as good as can be. */
  #equals(exact: ExactWorths | undefined): number[][] {
    this.bestWorth();
    // Exact worths may need this tree for another state, so the floats are all read first.
    const equals = this.nodes.map(({ next, weights }, node) =>
      weights ? [] : [...next.keys()].filter((i) => mayEqual(this.worthOf(next[i]!), this.worthOf(node))),
    );
    if (!exact) return equals;
    const { plus, times, zero } = exact.arithmetic;
    const known = new Map<number, Fraction>();
    const exactWorth = (to: number): Fraction => {
      if (to < 0) return exact.worthOf(~to);
      if (known.has(to)) return known.get(to)!;
      const { next, weights } = this.nodes[to]!;
      const worth = weights
        ? next.reduce((sum, one, i) => plus(sum, times(weights[i]!.exact, exactWorth(one))), zero)
        : exactWorth(next[equals[to]![0]!]!);
      known.set(to, worth);
      return worth;
    };
    equals.forEach((near, node) => {
      if (near.length < 2) return;
      const worths = near.map((i) => exactWorth(this.nodes[node]!.next[i]!));
      const best = worths.reduce((soFar, worth) => (worth.compare(soFar) > 0 ? worth : soFar));
      equals[node] = near.filter((_, i) => worths[i]!.compare(best) === 0);
    });
    return equals;
  }

  /** As `bestAction`, with close calls settled exactly. Among equals, it prefers what can have a result that `isWanted`. */
  preferredAction(exact: ExactWorths | undefined, isWanted?: (result: number) => boolean): Action {
    const equals = this.#equals(exact);
    const canBeWanted: boolean[] = [];
    const leadsThere = (to: number): boolean => (to < 0 ? isWanted?.(~to) === true : canBeWanted[to]!);
    const picks = Uint16Array.from(this.nodes, ({ next, weights }, node) => {
      const pick = equals[node]!.find((i) => leadsThere(next[i]!)) ?? equals[node]![0] ?? 0;
      canBeWanted.push(weights ? next.some(leadsThere) : leadsThere(next[pick]!));
      return pick;
    });
    return this.action(picks);
  }
}
