import { choice, defineMethod, passOrFail, laddered, type Calculation } from '../../method/index.ts';
import {
  attribute,
  attributeLadder,
  automaticResults,
  automaticRule,
  doubled,
  modifier,
  rollUnder,
  rollUnderWorking,
} from './common.ts';

const BASE = {
  'very-easy': 80,
  easy: 60,
  normal: 40,
  difficult: 30,
  'very-difficult': 20,
  challenging: 10,
  'nearly-impossible': 0,
};
type Difficulty = keyof typeof BASE;

const target = (params: { attribute: number; difficulty: Difficulty; modifier: number }): Calculation =>
  doubled(params.attribute)
    .plus(BASE[params.difficulty], params.difficulty.replace('-', ' '))
    .plus(params.modifier, 'modifier');

export const attributeCheck = defineMethod({
  id: 'ffrpg/attribute',
  title: 'Attribute check',
  summary: 'Check against twice the attribute, plus an amount for the difficulty.',
  parameters: {
    attribute,
    difficulty: choice({
      label: 'Difficulty',
      help: 'Adds 80, 60, 40, 30, 20, 10 or nothing to the target.',
      choices: Object.keys(BASE) as Difficulty[],
      default: 'normal',
    }),
    modifier,
    ...automaticResults,
  },
  example: { attribute: 10 },
  outcomes: passOrFail,
  skill: attributeLadder,
  difficulty: laddered('ffrpg/difficulty', 'difficulty', [
    'very-easy',
    'easy',
    'normal',
    'difficult',
    'very-difficult',
    'nearly-impossible',
  ]),
  rules: [
    {
      source: 'text',
      text: 'The target is twice the attribute, plus from 80 for a very easy task down to 0 for a nearly impossible one.',
    },
    {
      source: 'text',
      text: 'A roll equal to the target succeeds. The text’s wording leaves that out, but its examples need it.',
    },
    automaticRule,
  ],
  roll: (params) => rollUnder(target(params).value, params),
  working: (params) => rollUnderWorking(target(params), params),
});
