import { defineMethod, passOrFail, type Calculation } from '../../method/index.ts';
import {
  attribute,
  attributeLadder,
  automaticResults,
  automaticRule,
  doubled,
  modifier,
  modifierLadder,
  rollUnder,
  rollUnderRule,
  rollUnderWorking,
} from './common.ts';

const target = (params: { attribute: number; modifier: number }): Calculation =>
  doubled(params.attribute).plus(params.modifier, 'modifier');

export const untrained = defineMethod({
  id: 'ffrpg/untrained',
  title: 'Untrained check',
  summary: 'Without the skill, check against twice its attribute.',
  parameters: { attribute, modifier, ...automaticResults },
  example: { attribute: 15 },
  outcomes: passOrFail,
  skill: attributeLadder,
  difficulty: modifierLadder,
  rules: [
    { source: 'text', text: 'A skill’s default rating is twice the attribute linked to it.' },
    rollUnderRule,
    automaticRule,
  ],
  roll: (params) => rollUnder(target(params).value, params),
  working: (params) => rollUnderWorking(target(params), params),
});
