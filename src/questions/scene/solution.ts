// Everything that is worked out for a scene without throwing a die.
import type { Odds } from '../../analysis/odds.ts';
import { InputError, quoted } from '../../base/index.ts';
import type { Chance, Fraction } from '../../dice/index.ts';
import { FLOATS, flowOf, LEAST_WEIGHABLE, type Flow, type Policy } from '../../dice/solver/index.ts';
import { idleEnds } from '../../scene/plan/oddities.ts';
import type { PlannedScene } from '../../scene/plan/planned.ts';
import { endingOdds, solvedScene, solveExactly, type SolvedScene } from '../../scene/play/solve.ts';
import { tallyOf } from '../../scene/play/tally.ts';
import { adviceFor } from './advice/search.ts';
import { adviceText } from './advice/wording.ts';
import { figuresOf, flowReading, fractionOf, runningOff, total, type SceneFigures } from './figures.ts';
import { lengthOf, type SceneLength } from './length.ts';
import { luckFigures, type LuckFigures } from './luck.ts';

export interface SceneSolution extends Odds, SceneFigures {
  readonly length: SceneLength;
  readonly luck?: LuckFigures;
  /** The chance for players who follow these lines to the letter. There are none where they have nothing to decide. */
  readonly advised: Chance & { readonly lines: readonly string[] };
  readonly notes: readonly string[];
}

function floatFlow({ scene, graph, position }: SolvedScene, policy: Policy): Flow<number> {
  const flow = flowOf(FLOATS, graph, policy);
  for (let state = 0; state < graph.size; state++) {
    if (flow.visits[state]! < 1 / LEAST_WEIGHABLE) continue;
    position.states.load(state);
    throw new InputError(
      `Play would come back to ${quoted(scene.steps[position.place.step]!.name)} more often than can be counted. Shorten a track, or give the loop another way out.`,
    );
  }
  return flow;
}

function floatOdds(solved: SolvedScene, { endings, endless }: Flow<number>): Odds {
  const chances = [...endings, endless];
  const shareOf = (counts: (index: number) => boolean): Fraction =>
    fractionOf(
      total(chances.filter((_, i) => counts(i))),
      chances.every((chance, i) => counts(i) || chance === 0),
    );
  return endingOdds(
    solved,
    chances.map((_, ending) => shareOf((i) => i === ending)),
    shareOf((i) => i < endings.length && solved.best.isWin(i)),
  );
}

/** Its endings alone. Throws `TooBig`. */
export function sceneOdds(scene: PlannedScene, isExact: boolean): Odds {
  const solved = solvedScene(scene);
  return isExact ? solveExactly(solved).odds : floatOdds(solved, floatFlow(solved, solved.best.policy));
}

/** `exact` is what `solveExactly` found, where it was asked. The scene must have been solved with lesser luck too. */
export function solutionOf(solved: SolvedScene, exact?: ReturnType<typeof solveExactly>): SceneSolution {
  const { scene, position, best, lesserStarts } = solved;
  const policy = exact?.policy ?? best.policy;
  const flow = floatFlow(solved, policy);
  const odds = exact?.odds ?? floatOdds(solved, flow);
  const tally = tallyOf(solved, policy, flow);
  const figures = figuresOf(scene, tally, flowReading(solved, policy, flow, tally));
  const advised = adviceFor(solved, best.worths[lesserStarts[0] ?? -1]);
  const lines = advised ? adviceText(solved, advised.advice) : [];
  const isAsGood = !advised || Math.abs(advised.chance - odds.success.probability) < 1e-12 * advised.chance;
  const luck = luckFigures(solved, tally, lines);
  return {
    ...odds,
    ...figures,
    length: lengthOf(solved, policy, figures.steps),
    ...(luck && { luck }),
    advised: { ...(isAsGood ? odds.success : floatOdds(solved, advised.flow).success), lines },
    notes: [
      ...scene.notes,
      ...idleEnds(scene, (track, end) => position.fired[track]![end]),
      ...runningOff(scene, figures),
    ],
  };
}
