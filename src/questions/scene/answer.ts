import { verdict, type Simulation, type Verdict } from '../../analysis/simulate.ts';
import type { Progress } from '../../analysis/sweep.ts';
import { InputError } from '../../base/index.ts';
import { findSystem } from '../../catalogue/catalogue.ts';
import { TooBig } from '../../dice/solver/index.ts';
import { sampleNote } from '../../party/sample.ts';
import { grouped } from '../../report/numbers.ts';
import type { Scene } from '../../scene/definition.ts';
import { planScene } from '../../scene/plan/plan.ts';
import type { PlannedScene } from '../../scene/plan/planned.ts';
import { Position } from '../../scene/play/position.ts';
import { simulateScene, stepWithoutDice, type SceneSimulation } from '../../scene/play/simulate.ts';
import { solvedScene, solveExactly, stateLimit } from '../../scene/play/solve.ts';
import type { Context } from '../declare/question.ts';
import type { FairChange } from './fair/change.ts';
import { fairness, type Fairness } from './fair/search.ts';
import type { SceneRequest } from './question.ts';
import { sampleOf, type SceneSample } from './sample.ts';
import { solutionOf, type SceneSolution } from './solution.ts';

export { report } from './report/report.ts';

/** Unasked, fractions are found only where that takes no time, so that a small scene's 60% does not read as 60.0%. */
const UNASKED_EXACT = { states: 3000, work: 40_000 };
/** Past this, a quick answer is simulated. */
const QUICK_STATES = 600_000;

export interface SceneAnswer {
  readonly planned: PlannedScene;
  /** It has one of these: a solution, or where it is too big even for floating point, a sample of play. */
  readonly solution: SceneSolution | undefined;
  readonly sample: SceneSample | undefined;
  /** The run that was asked for, or else the sample's. */
  readonly simulated: SceneSimulation | undefined;
  readonly verdict: Verdict | undefined;
  readonly fair: Fairness | undefined;
  /** Why it was not solved, or not exactly where fractions were asked for. */
  readonly whyTooBig: string | undefined;
  /** It was simulated for speed, and a full answer might solve it. */
  readonly mayYetBeSolved: boolean;
}

type Asked = Pick<SceneRequest, 'scene' | 'party' | 'spend' | 'choices'>;

const asAsked = ({ scene, spend, choices }: Asked): Scene => ({
  ...scene,
  spend: spend ?? scene.spend,
  choices: choices ?? scene.choices,
});

export function plannedFor(request: Asked): PlannedScene {
  const { scene, party } = request;
  const planned = planScene(asAsked(request), party);
  const ratings = { characters: party?.characters.map((member) => ({ ...member, luck: undefined })) ?? [] };
  const aboutParty = [
    ...(party?.notes ?? []),
    sampleNote(findSystem(scene.game, { games: scene.games }), ratings) ?? [],
  ].flat();
  return { ...planned, notes: [...planned.notes, ...aboutParty] };
}

/** Undefined without a target. */
export function fairnessFor(request: SceneRequest, progress?: Progress): Fairness | undefined {
  const { target, assume = 'best', party, seed } = request;
  if (target === undefined) return undefined;
  return fairness({
    scene: asAsked(request),
    plan: (scene) => planScene(scene, party),
    target,
    assume,
    seed,
    progress,
  });
}

/** What the work finds, or why it is too big. */
function unlessTooBig<T>(work: () => T): T | TooBig {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooBig) return error;
    throw error;
  }
}

function solve(
  planned: PlannedScene,
  isQuick: boolean,
  needsFractions: boolean,
): Pick<SceneAnswer, 'solution' | 'whyTooBig'> {
  const found = unlessTooBig(() => {
    const solved = solvedScene(planned, {
      withLesserLuck: true,
      maxStates: isQuick ? QUICK_STATES : undefined,
    });
    const isSmall = solved.graph.size <= UNASKED_EXACT.states;
    const exact =
      needsFractions || isSmall
        ? unlessTooBig(() => solveExactly(solved, needsFractions ? undefined : UNASKED_EXACT.work))
        : undefined;
    return exact instanceof TooBig
      ? { solution: solutionOf(solved), whyTooBig: needsFractions ? exact.message : undefined }
      : { solution: solutionOf(solved, exact), whyTooBig: undefined };
  });
  return found instanceof TooBig ? { solution: undefined, whyTooBig: found.message } : found;
}

export async function answer(request: SceneRequest, context: Context): Promise<SceneAnswer> {
  const planned = plannedFor(request);
  const { trials, seed, isQuick } = request;
  const { progress, showsResult = false, numbers } = context;
  const needsFractions = showsResult || numbers.style === 'fraction';
  const hasDice = stepWithoutDice(planned) === undefined;
  const { solution, whyTooBig } = solve(planned, isQuick && hasDice, needsFractions);
  if (!solution && !hasDice)
    throw new InputError(
      `This scene is too big to solve, and a program has no dice to simulate. ${whyTooBig}`,
    );
  const sample = solution ? undefined : await sampleOf(planned, seed);
  const fair = fairnessFor(request, progress);

  let simulated = sample?.simulation;
  if (trials !== undefined) {
    const runner = await context.runner();
    const signal = context.interruption?.();
    const onProgress = (soFar: Simulation): void =>
      progress?.(soFar.progress, `${grouped(soFar.trials)} trials`);
    simulated = await simulateScene(runner, planned, { trials, seed, signal, onProgress }, !solution);
  }
  const check =
    solution && !solution.isSimulated && simulated?.cut === 0 ? verdict(solution, simulated) : undefined;
  const mayYetBeSolved = isQuick && !solution && stateLimit(new Position(planned)) > QUICK_STATES;
  return { planned, solution, sample, simulated, fair, whyTooBig, mayYetBeSolved, verdict: check };
}

export interface FairSolution {
  /** With a target: the changes that come nearest to it, best first. */
  readonly changes?: readonly FairChange[];
  readonly notes: readonly string[];
}

export const withFairness = <T extends { readonly notes: readonly string[] }>(
  found: T,
  fair: Fairness | undefined,
): T & FairSolution =>
  fair ? { ...found, changes: fair.changes, notes: [...found.notes, ...fair.notes] } : found;

export function result({
  planned,
  solution,
  sample,
  simulated,
  fair,
  verdict: check,
  whyTooBig,
}: SceneAnswer): object {
  return {
    ...withFairness(
      solution ?? { ...simulated, steps: sample!.steps, tracks: sample!.tracks, notes: planned.notes },
      fair,
    ),
    ...(simulated && { simulation: simulated, verdict: check }),
    ...(whyTooBig && { whyTooBig }),
  };
}
