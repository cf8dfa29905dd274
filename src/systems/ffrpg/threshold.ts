import { always } from '../../dice/index.ts';
import { defineMethod, integer, passOrFail, remark, laddered, succeedsIf } from '../../method/index.ts';
import { rating, skill, skillLadder } from './common.ts';

export const threshold = defineMethod({
  id: 'ffrpg/threshold',
  title: 'All or nothing',
  summary: 'No roll: the task needs a certain rating.',
  parameters: {
    skill,
    required: integer({ label: 'Required rating', help: 'The least rating that succeeds.', ...rating }),
  },
  example: { skill: 50, required: 50 },
  outcomes: passOrFail,
  skill: skillLadder,
  difficulty: laddered('ffrpg/required', 'required', [10, 30, 50, 60, 70, 90]),
  rules: [{ source: 'text', text: 'Anyone who has the required rating succeeds, and anyone else fails.' }],
  roll: (params) => always(succeedsIf(params.skill >= params.required)),
  working: (params) => [
    remark(
      `Skill ${params.skill} ${params.skill >= params.required ? 'reaches' : 'falls short of'} ${params.required}; no roll is made`,
    ),
  ],
});
