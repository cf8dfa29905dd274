// Hands a scene to the solver.
import { closeTo, type Odds } from '../../analysis/odds.ts';
import { quoted } from '../../base/index.ts';
import { Fraction, toChance, type Chance } from '../../dice/index.ts';
import {
  BestPlay,
  ExactPlay,
  flowOf,
  Graph,
  limitedFractions,
  TooBig,
  type Policy,
} from '../../dice/solver/index.ts';
import { grouped } from '../../report/numbers.ts';
import { ENDLESS } from '../definition.ts';
import { hasLuck, type PlannedScene } from '../plan/planned.ts';
import { Position } from './position.ts';
import type { SceneTurn } from './step-turns.ts';

const MAX_STATES = 3_000_000;
/** Where the tracks and luck alone have more combinations than that, a scene is seldom solved, so less is tried. */
const MAX_STATES_AMONG_MANY = 400_000;
/** For each state, on average. */
const MAX_RESULTS_EACH = 10;
const MAX_EXACT_WORK = 12_000_000;

/** A scene with its states listed. State 0 is its start. */
export interface SolvedScene {
  readonly scene: PlannedScene;
  /** For looking into any state. */
  readonly position: Position;
  readonly graph: Graph<SceneTurn>;
  readonly best: BestPlay;
  /** The starts without any luck, and then without each member's, where those were asked for. */
  readonly lesserStarts: readonly number[];
}

export interface SolveOptions {
  readonly withLesserLuck?: boolean;
  readonly maxStates?: number | undefined;
}

export const stateLimit = ({ combinations }: Position): number =>
  combinations > MAX_STATES ? MAX_STATES_AMONG_MANY : MAX_STATES;

/** In floating point. Throws `TooBig`. */
export function solvedScene(
  scene: PlannedScene,
  { withLesserLuck, maxStates = MAX_STATES }: SolveOptions = {},
): SolvedScene {
  const position = new Position(scene);
  const { states } = position;
  const most = Math.min(maxStates, stateLimit(position));
  const members = [...scene.members.keys()];
  const lesser =
    withLesserLuck && scene.spend !== 'never' && hasLuck(scene)
      ? [members, ...members.map((one) => [one])]
      : [];
  const [, ...lesserStarts] = [[], ...lesser].map((luckless) => {
    position.start(luckless);
    return states.number();
  });
  const graph = new Graph(states.size, scene.endings.length, (state, targets) => {
    states.load(state);
    if (states.size > most || targets.length > MAX_RESULTS_EACH * most) {
      const what =
        states.size > most
          ? `${grouped(most)} states`
          : `${grouped(MAX_RESULTS_EACH * most)} ways from one state to another`;
      const { name } = scene.steps[Math.max(0, position.place.step)]!;
      throw new TooBig(`By the step ${quoted(name)}, its tracks and luck make over ${what}.`);
    }
    const turn = position.turn();
    const { results } = turn;
    for (let i = 0; i < results.length; i++) {
      if (i > 0) states.load(state);
      const now = position.advance(results[i]!);
      targets.push(now < 0 ? now : states.number());
    }
    return turn;
  });
  const best = new BestPlay(graph, (ending) => scene.endings[ending]!.isWin);
  return { scene, position, graph, best, lesserStarts };
}

/** Undefined where the scene is too big even for floating point. */
export function solvedIfPossible(scene: PlannedScene): SolvedScene | undefined {
  try {
    return solvedScene(scene);
  } catch (error) {
    if (error instanceof TooBig) return undefined;
    throw error;
  }
}

/** `chances` are for each ending, and last for endless play. */
export function endingOdds(
  { scene, position }: SolvedScene,
  chances: readonly Fraction[],
  success: Fraction,
): Odds {
  const accuracies = [...position.turns.accuracies];
  const warnings = [...new Set(accuracies.flatMap((one) => one.warnings))];
  const runs = accuracies.flatMap((one) => one.trials ?? []);
  const trials = runs.length > 0 ? Math.min(...runs) : undefined;
  const chanceOf = (chance: Fraction): Chance =>
    trials ? closeTo(toChance(chance), trials) : toChance(chance);
  return {
    method: 'scene',
    params: playOf(scene),
    outcomes: [...scene.endings.map(({ name }) => name), ENDLESS].map((outcome, i) => ({
      outcome,
      ...chanceOf(chances[i]!),
    })),
    success: chanceOf(success),
    ...(warnings.length > 0 && { warnings }),
    ...(trials && { isSimulated: true, trials }),
  };
}

/** How the players play. A scene with no choice to make says only how they spend. */
export const playOf = ({ spend, choices, steps }: PlannedScene): Odds['params'] =>
  steps.some(({ isChoice }) => isChoice) ? { spend, choices } : { spend };

/** The best play with its doubts settled exactly, and the exact chance of each ending. Throws `TooBig`. */
export function solveExactly(solved: SolvedScene, maxWork = MAX_EXACT_WORK): { policy: Policy; odds: Odds } {
  const fractions = limitedFractions(maxWork);
  const { policy } = new ExactPlay(solved.best, fractions);
  const { endings, endless } = flowOf(fractions, solved.graph, policy);
  const success = Fraction.sum(endings.filter((_, ending) => solved.best.isWin(ending)));
  return { policy, odds: endingOdds(solved, [...endings, endless], success) };
}
