import type { Roll } from '../../dice/index.ts';
import { defineMethod, failure, fumble, integer, success, type Params } from '../../method/index.ts';
import { matrix, ruleOptions, skill } from './matrix.ts';

const onMatrix = ({ opponent, ...attacker }: Params): Params => ({ ...attacker, difficulty: opponent });

export const opposed = defineMethod({
  id: 'forgotten-futures/opposed',
  title: 'Skill against a defender',
  summary:
    'The defender’s skill or characteristic is the difficulty on the table, and only the attacker rolls.',
  parameters: {
    skill,
    opponent: integer({
      label: 'Opponent',
      help: 'The defender’s skill or characteristic.',
      min: 1,
      max: 18,
      usual: [1, 10],
    }),
    ...ruleOptions,
  },
  example: { skill: 6, opponent: 5 },
  outcomes: [success, failure, fumble],
  skill: matrix.skill,
  opponent: 'opponent',
  limit: (params) => matrix.limit!(onMatrix(params)),
  rules: matrix.rules,
  roll: (params) => matrix.roll(onMatrix(params)) as Roll<'success' | 'failure' | 'fumble'>,
  working: (params) => matrix.working(onMatrix(params)),
});
