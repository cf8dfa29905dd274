import { combine } from '../../dice/index.ts';
import { counted, defineMethod, flag, outcome, remark, span } from '../../method/index.ts';
import { levelRoll, rangesOf, succeeded } from './check.ts';
import { gradeLadder, ruleOptions, skillLadder } from './parameters.ts';
import { sideParameters, sideRules, sidesOf, sidesWorking } from './sides.ts';

const STEP = { critical: 3, success: 2, failure: 1, fumble: 0 } as const;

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
  roll(params) {
    const [own, other] = sidesOf(params);
    return combine(levelRoll(rangesOf(own, params)), levelRoll(rangesOf(other, params)), (mine, theirs) =>
      params.everyStep || succeeded(mine) || succeeded(theirs) ? STEP[mine] - STEP[theirs] : 0,
    );
  },
  working: (params) => [...sidesWorking(params), remark('The steps run fumble, failure, success, critical')],
});
