import { contestOutcomes, defineMethod, integer, remark, type Calculation } from '../../method/index.ts';
import { higherSuccess, settle, untilDecided } from '../contests.ts';
import {
  automaticResults,
  automaticRule,
  contestRank,
  modifier,
  modifierLadder,
  rating,
  skill,
  skillLadder,
  targetOf,
} from './common.ts';

const opponentTarget = (params: { opponent: number; opponentModifier: number }): Calculation =>
  targetOf({ skill: params.opponent, modifier: params.opponentModifier }, 'Opponent');

export const opposed = defineMethod({
  id: 'ffrpg/opposed',
  title: 'Opposed check',
  summary: 'Both sides check. A lone success wins; between two successes, the higher roll.',
  parameters: {
    skill,
    opponent: integer({ label: 'Opponent', help: 'The opponent’s skill rating.', ...rating }),
    modifier,
    opponentModifier: integer({
      ...modifier,
      label: 'Opponent’s modifier',
      help: 'The same, for the opponent.',
    }),
    untilDecided,
    ...automaticResults,
  },
  example: { skill: 60, opponent: 40 },
  outcomes: contestOutcomes,
  skill: skillLadder,
  difficulty: modifierLadder,
  opponent: 'opponent',
  rules: [
    {
      source: 'text',
      text: 'Whoever alone succeeds wins. If both do, the higher roll wins. If neither does, it is a standoff.',
    },
    { source: 'ruling', text: 'Two successes with the same roll are a tie.' },
    automaticRule,
  ],
  roll: (params) =>
    settle(
      higherSuccess(
        contestRank(targetOf(params).value, params),
        contestRank(opponentTarget(params).value, params),
      ),
      params,
    ),
  working: (params) => [
    targetOf(params),
    opponentTarget(params),
    remark('Each side rolls d100; the highest roll that is within its own target wins'),
    ...(params.untilDecided ? [remark('Ties and standoffs are rolled again')] : []),
  ],
});
