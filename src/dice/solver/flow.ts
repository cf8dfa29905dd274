// What comes of playing a graph in one way: what each state is worth, and how often it is played.
import { Meter } from '../meter.ts';
import { FLOATS, TooBig, type Arithmetic, type Vector } from './arithmetic.ts';
import { Elimination } from './elimination.ts';
import type { Graph, Loop, Policy } from './graph.ts';
import { Iteration } from './iteration.ts';

/** Of paths rerouted or followed, in all the loops of a graph. */
const MAX_LOOP_WORK = { floats: 1_000_000_000, fractions: 20_000_000 };

type SolvedLoop<T> = Pick<Elimination<T>, 'findWorths' | 'findVisits'>;

const tooTangled = (): TooBig => new TooBig('It has a loop through too many states.');

/** Those that elimination has given up on. */
const tangled = new WeakSet<Loop>();

/** Solves one loop after another: by elimination, or where that is too much work, in floating point by iteration. */
export class LoopSolver<T> {
  readonly meter: Meter;
  readonly #isInFloats: boolean;
  #elimination: Elimination<T> | undefined;
  readonly #spend = (work: number): void => this.meter.spend(work);

  constructor(
    private readonly arithmetic: Arithmetic<T>,
    private readonly graph: Graph,
  ) {
    this.#isInFloats = (arithmetic as unknown) === FLOATS;
    this.meter = new Meter(MAX_LOOP_WORK[this.#isInFloats ? 'floats' : 'fractions'], tooTangled);
  }

  /** It holds until the next is asked for. */
  solved(loop: Loop, policy: Policy): SolvedLoop<T> {
    this.#elimination ??= new Elimination(this.arithmetic, this.graph);
    if (!tangled.has(loop) && this.#elimination.takeIn(loop, policy, this.#spend)) return this.#elimination;
    if (!this.#isInFloats) throw tooTangled();
    tangled.add(loop);
    return new Iteration(this.graph, loop, policy, this.#spend) as SolvedLoop<unknown> as SolvedLoop<T>;
  }
}

export interface Flow<T> {
  /** By state: how often it is played, on average. Where play is trapped, that counts only its first time round. */
  readonly visits: Vector<T>;
  readonly endings: readonly T[];
  readonly endless: T;
  /** About how many paths were followed to find it. */
  readonly work: number;
}

/** Follows the chance of being in each state, from one state to the endings. */
export function flowOf<T>(arithmetic: Arithmetic<T>, graph: Graph, policy: Policy, start = 0): Flow<T> {
  const { plus, isZero, zero, one } = arithmetic;
  const { order, size, endingCount } = graph;
  const loops = new LoopSolver(arithmetic, graph);
  const visits = arithmetic.zeros(size + endingCount);
  visits[start] = one;
  let endless = zero;
  let work = size;
  for (let place = size - 1; place >= 0; place--) {
    const state = order[place]!;
    if (isZero(visits[state]!)) continue;
    const loop = graph.loopOf(state);
    if (loop) endless = plus(endless, loops.solved(loop, policy).findVisits(visits));
    else graph.passOn(arithmetic, visits, state, policy(state), visits[state]!);
    work += loop ? 50 * (loop.to - loop.from) : 20;
    if (loop) place = loop.from;
  }
  const endings = Array.from({ length: endingCount }, (_, ending) => visits[size + ending]!);
  return { visits, endings, endless, work: work + loops.meter.spent };
}

/** A vector for the worths of a graph's states, with those of its endings filled in. */
export function endingWorths<T>(
  { zeros, one }: Arithmetic<T>,
  { size, endingCount }: Graph,
  isWin: (ending: number) => boolean,
): Vector<T> {
  const worths = zeros(size + endingCount);
  for (let ending = 0; ending < endingCount; ending++) if (isWin(ending)) worths[size + ending] = one;
  return worths;
}

/** Each state's chance of a winning ending, in floating point. */
export function worthsOf(graph: Graph, policy: Policy, isWin: (ending: number) => boolean): Float64Array {
  const worths = endingWorths(FLOATS, graph, isWin) as Float64Array;
  const loops = new LoopSolver(FLOATS, graph);
  for (let place = 0; place < graph.size; place++) {
    const state = graph.order[place]!;
    const loop = graph.loopOf(state);
    if (loop) loops.solved(loop, policy).findWorths(worths);
    else worths[state] = graph.expected(FLOATS, worths, state, policy(state));
    if (loop) place = loop.to - 1;
  }
  return worths;
}
