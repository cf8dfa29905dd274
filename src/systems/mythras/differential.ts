import { counted } from '../../base/index.ts';
import { combine } from '../../dice/index.ts';
import { defineMethod, flag, outcome, remark, span, spending, type Luck } from '../../method/index.ts';
import { byRanges, levelOf, rangesOf, type Ranges } from './check.ts';
import { contestLuck, type Seen } from './luck.ts';
import { idleSteps } from './rules.ts';
import { gradeLadder, ruleOptions, skillLadder } from './parameters.ts';
import { sideParameters, sideRules, sidesOf, sidesWorking, type Sides } from './sides.ts';

const STEP = { critical: 3, success: 2, failure: 1, fumble: 0 } as const;

const stepOf = (roll: number, ranges: Ranges): number => STEP[levelOf(roll, ranges)];
const stepRoll = byRanges(stepOf);
const isAhead = (levels: number): boolean => levels > 0;

type Differential = Sides & { readonly everyStep: boolean };

const advantage = (mine: number, theirs: number, { everyStep }: Differential): number =>
  everyStep || Math.max(mine, theirs) >= STEP.success ? mine - theirs : 0;

function luck(params: Differential): Luck<Seen<number>, number> {
  const [own, other] = sidesOf(params).map((side) => rangesOf(side, params)) as [Ranges, Ranges];
  return contestLuck({
    own: (roll) => stepOf(roll, own),
    other: stepRoll(other),
    verdict: (mine, theirs) => advantage(mine, theirs, params),
    wins: isAhead,
  });
}

const outcomes = span(3, -3).map((steps) =>
  outcome(steps, {
    label: steps === 0 ? 'No advantage' : `${counted(Math.abs(steps), 'level')} ${steps > 0 ? 'up' : 'down'}`,
    success: steps > 0,
    tone: steps && Math.sign(steps) * (0.1 + 0.3 * Math.abs(steps)),
    ...(steps === 0 && { kind: 'undecided' }),
  }),
);

export const differential = defineMethod({
  id: 'mythras/differential',
  title: 'Differential roll',
  summary: 'Both sides check, and each step between their levels of success is a level of advantage.',
  parameters: {
    ...sideParameters,
    everyStep: flag({
      label: 'Count every step',
      help: 'Let a failure gain a level over a fumble.',
      advanced: true,
    }),
    ...ruleOptions,
  },
  example: { skill: 70, opponent: 50 },
  outcomes,
  amounts: ['levels'],
  skill: skillLadder,
  difficulty: gradeLadder,
  opponent: 'opponent',
  rules: [
    {
      source: 'text',
      text: 'The better side gains a level of advantage for each step between the two levels of success.',
    },
    {
      source: 'publisher',
      text: 'Nobody gains anything unless one side succeeds.',
      when: ({ everyStep }) => !everyStep,
    },
    ...sideRules,
  ],
  refuse: idleSteps,
  roll(params) {
    if (params.luck) return spending(luck(params), 1, isAhead);
    const [own, other] = sidesOf(params);
    return combine(stepRoll(rangesOf(own, params)), stepRoll(rangesOf(other, params)), (mine, theirs) =>
      advantage(mine, theirs, params),
    );
  },
  luck,
  working: (params) => [...sidesWorking(params), remark('The steps run fumble, failure, success, critical')],
});
