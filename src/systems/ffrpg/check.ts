import { defineMethod, flag, passOrFail, type Calculation } from '../../method/index.ts';
import {
  automaticResults,
  automaticRule,
  modifier,
  modifierLadder,
  rollUnder,
  rollUnderRule,
  rollUnderWorking,
  skill,
  skillLadder,
  targetOf,
} from './common.ts';

const COMBAT_PENALTY = -50;

const target = (params: { skill: number; modifier: number; combat: boolean }): Calculation =>
  targetOf(params).plus(params.combat ? COMBAT_PENALTY : 0, 'in combat');

export const check = defineMethod({
  id: 'ffrpg/check',
  title: 'Skill check',
  summary: 'Roll d100 at or under the skill rating.',
  parameters: {
    skill,
    modifier,
    combat: flag({ label: 'In combat', help: 'A check in the middle of a fight takes −50.' }),
    ...automaticResults,
  },
  example: { skill: 50 },
  outcomes: passOrFail,
  skill: skillLadder,
  difficulty: modifierLadder,
  rules: [
    rollUnderRule,
    { source: 'text', text: 'Combat adds −50 to any other modifiers.', when: ({ combat }) => combat },
    automaticRule,
  ],
  roll: (params) => rollUnder(target(params).value, params),
  working: (params) => rollUnderWorking(target(params), params),
});
