// The library's calls for a scene.
import type { Odds } from '../../analysis/odds.ts';
import { InputError, quoted } from '../../base/index.ts';
import { TooBig } from '../../dice/solver/index.ts';
import type { Input } from '../../method/index.ts';
import type { Scene } from '../../scene/definition.ts';
import type { PlannedScene } from '../../scene/plan/planned.ts';
import { solvedScene, solveExactly } from '../../scene/play/solve.ts';
import { readCall } from '../declare/request.ts';
import { fairnessFor, plannedFor, withFairness, type FairSolution } from './answer.ts';
import { scene as question, type SceneOptions } from './question.ts';
import { sceneOdds, solutionOf, type SceneSolution } from './solution.ts';

/** The library simulates only when it is asked to. */
function orPointToSimulate<T>(solve: () => T): T {
  try {
    return solve();
  } catch (error) {
    throw error instanceof TooBig
      ? new TooBig(`This scene is too big to solve exactly. ${error.message} Use simulate instead.`)
      : error;
  }
}

/** A scene's values are `spend` and `choices`. */
export const plannedWith = (definition: Scene, values?: Input): PlannedScene =>
  plannedFor(
    readCall(
      question,
      { scene: definition, trials: undefined, seed: undefined, target: undefined, assume: undefined },
      values,
    ),
  );

/** Parts `exact` from the values that the question takes. */
function splitExact(values: Input = {}): [isExact: boolean, rest: Input] {
  if (typeof values !== 'object' || values === null || !('exact' in values)) return [true, values];
  const { exact = true, ...rest } = values;
  if (typeof exact !== 'boolean') throw new InputError(`exact must be true or false, not ${quoted(exact)}.`);
  return [exact, rest];
}

export function oddsOfScene(definition: Scene, given?: Input): Odds {
  const [isExact, values] = splitExact(given);
  return orPointToSimulate(() => sceneOdds(plannedWith(definition, values), isExact));
}

/** A scene's endings, length, steps, luck and advice; and with a `target`, the changes that would bring it nearest. */
export function scene(definition: Scene, options?: SceneOptions): SceneSolution & FairSolution {
  const [isExact, values] = splitExact(options as Input);
  const request = readCall(question, { scene: definition, trials: undefined, seed: undefined }, values);
  return orPointToSimulate(() => {
    const solved = solvedScene(plannedFor(request), { withLesserLuck: true });
    return withFairness(solutionOf(solved, isExact ? solveExactly(solved) : undefined), fairnessFor(request));
  });
}
