import { contestOutcomes, defineMethod, remark } from '../../method/index.ts';
import { FAILED, higherSuccess, settle, untilDecided } from '../contests.ts';
import { byRanges, levelOf, rangesOf } from './check.ts';
import { gradeLadder, ruleOptions, skillLadder } from './parameters.ts';
import { sideParameters, sideRules, sidesOf, sidesWorking } from './sides.ts';

/** Any critical outranks any success; within a level, the higher roll is better. */
const rank = byRanges((roll, ranges) => {
  const level = levelOf(roll, ranges);
  return level === 'critical' ? 100 + roll : level === 'success' ? roll : FAILED;
});

export const opposed = defineMethod({
  id: 'mythras/opposed',
  title: 'Opposed roll',
  summary: 'Both sides check. The better level of success wins, then the higher roll.',
  parameters: { ...sideParameters, untilDecided, ...ruleOptions },
  example: { skill: 60, opponent: 40 },
  outcomes: contestOutcomes,
  skill: skillLadder,
  difficulty: gradeLadder,
  opponent: 'opponent',
  rules: [
    {
      source: 'text',
      text: 'The better level of success wins, then the higher roll. If neither side succeeds, it is a standoff.',
    },
    { source: 'ruling', text: 'The same level with the same roll is a tie.' },
    ...sideRules,
  ],
  roll(params) {
    const [own, other] = sidesOf(params);
    return settle(higherSuccess(rank(rangesOf(own, params)), rank(rangesOf(other, params))), params);
  },
  working: (params) => [
    ...sidesWorking(params),
    ...(params.untilDecided ? [remark('Ties and standoffs are rolled again')] : []),
  ],
});
