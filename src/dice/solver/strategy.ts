// The best action in every state, and what each state is then worth: its chance of a winning ending.
//
// Worths are found in floating point. Given fractions, a strategy uses them only where two actions are too close to call.
import { Fraction } from '../fraction.ts';
import { FLOATS, limitedFractions, TooBig, type Arithmetic, type Vector } from './arithmetic.ts';
import { improveExactly, type ExactWork } from './exact-loop.ts';
import { endingWorths, LoopSolver } from './flow.ts';
import type { Graph, Loop, Policy } from './graph.ts';
import { statesThatCanEnd, WAY_OUT } from './reach.ts';
import { mayEqual, type Action, type ExactWorths } from './tree.ts';

export interface Strategy {
  /** By state, and then by ending. */
  readonly worths: Float64Array;
  /** It takes the first among equals, unless play would then never leave a loop. */
  readonly policy: Policy;
}

/** As a share of a worth: more than rounding could make, and less than any one roll would. */
const FAINT_RISE = { least: 1e-14, most: 1e-7 };
/** For the loops that floats may misjudge. */
const MAX_EXACT_WORK = 300_000;

type Actions = (Action | undefined)[];

/** Going round a loop looks as good as the best way out of it, so states that would never leave take that way. */
function chooseInLoop(
  graph: Graph,
  loop: Loop,
  actions: Actions,
  best: (state: number, isWanted?: (result: number) => boolean) => Action,
): void {
  let stuck = new Set(graph.statesIn(loop));
  for (const state of stuck) actions[state] = best(state);
  const targetsOf = (state: number, action = actions[state]!): number[] =>
    graph.targetsOf(state, action).map((target) => (stuck.has(target) ? target : WAY_OUT));
  for (let hasChanged = true; hasChanged;) {
    const canLeave = statesThatCanEnd([...stuck], targetsOf);
    stuck = new Set([...stuck].filter((state) => !canLeave.has(state)));
    hasChanged = false;
    for (const state of stuck) {
      const leaving = best(state, (result) => !stuck.has(graph.target(state, result)));
      if (!targetsOf(state, leaving).includes(WAY_OUT)) continue;
      actions[state] = leaving;
      hasChanged = true;
    }
  }
}

/** In floating point. */
export class BestPlay implements Strategy {
  readonly worths: Float64Array;
  /** About how many paths were followed in its loops. */
  readonly loopWork: number;
  /** In a loop that is not yet settled, they are those that its worths were worked out from. */
  readonly #actions: Actions;
  readonly #unsettled = new Set<Loop>();
  readonly #loops: LoopSolver<number>;
  readonly #chosen: Policy = (state) => this.#actions[state]!;
  readonly #before: number[] = [];
  /** Null once it is used up. */
  #exactWork: ExactWork | null | undefined;

  constructor(
    readonly graph: Graph,
    readonly isWin: (ending: number) => boolean,
  ) {
    const worths = (this.worths = endingWorths(FLOATS, graph, isWin) as Float64Array);
    this.#actions = Array<Action | undefined>(graph.size);
    this.#loops = new LoopSolver(FLOATS, graph);
    for (let place = 0; place < graph.size; place++) {
      const state = graph.order[place]!;
      const loop = graph.loopOf(state);
      if (loop) this.#improve(loop);
      else worths[state] = graph.weighed(state, worths).bestWorth();
      if (loop) place = loop.to - 1;
    }
    this.loopWork = this.#loops.meter.spent;
  }

