import { fold } from '../../dice/index.ts';
import { defineMethod, list, passOrFail, remark, laddered, succeedsIf } from '../../method/index.ts';
import {
  automaticResults,
  automaticRule,
  modifier,
  modifierLadder,
  rating,
  rollUnder,
  targetOf,
} from './common.ts';

export const everyone = defineMethod({
  id: 'ffrpg/everyone',
  title: 'Everyone checks',
  summary: 'Each character checks, and all of them must succeed.',
  parameters: {
    skills: list({ label: 'Skills', member: 'Character', help: 'Each character’s rating.', ...rating }),
    modifier,
    ...automaticResults,
  },
  example: { skills: [80, 70, 60] },
  outcomes: passOrFail,
  skill: laddered('ffrpg/skills', 'skills', [20, 40, 60, 80, 100]),
  difficulty: modifierLadder,
  group: {},
  rules: [
    { source: 'text', text: 'Where nobody can act for the others, each character needs a successful check.' },
    automaticRule,
  ],
  roll(params) {
    const checks = params.skills.map((skill) => rollUnder(skill + params.modifier, params));
    return fold(checks, true, (allSoFar, result) => allSoFar && result === 'success').map(succeedsIf);
  },
  working: (params) => [
    ...params.skills.map((skill) => targetOf({ skill, modifier: params.modifier })),
    remark('Each rolls d100 at or under their own target'),
  ],
});
