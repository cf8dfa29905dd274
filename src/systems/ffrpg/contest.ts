import { highest, shared } from '../../dice/index.ts';
import { contestOutcomes, defineMethod, list, remark, listOf } from '../../method/index.ts';
import { higherSuccess } from '../contests.ts';
import { contestRank, rating, skill, skillLadder } from './common.ts';

const bestOf = shared((ratings: readonly number[]) => highest(ratings.map((one) => contestRank(one))));

export const contest = defineMethod({
  id: 'ffrpg/contest',
  title: 'Contest of many',
  summary: 'Everyone checks, and the highest successful roll wins.',
  parameters: {
    skill,
    opponents: list({ label: 'Opponents', member: 'Opponent', help: 'Each opponent’s rating.', ...rating }),
  },
  example: { skill: 60, opponents: [50, 40] },
  outcomes: contestOutcomes,
  skill: skillLadder,
  opponent: 'opponents',
  rules: [
    { source: 'text', text: 'The highest successful roll wins. If nobody succeeds, it is a standoff.' },
    { source: 'ruling', text: 'Sharing the highest successful roll is a tie.' },
  ],
  roll: (params) => higherSuccess(contestRank(params.skill), bestOf(params.opponents)),
  working: (params) => [
    remark(`Skill ${params.skill} against ${listOf(params.opponents)}`),
    remark('Everyone rolls d100; the highest roll that is within its own rating wins'),
  ],
});
