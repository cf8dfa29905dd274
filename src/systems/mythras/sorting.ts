import { d } from '../../dice/index.ts';
import { defineMethod, outcome, remark, span } from '../../method/index.ts';
import { levelOf, rangesOf, rollerOf, succeeded } from './check.ts';
import { ownDieLuck } from './luck.ts';
import { idleSteps, rollerRules } from './rules.ts';
import {
  cap,
  gradeLadder,
  type RolledGrade,
  type RuleOptions,
  rolledGrade,
  ruleOptions,
  skills,
  skillsLadder,
} from './parameters.ts';

function howManySucceed(
  params: RuleOptions & { skills: readonly number[]; grade: RolledGrade },
): (roll: number) => number {
  const everyone = params.skills.map((skill) =>
    rangesOf(rollerOf({ ...params, skill }, params.grade, params), params),
  );
  return (roll) => everyone.filter((ranges) => succeeded(levelOf(roll, ranges))).length;
}

export const sorting = defineMethod({
  id: 'mythras/sorting',
  title: 'Sorting roll',
  summary: 'One roll, read against each character’s skill, to see how many keep up.',
  parameters: { skills, grade: rolledGrade, cap, ...ruleOptions },
  example: { skills: [75, 60, 45, 30] },
  outcomes: ({ skills: { length } }) =>
    span(length, 0).map((count) =>
      outcome(count, {
        label: count === length ? 'All succeed' : count === 0 ? 'None succeed' : `${count} of ${length}`,
        success: count === length,
        tone: count === length ? 0.55 : -1 + (1.2 * count) / length,
      }),
    ),
  skill: skillsLadder,
  difficulty: gradeLadder,
  group: {},
  rules: [
    {
      source: 'text',
      text: 'One roll is compared with each character’s skill, and each succeeds or fails alone.',
    },
    {
      source: 'ruling',
      text: 'The roll is read as an ordinary check for each, so a skill equal to it succeeds.',
    },
    ...rollerRules,
  ],
  refuse: idleSteps,
  roll: (params) => d(100).map(howManySucceed(params)),
  luck: (params) => ownDieLuck(howManySucceed(params), (count) => count === params.skills.length),
  working: (params) => [
    ...params.skills.map((skill) => rollerOf({ ...params, skill }, params.grade, params).value),
    remark('One d100 is read against every value'),
  ],
});
