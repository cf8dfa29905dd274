import { d, shared, type Roll } from '../../dice/index.ts';
import {
  faces,
  calculation,
  integer,
  laddered,
  succeedsIf,
  type Calculation,
  type WorkingLine,
} from '../../method/index.ts';
import { FAILED } from '../contests.ts';

export const rating = { min: 0, max: 300, usual: [0, 100] } as const;

export const skill = integer({ label: 'Skill', help: 'The skill rating.', ...rating });

export const modifier = integer({
  label: 'Modifier',
  help: 'Bonuses and penalties from the situation, added up.',
  min: -200,
  max: 200,
  usual: [-60, 60],
  signed: true,
  default: 0,
});

export const skillLadder = laddered('ffrpg/skill', 'skill', [20, 40, 60, 80, 100]);
export const modifierLadder = laddered('ffrpg/modifier', 'modifier', [40, 20, 0, -10, -20, -40]);

export const rollUnderRule = {
  source: 'text',
  text: 'A check succeeds when d100 shows the target or less. No roll succeeds or fails by itself.',
} as const;

export function targetOf(params: { skill: number; modifier: number }, label = 'Skill'): Calculation {
  return calculation(label, params.skill).plus(params.modifier, 'modifier');
}

export const rollUnder: (target: number) => Roll<'success' | 'failure'> = shared((target: number) =>
  d(100).map((roll) => succeedsIf(roll <= target)),
);

export function rollUnderWorking(target: Calculation): WorkingLine[] {
  return [target, faces('d100', [1, 100], (roll) => succeedsIf(roll <= target.value))];
}

/** A roll as a contest ranks it: the higher success is better, and all failures are alike. */
export const contestRank: (target: number) => Roll<number> = shared((target: number) =>
  d(100).map((roll) => (roll <= target ? roll : FAILED)),
);

export const attribute = integer({
  label: 'Attribute',
  help: 'The attribute’s score.',
  min: 0,
  max: 150,
  usual: [1, 30],
});
export const attributeLadder = laddered('ffrpg/attribute', 'attribute', [5, 10, 15, 20, 30]);

export const doubled = (score: number): Calculation =>
  calculation('Attribute', score).becomes(2 * score, 'doubled');
