// One attempt at any grade, with or without a Luck Point in hand.
import { always, d, type Roll } from '../../dice/index.ts';
import { flag, remark, spellOut, type Rule, type WorkingLine } from '../../method/index.ts';
import type { Grade } from './grades.ts';
import {
  levelOf,
  levelRoll,
  rangesOf,
  rollerOf,
  rollerWorking,
  succeeded,
  type Level,
  type Options,
  type Skill,
} from './roller.ts';

export const luck = flag({ label: 'Luck point', help: 'Spend a Luck Point on a failure or a fumble.' });

export const luckRules: readonly Rule<{ luck: boolean }>[] = [
  {
    source: 'publisher',
    text: 'A Luck Point swaps the digits of a roll, or rolls it again.',
    when: (params) => params.luck,
  },
  {
    source: 'ruling',
    text: 'The digits are swapped if that succeeds. Otherwise the die is rolled again, and stands.',
    when: (params) => params.luck,
  },
];

type Attempt = Skill & Options & { readonly grade: Grade; readonly luck?: boolean };

const swapDigits = (roll: number): number => (roll === 100 ? 100 : (roll % 10) * 10 + Math.floor(roll / 10));

export function attempt(params: Attempt): Roll<Level> {
  if (params.grade === 'automatic') return always('success');
  if (params.grade === 'hopeless') return always('failure');
  const ranges = rangesOf(rollerOf(params, params.grade, params), params);
  const plainRoll = levelRoll(ranges);
  if (!params.luck) return plainRoll;

  return d(100)
    .map((roll) => [roll, swapDigits(roll)].map((digits) => levelOf(digits, ranges)).find(succeeded))
    .chain((level) => (level ? always(level) : plainRoll));
}

export function attemptWorking(params: Attempt, label = 'Skill'): WorkingLine[] {
  if (params.grade === 'automatic' || params.grade === 'hopeless') {
    return [remark(`${spellOut(params.grade)}: no roll is made`)];
  }
  return [
    ...rollerWorking(rollerOf(params, params.grade, params, label), params),
    ...(params.luck
      ? [remark('On a failure or fumble: swap the digits if that succeeds, otherwise roll again')]
      : []),
  ];
}

export function attemptLimit(params: Attempt): string | undefined {
  if (params.grade === 'automatic' || params.grade === 'hopeless')
    return `a task that is ${params.grade} needs no roll`;
  const { value } = rollerOf(params, params.grade, params).value;
  return value >= 95 ? '96–100 always fails' : value <= 5 ? '1–5 always succeeds' : undefined;
}