  readonly policy: Policy = (state) => {
    const loop = this.graph.loopOf(state);
    if (loop && this.#unsettled.delete(loop)) this.#settle(loop);
    return (this.#actions[state] ??= this.#best(state));
  };

  #best(state: number, isWanted?: (result: number) => boolean): Action {
    const tree = this.graph.trees[state]!;
    if (!tree.hasChoice) return tree.first;
    this.graph.weighed(state, this.worths);
    return isWanted ? tree.preferredAction(undefined, isWanted) : tree.bestAction();
  }

  /** Policy iteration: works out what a loop's actions are worth, and replaces those that can be bettered, until none can. */
  #improve(loop: Loop): void {
    const { graph, worths } = this;
    const actions = this.#actions;
    const before = this.#before;
    for (let round = 0; ; round++) {
      let hasChanged = false;
      let isFirstAmongEquals = true;
      for (let place = loop.from; place < loop.to; place++) {
        const state = graph.order[place]!;
        const rival = this.#best(state);
        if (rival !== actions[state]) {
          const worth = graph.expected(FLOATS, worths, state, rival);
          const isBetter = round === 0 || !mayEqual(worths[state]!, worth);
          if (isBetter) actions[state] = rival;
          if (isBetter) worths[state] = worth;
          hasChanged ||= isBetter;
          isFirstAmongEquals = false;
        }
        before[place - loop.from] = worths[state]!;
      }
      if (!hasChanged) {
        if (this.#mayHideGain(loop)) this.#improveInFractions(loop);
        // Where nothing can be won, the first choice may well be to go round for ever.
        if (!isFirstAmongEquals || worths[graph.order[loop.from]!] === 0) this.#unsettled.add(loop);
        return;
      }
      this.#loops.solved(loop, this.#chosen).findWorths(worths);
      // A worth never falls, so rounding cannot make equal actions take turns for ever.
      for (let place = loop.from; place < loop.to; place++) {
        const state = graph.order[place]!;
        worths[state] = Math.max(worths[state]!, before[place - loop.from]!);
      }
    }
  }

  /**
   * A gain too small for floats to show can add up round a loop, as where ten successes in a row win and trying costs
   * nothing. Worths then rise by ever smaller steps along the way to it, and some choice seems to be among equals.
   */
  #mayHideGain({ from, to }: Loop): boolean {
    const { graph, worths } = this;
    const { order, offsets, targets } = graph;
    let hasFaintRise = false;
    for (let place = from; place < to && !hasFaintRise; place++) {
      const state = order[place]!;
      const worth = worths[state]!;
      if (worth > 1 - FAINT_RISE.most) continue;
      for (let i = offsets[state]!; i < offsets[state + 1]!; i++) {
        const rise = worths[targets[i]!]! - worth;
        hasFaintRise ||= rise > FAINT_RISE.least * worth && rise < FAINT_RISE.most * worth;
      }
    }
    return (
      hasFaintRise && graph.statesIn({ from, to }).some((state) => graph.weighed(state, worths).hasEquals())
    );
  }

