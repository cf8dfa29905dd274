import { applySetting, describeParams, pickName, resolveParams, RUNGS, spellOut } from '../method/index.ts';
import { findMethod, shortTitle } from './catalogue.ts';
import { oddsFor } from './odds.ts';
import { byCell, namedAxis, transposed, type Chart } from './slice.ts';

/** Main checks along the skill ladder, at one rung of the difficulty ladder. */
export function comparisonChart(systemIds: readonly string[], difficulty: string): Chart {
  const rung = RUNGS.difficulty.indexOf(pickName(difficulty, RUNGS.difficulty, 'difficulty'));
  const series = systemIds.map(findMethod).map((method) => ({
    method,
    settings: method.skill!.ladder.map((skill) => applySetting(skill, method.difficulty!.ladder[rung]!)),
  }));
  const axes = [
    namedAxis(
      'series',
      'Game',
      series.map(({ method }) => shortTitle(method)),
    ),
    namedAxis('skill', 'Skill', RUNGS.skill.map(spellOut)),
  ];
  const cells = series.flatMap(({ method, settings }) =>
    settings.map((setting) => oddsFor(method, resolveParams(method, setting))),
  );
  return {
    kind: 'lines',
    slice: transposed({
      title: 'Chance of success by skill',
      subtitle: `${spellOut(RUNGS.difficulty[rung]!)} difficulty`,
      measure: 'Chance of success',
      unit: 'chance',
      ...byCell({ axes, cells }, ({ success }) => success),
      details: series.map(({ method, settings }) =>
        settings.map((setting) => describeParams(method, setting)),
      ),
      notes: ['What each rung means in each game is our judgement.'],
    }),
  };
}
