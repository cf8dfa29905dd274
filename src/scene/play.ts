// Plays a scene by throwing its dice. The solver only tells the players when to spend, and where play can never end.
import { Generator } from '../dice/index.ts';
import { destinationsOf, type PlannedScene } from './planned.ts';
import { TooBig } from './solve/arithmetic.ts';
import { strategyFor } from './solve/solve.ts';
import type { Strategy } from './solve/strategy.ts';
import { HEADER, StateTable } from './state-table.ts';

/** A trial that has made this many rolls is cut short, and counted as such. */
export const MAX_ROLLS = 10_000;
/** Of the table of states, four bytes each. */
const MAX_ENTRIES = 1 << 21;

/** Undefined where the scene is too big even for floating point. */
export function strategyIfAny(scene: PlannedScene): Strategy | undefined {
  try {
    return strategyFor(scene);
  } catch (error) {
    if (error instanceof TooBig) return undefined;
    throw error;
  }
}

const canGoBack = (scene: PlannedScene): boolean =>
  scene.steps.some(({ effects }, step) =>
    effects.some((effect) => destinationsOf(scene, effect).some((to) => to >= 0 && to <= step)),
  );

/** Counts each ending, then endless play, then the trials that were cut. With no strategy, `best` plays as `always`. */
export function scenePlayer(
  scene: PlannedScene,
  maxEntries = MAX_ENTRIES,
): (trials: number, seed: number, chunk: number) => number[] {
  const rows = new StateTable(
    scene,
    scene.spend === 'best' || canGoBack(scene) ? strategyIfAny(scene) : undefined,
    maxEntries,
  );
  const [generator, { entries, throwers }, cut] = [new Generator(), rows, scene.endings.length + 1];
  return (trials, seed, chunk) => {
    const counts = new Int32Array(cut + 1);
    generator.seed(seed, chunk);
    for (let trial = 0; trial < trials; trial++) {
      let row = rows.start();
      for (let rolls = 0; row > 0 && rolls < MAX_ROLLS; rolls++) {
        const result = throwers.result(entries[row]!, generator);
        row = entries[row + HEADER + result] || rows.after(row, result);
      }
      counts[row > 0 ? cut : ~row]!++;
    }
    return Array.from(counts);
  };
}
