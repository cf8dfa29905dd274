import { defineMethod, calculation, integer, laddered } from '../../method/index.ts';
import {
  actionDice,
  actionDiceWorking,
  actionDieRule,
  attributeModifier,
  checkOutcomes,
  checkRules,
  checkWorking,
  checkWith,
  checkWithMargin,
  synergyFrom,
  synergyRule,
  type Agent,
} from './check.ts';
import { actionDie, attribute, dc, dcLadder, MAX_LEVEL, modifier, synergyRanks } from './parameters.ts';

const scholar = (params: {
  level: number;
  intelligence: number;
  modifier: number;
  synergyRanks: number;
}): Agent => ({
  bonus: calculation('Level', params.level)
    .plus(attributeModifier(params.intelligence), 'Intelligence')
    .plus(params.modifier, 'modifier')
    .plus(synergyFrom(params.synergyRanks), 'synergy'),
  cap: Infinity,
  untrained: false,
});

export const knowledge = defineMethod({
  id: 'spycraft/knowledge',
  title: 'Knowledge check',
  summary: 'd20 plus career level and Intelligence against a DC. It needs no skill.',
  parameters: {
    level: integer({ label: 'Level', help: 'The career level.', min: 1, max: MAX_LEVEL }),
    dc,
    intelligence: integer({ ...attribute, label: 'Intelligence', help: 'The Intelligence score.' }),
    modifier,
    synergyRanks,
    actionDie,
  },
  example: { level: 5, dc: 20, intelligence: 14 },
  outcomes: checkOutcomes,
  skill: laddered('spycraft/level', 'level', [1, 4, 7, 10, 13]),
  difficulty: dcLadder,
  rules: [
    {
      source: 'text',
      text: 'The bonus is career level plus the Intelligence modifier, with synergy from any one skill. The threat range is 20 and the error range 1.',
    },
    { source: 'second-hand', text: 'The check counts as trained, and has no result cap.' },
    synergyRule,
    ...checkRules,
    actionDieRule,
  ],
  roll: (params) => checkWith(scholar(params), params, params),
  amounts: ['margin'],
  measured: (params) => checkWithMargin(scholar(params), params, params),
  luck: (params, amounts) => actionDice(scholar(params), params, params.level, amounts.length > 0),
  working: (params) => [...checkWorking(scholar(params), params), ...actionDiceWorking(params)],
});
