// Plays a scene that is too big to solve, at once and on this thread, and keeps count of all that happens in it.
import { chunkSize, type ChunkRunner } from '../../analysis/chunks.ts';
import type { PlannedScene } from '../../scene/plan/planned.ts';
import { playerOfRules } from '../../scene/play/player.ts';
import { simulateScene, type SceneSimulation } from '../../scene/play/simulate.ts';
import { SceneTally } from '../../scene/play/tally.ts';
import { figuresOf, trialsReading, type SceneFigures } from './figures.ts';

/** Nobody asked for this simulation, so it has to be quick. */
const UNASKED = { turns: 1_200_000, leastTrials: 200, mostTrials: 200_000 };
const FIRST_TRIALS = 20;

/** A few trials show how long one is. */
export function unaskedTrials(scene: PlannedScene): number {
  const tally = new SceneTally(scene);
  playerOfRules(scene, tally)(FIRST_TRIALS, 0, 0);
  const affordable = Number(((UNASKED.turns * FIRST_TRIALS) / tally.turns).toPrecision(1));
  return Math.min(UNASKED.mostTrials, Math.max(UNASKED.leastTrials, affordable));
}

export interface SceneSample extends SceneFigures {
  readonly simulation: SceneSimulation;
}

export async function sampleOf(scene: PlannedScene, seed: number): Promise<SceneSample> {
  const tally = new SceneTally(scene);
  const play = playerOfRules(scene, tally);
  const runner: ChunkRunner = {
    workers: 1,
    run: async (_worker, { trials, first, chunks }) =>
      Array.from(
        { length: chunks },
        (_, i) => new Map(play(chunkSize(trials, first + i), seed, first + i).entries()),
      ),
  };
  const simulation = await simulateScene(runner, scene, { trials: unaskedTrials(scene), seed }, true);
  return { simulation, ...figuresOf(scene, tally, trialsReading(simulation.trials, simulation.cut)) };
}
