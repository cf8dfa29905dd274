import { defineMethod, fourLevels } from '../../method/index.ts';
import { attempt, attemptLimit, attemptWorking, luck, luckRules } from './attempt.ts';
import { anyGrade, gradeScale } from './grades.ts';
import { cap, options, rollerRules, skill, skillScale } from './roller.ts';

export const check = defineMethod({
  id: 'mythras/check',
  title: 'Skill check',
  summary: 'Roll d100 at or under the graded skill; a tenth of it is a critical.',
  parameters: { skill, grade: anyGrade, cap, luck, ...options },
  example: { skill: 65, grade: 'hard' },
  outcomes: fourLevels,
  skill: skillScale,
  difficulty: gradeScale,
  limit: attemptLimit,
  rules: [...rollerRules, ...luckRules],
  roll: attempt,
  working: attemptWorking,
});
