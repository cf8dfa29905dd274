import { toChance, Fraction, type Chance } from '../../dice/index.ts';
import type { Odds } from '../../analysis/odds.ts';
import { ENDLESS } from '../definition.ts';
import type { PlannedScene } from '../planned.ts';
import { SceneRules, type SceneState } from '../rules.ts';
import { fractions } from './arithmetic.ts';
import { flowOf } from './flow.ts';
import { graphOf } from './graph.ts';
import { Strategy } from './strategy.ts';

/** In floating point. `otherStarts` are states whose worth is wanted too. Throws `TooBig`. */
export function strategyFor(
  scene: PlannedScene,
  otherStarts: (rules: SceneRules) => SceneState[] = () => [],
): Strategy {
  const rules = new SceneRules(scene);
  return Strategy.inFloats(rules, graphOf(rules, [rules.start(), ...otherStarts(rules)]));
}

/** `chances` are for each ending, and last for endless play. */
export function endingOdds(
  { rules: { scene, rolls } }: Strategy,
  chances: readonly Fraction[],
  success: Chance,
): Odds {
  const warnings = [...new Set(rolls.flat().flatMap((roll) => roll.warnings))];
  return {
    method: 'scene',
    params: { spend: scene.spend },
    outcomes: [...scene.endings.map(({ name }) => name), ENDLESS].map((outcome, i) => ({
      outcome,
      ...toChance(chances[i]!),
    })),
    success,
    ...(warnings.length > 0 && { warnings }),
  };
}

/** The same strategy with its doubts settled exactly, and the exact chance of each ending. Throws `TooBig`. */
export function solveExactly(inFloats: Strategy): { strategy: Strategy; odds: Odds } {
  const arithmetic = fractions();
  const strategy = inFloats.settledIn(arithmetic);
  const { endings, endless } = flowOf(arithmetic, strategy);
  const success = Fraction.sum(endings.filter((_, i) => strategy.rules.scene.endings[i]!.isWin));
  return { strategy, odds: endingOdds(strategy, [...endings, endless], toChance(success)) };
}
