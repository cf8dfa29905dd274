// What the page may ask a worker. Questions and answers are plain data.
import { findMethod, findSystem, type MethodRef } from '../analysis/catalogue.ts';
import type { RatedCharacter } from '../analysis/character.ts';
import type { GrowthOptions } from '../analysis/growth.ts';
import { comparisonChart } from '../analysis/compare.ts';
import { difficultyCurves, heatmap, outcomeCurve, type HeatmapLayout } from '../analysis/odds-charts.ts';
import { explain, odds, type Explanation, type Odds } from '../analysis/odds.ts';
import { successLabel, type Chart } from '../analysis/slice.ts';
import type { Study } from '../analysis/study.ts';
import type { Progress } from '../analysis/sweep.ts';
import type { Character, Outcome, Params } from '../method/index.ts';

export interface Asked {
  readonly method: MethodRef;
  readonly params: Params;
}

interface AskedOfCharacter {
  readonly system: string;
  readonly character: Character;
}

// Whatever needs formulas is imported late, so that mathjs loads only when it is used.
export const questions = {
  odds(asked: Asked): Odds & Explanation & { declared: readonly Outcome[]; measure: string } {
    const method = findMethod(asked.method);
    const exact = odds(method, asked.params);
    return {
      ...exact,
      ...explain(method, asked.params),
      declared: method.outcomes(exact.params),
      measure: successLabel(method),
    };
  },
  curve: (asked: Asked & { along: string; byDifficulty: boolean }, progress: Progress): Chart =>
    (asked.byDifficulty ? difficultyCurves : outcomeCurve)(
      findMethod(asked.method),
      asked.params,
      asked.along,
      progress,
    ),
  heatmap: (asked: Asked & HeatmapLayout, progress: Progress): Chart =>
    heatmap(findMethod(asked.method), asked.params, asked, progress),
  async character({ system, character }: AskedOfCharacter): Promise<RatedCharacter> {
    const { rateCharacter } = await import('../analysis/character.ts');
    return rateCharacter(findSystem(system), character);
  },
  async growth(asked: AskedOfCharacter & GrowthOptions & { skill: string }): Promise<Chart> {
    const { growthChart } = await import('../analysis/growth.ts');
    return growthChart(findSystem(asked.system), asked.character, asked.skill, asked);
  },
  async spread({ system, character, skill }: AskedOfCharacter & { skill: string }): Promise<Chart> {
    const { spreadChart } = await import('../analysis/growth.ts');
    return spreadChart(findSystem(system), character, skill);
  },
  comparison: ({ series, difficulty }: Study['compare']): Chart =>
    comparisonChart(
      series.map(({ method }) => method),
      difficulty,
    ),
};

export type Topic = keyof typeof questions;
export type Question<T extends Topic> = Parameters<(typeof questions)[T]>[0];
export type Answer<T extends Topic> = Awaited<ReturnType<(typeof questions)[T]>>;
