// How many steps a scene runs for.
import { IntList, product, type Policy } from '../../dice/solver/index.ts';
import type { SolvedScene } from '../../scene/play/solve.ts';
import { total, type StepFigures } from './figures.ts';

const MAX_LENGTH_SHOWN = 100;
/** States followed, over all the lengths. */
const MAX_WORK = 1_500_000;
const NEGLIGIBLE_TAIL = 1e-4;

export interface SceneLength {
  /** In steps played. Null where play can be endless. */
  readonly mean: number | null;
  /** The chance of ending after exactly 1, 2, 3… steps. */
  readonly distribution: readonly number[];
  /** The chance of running longer than that list. */
  readonly longer: number;
}

export const meanLength = (steps: readonly StepFigures[]): number | null =>
  steps[0]!.plays === null ? null : total(steps.map(({ plays }) => plays!));

/** The chance of being in each of some states. */
class Spread {
  readonly states = new IntList();
  readonly #chances: Float64Array;

  constructor(size: number) {
    this.#chances = new Float64Array(size);
  }

  add(state: number, chance: number): void {
    if (this.#chances[state] === 0) this.states.push(state);
    this.#chances[state]! += chance;
  }

  take(state: number): number {
    const chance = this.#chances[state]!;
    this.#chances[state] = 0;
    return chance;
  }
}

export function lengthOf(
  { graph, position }: SolvedScene,
  policy: Policy,
  steps: readonly StepFigures[],
): SceneLength {
  const { size } = graph;
  const isBeginning = new Uint8Array(size);
  for (let state = 0; state < size; state++) {
    position.states.load(state);
    isBeginning[state] = Number(position.place.isBeginning);
  }
  let [playing, next] = [new Spread(size), new Spread(size)];
  playing.add(0, 1);
  // The start is no step, so the first entry is for a scene that passes over all of them.
  const ended: number[] = [];
  let [work, longer] = [0, 1];
  while (ended.length <= MAX_LENGTH_SHOWN && work < MAX_WORK && longer > NEGLIGIBLE_TAIL) {
    let ending = 0;
    longer = 0;
    // One step may be several turns, so the list grows as it is gone through.
    for (let i = 0; i < playing.states.length; i++, work++) {
      const state = playing.states.items[i]!;
      const chance = playing.take(state);
      const { floats } = policy(state);
      for (let result = 0; result < floats.length; result++) {
        const onward = product(chance, floats[result]!);
        const target = graph.target(state, result);
        if (onward === 0) continue;
        if (target >= size) ending += onward;
        else (isBeginning[target] ? next : playing).add(target, onward);
        if (isBeginning[target]) longer += onward;
      }
    }
    ended.push(ending);
    playing.states.length = 0;
    [playing, next] = [next, playing];
  }
  return { mean: meanLength(steps), distribution: ended.slice(1), longer };
}