  /** The worths outside the loop are taken as floats have them. Once the work for this runs out, what floats found stands. */
  #improveInFractions(loop: Loop): void {
    const { graph, worths: floats } = this;
    if (this.#exactWork === null) return;
    if (!this.#exactWork) {
      const fractions = limitedFractions(MAX_EXACT_WORK);
      const worths = fractions.zeros(floats.length);
      const fillIn = (state: number): void =>
        void (worths[state] = Fraction.nearChance(Math.min(1, floats[state]!)));
      this.#exactWork = { graph, fractions, loops: new LoopSolver(fractions, graph), floats, worths, fillIn };
    }
    const actions = new Map([...graph.statesIn(loop)].map((state) => [state, this.#actions[state]!]));
    try {
      improveExactly(this.#exactWork, loop, actions);
    } catch (error) {
      if (!(error instanceof TooBig)) throw error;
      this.#exactWork = null;
    }
    for (const [state, action] of actions) this.#actions[state] = action;
    this.#loops.solved(loop, this.#chosen).findWorths(floats);
    this.#unsettled.add(loop);
  }

  /** A loss too small for floats to show can add up round a loop, so their choice among equals is put to the test. */
  #settle(loop: Loop): void {
    const { graph, worths } = this;
    const states = [...graph.statesIn(loop)];
    const proven = states.map(this.#chosen);
    chooseInLoop(graph, loop, this.#actions, (state, isWanted) => this.#best(state, isWanted));
    if (states.every((state, i) => this.#actions[state] === proven[i])) return;
    const provenWorths = states.map((state) => worths[state]!);
    this.#loops.solved(loop, this.#chosen).findWorths(worths);
    const isAsGood = states.every((state, i) => mayEqual(worths[state]!, provenWorths[i]!));
    states.forEach((state, i) => {
      worths[state] = provenWorths[i]!;
      if (!isAsGood) this.#actions[state] = proven[i];
    });
  }
}

/** An exact worth asks for those that it rests on. Any deeper than this, the call stack might overflow. */
const MAX_DEPTH = 100;

/** The best play, with the choices that floats cannot tell apart settled exactly. */
export class ExactPlay implements Strategy {
  readonly worths: Float64Array;
  readonly #graph: Graph;
  readonly #actions: Actions;
  readonly #exactWorths: Vector<Fraction>;
  readonly #isKnown: Uint8Array;
  readonly #loops: LoopSolver<Fraction>;
  #depth = 0;

  constructor(
    private readonly inFloats: BestPlay,
    private readonly fractions: Arithmetic<Fraction>,
  ) {
    const { graph, isWin } = inFloats;
    this.worths = inFloats.worths;
    this.#graph = graph;
    this.#actions = Array<Action | undefined>(graph.size);
    this.#exactWorths = endingWorths(fractions, graph, isWin);
    this.#isKnown = new Uint8Array(graph.places.length).fill(1, graph.size);
    this.#loops = new LoopSolver(fractions, graph);
  }

  readonly policy: Policy = (state) => {
    if (this.#actions[state]) return this.#actions[state];
    const loop = this.#graph.loopOf(state);
    if (!loop) return (this.#actions[state] = this.#best(state));
    chooseInLoop(this.#graph, loop, this.#actions, (member, isWanted) => this.#best(member, isWanted));
    return this.#actions[state]!;
  };

  #best(state: number, isWanted?: (result: number) => boolean): Action {
    const graph = this.#graph;
    const tree = graph.trees[state]!;
    if (!tree.hasChoice) return tree.first;
    const exact: ExactWorths = {
      arithmetic: this.fractions,
      worthOf: (result) => this.#exactWorth(graph.target(state, result)),
    };
    return graph.weighed(state, this.worths).preferredAction(exact, isWanted);
  }

  #worthOf(state: number, action: Action): Fraction {
    for (const target of this.#graph.targetsOf(state, action)) this.#exactWorth(target);
    return this.#graph.expected(this.fractions, this.#exactWorths, state, action);
  }

  #improve(loop: Loop): void {
    const { graph, policy, worths: floats } = this.inFloats;
    const work = {
      graph,
      fractions: this.fractions,
      loops: this.#loops,
      floats,
      worths: this.#exactWorths,
      fillIn: (state: number) => void this.#exactWorth(state),
    };
    const states = [...graph.statesIn(loop)];
    improveExactly(work, loop, new Map(states.map((state) => [state, policy(state)])));
    for (const state of states) this.#isKnown[state] = 1;
  }

  #exactWorth(state: number): Fraction {
    if (this.#isKnown[state]) return this.#exactWorths[state]!;
    const graph = this.#graph;
    const loop = graph.loopOf(state);
    this.#depth++;
    // Taken in order, no state has to ask for another.
    if (this.#depth === MAX_DEPTH)
      for (const earlier of graph.order.subarray(0, loop?.from ?? graph.places[state]))
        this.#exactWorth(earlier);
    if (loop) this.#improve(loop);
    else this.#exactWorths[state] = this.#worthOf(state, this.policy(state));
    this.#isKnown[state] = 1;
    this.#depth--;
    return this.#exactWorths[state]!;
  }
}
