import { always, d, exploding, shared } from '../../dice/index.ts';
import { defineMethod, flag, integer, remark } from '../../method/index.ts';
import {
  agentOf,
  agentRules,
  attribute,
  dc,
  dcScale,
  focus,
  focusRule,
  HIGHEST_LEVEL,
  modifier,
  mostRanksAt,
  ranks,
  rankScale,
  synergyRanks,
  synergyRule,
} from './agent.ts';
import {
  capLimit,
  checkOutcomes,
  checkRules,
  checkWorking,
  judge,
  resultOf,
  skillCheck,
} from './resolution.ts';

const actionDieSides = (level: number): number => 2 + 2 * Math.ceil(level / 5);
const actionDie = shared(exploding);

export const check = defineMethod({
  id: 'spycraft/check',
  title: 'Skill check',
  summary: 'd20 plus the skill bonus against a DC, held under a cap that ranks set.',
  parameters: {
    ranks,
    dc,
    attribute,
    modifier,
    synergyRanks,
    focus,
    threat: integer({
      label: 'Threat from',
      help: 'The lowest roll in the threat range.',
      min: 2,
      max: 20,
      usual: [14, 20],
      default: 20,
      advanced: true,
    }),
    error: integer({
      label: 'Error up to',
      help: 'The highest roll in the error range.',
      min: 0,
      max: 19,
      usual: [0, 6],
      default: 1,
      advanced: true,
    }),
    actionDie: flag({ label: 'Action die', help: 'Spend one action die on a result that falls short.' }),
    level: integer({
      label: 'Level',
      help: 'The career level, which sets the size of the action die.',
      min: 1,
      max: HIGHEST_LEVEL,
      unset: 'lowest for the ranks',
      derive: (params) => Math.max(1, Number(params.ranks) - mostRanksAt(0)),
    }),
  },
  example: { ranks: 5, dc: 20, attribute: 14, actionDie: true },
  outcomes: checkOutcomes,
  skill: rankScale,
  difficulty: dcScale,
  limit: capLimit,
  rules: [
    ...agentRules,
    synergyRule,
    focusRule,
    ...checkRules,
    {
      source: 'second-hand',
      text: 'An action die is added after the cap, and is rolled again and added on its top face. It is a d4 up to level 5, a d6 to 10, a d8 to 15 and then a d10.',
      when: (params) => params.actionDie,
    },
  ],
  refuse: (params) =>
    params.ranks > mostRanksAt(params.level)
      ? `ranks can be at most ${mostRanksAt(params.level)} at level ${params.level}, not ${params.ranks}. Raise level, or leave it out.`
      : undefined,
  roll(params) {
    const agent = agentOf(params);
    if (!params.actionDie) return skillCheck(agent, params);
    return d(20).chain((die) => {
      const result = resultOf(die, agent, params.threat);
      const boost =
        result < params.dc ? actionDie(actionDieSides(params.level), params.dc - result) : always(0);
      return boost.map((added) => judge(die, result + added, agent, params));
    });
  },
  working: (params) => [
    ...checkWorking(agentOf(params), params),
    ...(params.actionDie
      ? [remark(`A result that falls short then adds an exploding d${actionDieSides(params.level)}`)]
      : []),
  ],
});
