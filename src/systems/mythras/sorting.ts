import { d } from '../../dice/index.ts';
import { defineMethod, outcome, remark, span } from '../../method/index.ts';
import { levelOf, rangesOf, rollerOf, rollerRules, succeeded } from './check.ts';
import { gradeLadder, rolledGrade, ruleOptions, skills, skillsLadder } from './parameters.ts';

export const sorting = defineMethod({
  id: 'mythras/sorting',
  title: 'Sorting roll',
  summary: 'One roll, read against each character’s skill, to see how many keep up.',
  parameters: { skills, grade: rolledGrade, ...ruleOptions },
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
  roll(params) {
    const everyone = params.skills.map((skill) =>
      rangesOf(rollerOf({ skill }, params.grade, params), params),
    );
    return d(100).map((roll) => everyone.filter((ranges) => succeeded(levelOf(roll, ranges))).length);
  },
  working: (params) => [
    ...params.skills.map((skill) => rollerOf({ skill }, params.grade, params).value),
    remark('One d100 is read against every value'),
  ],
});
