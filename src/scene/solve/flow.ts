// Follows the chance of being in each state, from the start to the endings.
import type { Arithmetic } from './arithmetic.ts';
import { SolvedLoop, type Arrows } from './loop.ts';
import type { Strategy } from './strategy.ts';

export interface Flow<T> {
  /** How often each state is played, on average. It means nothing where play can be endless. */
  readonly visits: ReadonlyMap<number, T>;
  readonly endings: readonly T[];
  readonly endless: T;
  /** The chance of meeting a state at which the flow was told to stop. */
  readonly stopped: T;
}

export function flowOf<T>(
  arithmetic: Arithmetic<T>,
  strategy: Strategy,
  stopsAt: (place: number) => boolean = () => false,
): Flow<T> {
  const { components, componentOf } = strategy.graph;
  const { zero } = arithmetic;
  const [entering, visits] = [new Map([[0, arithmetic.one]]), new Map<number, T>()];
  const totals = [...strategy.rules.scene.endings.map(() => zero), zero];
  const STOPPED = ~(totals.length - 1);
  const arrowsOf = (place: number): Arrows<T> =>
    stopsAt(place) ? [[STOPPED, arithmetic.one]] : strategy.arrows(arithmetic, place);
  let endless = zero;

  for (let i = componentOf[0]!; i >= 0; i--) {
    const component = components[i]!;
    if (!component.some((place) => entering.has(place))) continue;
    let played: Iterable<[number, T]> = [[component[0]!, entering.get(component[0]!)!]];
    if (strategy.isLoop(component)) {
      const solved = new SolvedLoop(arithmetic, component, arrowsOf).visits(
        (place) => entering.get(place) ?? zero,
      );
      [played, endless] = [solved.visits, arithmetic.plus(endless, solved.endless)];
    }
    for (const [place, times] of played) {
      if (arithmetic.isZero(times)) continue;
      visits.set(place, times);
      for (const [target, chance] of arrowsOf(place)) {
        if (target < 0) totals[~target] = arithmetic.plus(totals[~target]!, arithmetic.times(times, chance));
        else if (componentOf[target] !== i)
          entering.set(
            target,
            arithmetic.plus(entering.get(target) ?? zero, arithmetic.times(times, chance)),
          );
      }
    }
  }
  return { visits, endings: totals.slice(0, -1), endless, stopped: totals.at(-1)! };
}
