import type { Roll } from '../../dice/index.ts';
import { contestOutcomes, defineMethod, remark, spending, type Luck } from '../../method/index.ts';
import {
  FAILED,
  higherSuccess,
  isDecided,
  settle,
  untilDecided,
  verdictOf,
  type ContestOutcome,
} from '../contests.ts';
import { byRanges, levelOf, rangesOf, type Ranges } from './check.ts';
import { contestLuck, type Seen } from './luck.ts';
import { idleSteps } from './rules.ts';
import { gradeLadder, ruleOptions, skillLadder } from './parameters.ts';
import { sideParameters, sideRules, sidesOf, sidesWorking, type Sides } from './sides.ts';

/** Any critical outranks any success; within a level, the higher roll is better. */
function rankOf(roll: number, ranges: Ranges): number {
  const level = levelOf(roll, ranges);
  return level === 'critical' ? 100 + roll : level === 'success' ? roll : FAILED;
}

const rank = byRanges(rankOf);
const wins = (outcome: ContestOutcome): boolean => outcome === 'win';

type Opposed = Sides & { readonly untilDecided: boolean };

function withoutLuck(params: Opposed): Roll<ContestOutcome> {
  const [own, other] = sidesOf(params);
  return settle(higherSuccess(rank(rangesOf(own, params)), rank(rangesOf(other, params))), params);
}

function luck(params: Opposed): Luck<Seen<ContestOutcome>, ContestOutcome> {
  const [own, other] = sidesOf(params).map((side) => rangesOf(side, params)) as [Ranges, Ranges];
  return contestLuck({
    own: (roll) => rankOf(roll, own),
    other: rank(other),
    verdict: verdictOf,
    wins,
    replay: params.untilDecided ? { isDecided, roll: withoutLuck(params), stuck: 'standoff' } : undefined,
  });
}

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
  refuse: idleSteps,
  roll: (params) => (params.luck ? spending(luck(params), 1, wins) : withoutLuck(params)),
  luck,
  working: (params) => [
    ...sidesWorking(params),
    ...(params.untilDecided ? [remark('Ties and standoffs are rolled again')] : []),
  ],
});
