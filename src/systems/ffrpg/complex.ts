import { repeat, type Turn } from '../../dice/index.ts';
import { counted, defineMethod, integer, passOrFail, remark } from '../../method/index.ts';
import {
  automaticResults,
  automaticRule,
  modifier,
  modifierLadder,
  rollUnder,
  rollUnderWorking,
  skill,
  skillLadder,
  targetOf,
} from './common.ts';

type Score = { passed: number; failed: number };

export const complex = defineMethod({
  id: 'ffrpg/complex',
  title: 'Complex task',
  summary: 'Check again and again, to gather several successes before too many failures.',
  parameters: {
    skill,
    modifier,
    successes: integer({
      label: 'Successes needed',
      help: 'How many successful checks finish the task.',
      min: 1,
      max: 50,
      usual: [1, 12],
      default: 2,
    }),
    failures: integer({
      label: 'Failures to lose',
      help: 'How many failed checks end it.',
      min: 1,
      max: 50,
      usual: [1, 6],
      default: 1,
    }),
    ...automaticResults,
  },
  example: { skill: 75, successes: 4, failures: 3 },
  outcomes: passOrFail,
  skill: skillLadder,
  difficulty: modifierLadder,
  rules: [
    { source: 'text', text: 'A complex task takes two or more successful checks.' },
    {
      source: 'ruling',
      text: 'The task may survive some failed checks.',
      when: ({ failures }) => failures > 1,
    },
    automaticRule,
  ],
  roll(params) {
    const check = rollUnder(targetOf(params).value, params);
    return repeat({
      start: { passed: 0, failed: 0 },
      step: ({ passed, failed }) =>
        check.map((result): Turn<Score, typeof result> => {
          const again =
            result === 'success' ? { passed: passed + 1, failed } : { passed, failed: failed + 1 };
          return again.passed === params.successes || again.failed === params.failures
            ? { done: result }
            : { again };
        }),
    });
  },
  working: (params) => [
    ...rollUnderWorking(targetOf(params), params),
    remark(
      `It takes ${counted(params.successes, 'success', 'successes')} before ${counted(params.failures, 'failure')}`,
    ),
  ],
});
