import { always } from '../../dice/index.ts';
import { defineMethod, fourLevels, type Luck } from '../../method/index.ts';
import { attempt, attemptLimit, attemptLuck, attemptWorking, type Level } from './check.ts';
import type { Seen } from './luck.ts';
import { augmentRules, idleSteps, rollerRules } from './rules.ts';
import {
  ALL_GRADES,
  anyGrade,
  augment,
  cap,
  gradeLadder,
  ruleOptions,
  skill,
  skillLadder,
  type Grade,
} from './parameters.ts';

const harder = (grade: Grade): Grade => ALL_GRADES[ALL_GRADES.indexOf(grade) + 1] ?? 'hopeless';

export const reattempt = defineMethod({
  id: 'mythras/reattempt',
  title: 'Second attempt',
  summary: 'After a failure, one more try at a grade harder.',
  parameters: { skill, grade: anyGrade, augment, cap, ...ruleOptions },
  example: { skill: 60 },
  outcomes: fourLevels,
  skill: skillLadder,
  difficulty: gradeLadder,
  limit: attemptLimit,
  rules: [
    { source: 'text', text: 'A failed task may be tried once more, one grade harder. That roll stands.' },
    { source: 'ruling', text: 'A fumble gets no second try.' },
    ...rollerRules,
    ...augmentRules,
  ],
  refuse: idleSteps,
  luck(params): Luck<{ seen: Seen<Level>; tries: number }, Level> {
    const first = attemptLuck(params);
    const second = attemptLuck({ ...params, grade: harder(params.grade) });
    const secondTry = second.first.map((seen) => ({ seen, tries: 2 }));
    return {
      usually: first.usually,
      first: first.first.map((seen) => ({ seen, tries: 1 })),
      outcome: ({ seen }) => seen.outcome,
      purchases: ({ seen, tries }) =>
        (tries === 1 ? first : second)
          .purchases(seen)
          .map((one) => ({ ...one, roll: one.roll.map((next) => ({ seen: next, tries })) })),
      goesOn: ({ seen, tries }) => (tries === 1 && seen.outcome === 'failure' ? secondTry : undefined),
    };
  },
  roll(params) {
    const secondTry = attempt({ ...params, grade: harder(params.grade) });
    return attempt(params).chain((level) => (level === 'failure' ? secondTry : always(level)));
  },
  working: (params) => [
    ...attemptWorking(params),
    ...(params.grade === 'automatic' || params.grade === 'hopeless'
      ? []
      : attemptWorking({ ...params, grade: harder(params.grade) }, 'After a failure: skill')),
  ],
});
