// Solves the states of one loop by removing them one at a time (the Grassmann–Taksar–Heyman way).
//
// Let state k lead to j with chance p(k,j). Coming back to k only delays leaving it, so with out(k) as the sum of all its
// other chances, whatever led to k with chance p(i,k) leads instead to each j with p(i,k) / out(k) · p(k,j). A state
// with out(k) = 0 can never be left: play that reaches it is endless.
import { TooBig, type Arithmetic } from './arithmetic.ts';
import type { Target } from './graph.ts';

const MAX_REROUTED = 5_000_000;

export type Arrows<T> = readonly (readonly [Target, T])[];

interface LoopState<T> {
  readonly place: number;
  /** To the states of the loop that are removed after it. */
  readonly onward: Map<LoopState<T>, T>;
  readonly sources: Set<LoopState<T>>;
  /** For each source, p(i,k) / out(k). */
  readonly shares: [LoopState<T>, T][];
  readonly exits: Arrows<T>;
  /** Its chance of leaving the loop or of meeting a state that can never be left, and the part that is the second. */
  leaving: T;
  doomed: T;
  out: T;
}

export class SolvedLoop<T> {
  readonly #states: LoopState<T>[];

  constructor(
    readonly arithmetic: Arithmetic<T>,
    places: readonly number[],
    arrowsOf: (place: number) => Arrows<T>,
  ) {
    const { zero } = arithmetic;
    const [inside, all] = [new Map(places.map((place, i) => [place, i])), places.map(arrowsOf)];
    const total = (chances: Iterable<T>): T =>
      [...chances].reduce((sum, chance) => arithmetic.plus(sum, chance), zero);
    const lead = (from: LoopState<T>, to: LoopState<T>, chance: T): void => {
      if (from === to) return;
      from.onward.set(to, arithmetic.plus(from.onward.get(to) ?? zero, chance));
      to.sources.add(from);
    };
    this.#states = places.map((place, i) => {
      const exits = all[i]!.filter(([target]) => !inside.has(target));
      return {
        place,
        onward: new Map(),
        sources: new Set(),
        shares: [],
        exits,
        leaving: total(exits.map(([, chance]) => chance)),
        doomed: zero,
        out: zero,
      };
    });
    this.#states.forEach((state, i) =>
      all[i]!.forEach(
        ([target, chance]) => inside.has(target) && lead(state, this.#states[inside.get(target)!]!, chance),
      ),
    );

    let rerouted = 0;
    for (const state of this.#states) {
      state.out = arithmetic.plus(state.leaving, total(state.onward.values()));
      if ((rerouted += state.sources.size * state.onward.size) > MAX_REROUTED)
        throw new TooBig('It has a loop through too many states.');
      for (const next of state.onward.keys()) next.sources.delete(state);
      for (const source of state.sources) {
        const chance = source.onward.get(state)!;
        source.onward.delete(state);
        if (arithmetic.isZero(state.out)) {
          source.leaving = arithmetic.plus(source.leaving, chance);
          source.doomed = arithmetic.plus(source.doomed, chance);
          continue;
        }
        const share = arithmetic.over(chance, state.out);
        state.shares.push([source, share]);
        source.leaving = arithmetic.plus(source.leaving, arithmetic.times(share, state.leaving));
        source.doomed = arithmetic.plus(source.doomed, arithmetic.times(share, state.doomed));
        for (const [next, onward] of state.onward) lead(source, next, arithmetic.times(share, onward));
      }
    }
  }

  /** What each state is worth, from what the targets outside the loop are. Endless play is worth nothing. */
  values(outside: (target: Target) => T): Map<number, T> {
    const { arithmetic } = this;
    const weighed = <K>(arrows: Iterable<readonly [K, T]>, worth: (key: K) => T, start: T): T =>
      [...arrows].reduce(
        (sum, [key, chance]) => arithmetic.plus(sum, arithmetic.times(chance, worth(key))),
        start,
      );
    const gains = new Map(
      this.#states.map((state) => [state, weighed(state.exits, outside, arithmetic.zero)]),
    );
    for (const state of this.#states)
      for (const [source, share] of state.shares)
        gains.set(source, arithmetic.plus(gains.get(source)!, arithmetic.times(share, gains.get(state)!)));
    const values = new Map<number, T>();
    for (const state of this.#states.toReversed()) {
      const gain = weighed(state.onward, ({ place }) => values.get(place)!, gains.get(state)!);
      values.set(
        state.place,
        arithmetic.isZero(state.out) ? arithmetic.zero : arithmetic.over(gain, state.out),
      );
    }
    return values;
  }

  /** How often each state is played, from the chance of entering the loop there; and the chance of never leaving. */
  visits(entering: (place: number) => T): { visits: Map<number, T>; endless: T } {
    const { arithmetic } = this;
    const arriving = new Map(this.#states.map((state) => [state, entering(state.place)]));
    let endless = arithmetic.zero;
    for (const state of this.#states) {
      const isTrap = arithmetic.isZero(state.out);
      const own = isTrap ? arithmetic.zero : arithmetic.over(arriving.get(state)!, state.out);
      endless = arithmetic.plus(endless, isTrap ? arriving.get(state)! : arithmetic.times(own, state.doomed));
      arriving.set(state, own);
      for (const [next, chance] of state.onward)
        arriving.set(next, arithmetic.plus(arriving.get(next)!, arithmetic.times(own, chance)));
    }
    const visits = new Map<number, T>();
    for (const state of this.#states.toReversed())
      visits.set(
        state.place,
        state.shares.reduce<T>(
          (sum, [source, share]) => arithmetic.plus(sum, arithmetic.times(visits.get(source.place)!, share)),
          arriving.get(state)!,
        ),
      );
    return { visits, endless };
  }
}
