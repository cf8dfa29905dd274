import { d, total } from '../../dice/index.ts';
import {
  defineMethod,
  integer,
  list,
  passOrFail,
  remark,
  signed,
  type Calculation,
} from '../../method/index.ts';
import {
  modifier,
  modifierLadder,
  rating,
  rollUnder,
  rollUnderWorking,
  skill,
  skillLadder,
  targetOf,
} from './common.ts';

const BOTCH_FROM = 95;
const BOTCH_PENALTY = -20;

const bonusFrom = (helper: number, leader: number): number =>
  helper >= leader ? 10 : 2 * helper >= leader ? 5 : 0;

const helpedTarget = (params: { skill: number; modifier: number; helpers: readonly number[] }): Calculation =>
  params.helpers.reduce(
    (target, helper) => target.plus(bonusFrom(helper, params.skill), `helper of ${helper}`),
    targetOf(params, 'Leader'),
  );

export const groupwork = defineMethod({
  id: 'ffrpg/groupwork',
  title: 'Groupwork',
  summary: 'A leader checks with a bonus from each able helper. Untrained helpers can botch.',
  parameters: {
    skill: integer({ ...skill, label: 'Leader', help: 'The leader’s skill rating.' }),
    helpers: list({
      label: 'Helpers',
      member: 'Helper',
      help: 'The trained helpers’ ratings.',
      ...rating,
      default: [],
    }),
    untrained: list({
      label: 'Untrained helpers',
      member: 'Untrained helper',
      help: 'The default ratings of helpers who lack the skill.',
      ...rating,
      default: [],
    }),
    modifier,
  },
  example: { skill: 50, helpers: [30, 25, 20], untrained: [30] },
  outcomes: passOrFail,
  skill: skillLadder,
  difficulty: modifierLadder,
  group: { helpers: 'helpers', untrained: 'untrained' },
  rules: [
    {
      source: 'text',
      text: 'A helper rated at least as high as the leader gives +10; one rated at least half as high, +5. Modifiers do not count towards this.',
    },
    {
      source: 'text',
      text: 'Every untrained helper rolls d100, and on 95–100 gives −20 in place of any bonus.',
      when: ({ untrained }) => untrained.length > 0,
    },
    { source: 'ruling', text: 'Several botches add up.', when: ({ untrained }) => untrained.length > 1 },
  ],
  roll(params) {
    const target = helpedTarget(params).value;
    const untrainedHelp = params.untrained.map((helper) =>
      d(100).map((roll) => (roll >= BOTCH_FROM ? BOTCH_PENALTY : bonusFrom(helper, params.skill))),
    );
    return total(untrainedHelp).chain((help) => rollUnder(target + help));
  },
  working: (params) =>
    params.untrained.length === 0
      ? rollUnderWorking(helpedTarget(params))
      : [
          helpedTarget(params),
          ...params.untrained.map((helper) =>
            remark(
              `Untrained helper of ${helper}: ${signed(bonusFrom(helper, params.skill))} on 1–94, −20 on 95–100`,
            ),
          ),
          remark('The leader then rolls d100 at or under the total'),
        ],
});
