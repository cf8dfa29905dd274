import { defineMethod, fourLevels } from '../../method/index.ts';
import { attempt, attemptLimit, attemptWorking, luck, luckRules } from './attempt.ts';
import { anyGrade, gradeScale } from './grades.ts';
import { augment, augmentRules, cap, options, rollerRules, skill, skillScale } from './roller.ts';

export const augmented = defineMethod({
  id: 'mythras/augment',
  title: 'Augmented check',
  summary: 'A skill check with a fifth of one helping skill added.',
  parameters: { skill, augment, grade: anyGrade, cap, luck, ...options },
  example: { skill: 55, augment: 60 },
  outcomes: fourLevels,
  skill: skillScale,
  difficulty: gradeScale,
  limit: attemptLimit,
  rules: [...rollerRules, ...augmentRules, ...luckRules],
  roll: attempt,
  working: attemptWorking,
});
