import { defineMethod, fourLevels } from '../../method/index.ts';
import { attempt, attemptLimit, attemptLuck, attemptWorking } from './check.ts';
import { augmentRules, idleSteps, luckRules, rollerRules } from './rules.ts';
import { anyGrade, augment, cap, gradeLadder, luck, ruleOptions, skill, skillLadder } from './parameters.ts';

export const augmented = defineMethod({
  id: 'mythras/augment',
  title: 'Augmented check',
  summary: 'A skill check with a fifth of one helping skill added.',
  parameters: { skill, augment, grade: anyGrade, cap, luck, ...ruleOptions },
  example: { skill: 55, augment: 60 },
  outcomes: fourLevels,
  skill: skillLadder,
  difficulty: gradeLadder,
  limit: attemptLimit,
  rules: [...rollerRules, ...augmentRules, ...luckRules],
  refuse: idleSteps,
  roll: attempt,
  luck: attemptLuck,
  working: attemptWorking,
});
