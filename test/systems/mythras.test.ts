import { expect, test } from 'vitest';
import { explain } from '../../src/index.ts';
import { chance, outcomes, percent } from '../support/odds.ts';

test('a skill of 60 is critical on 6 or less', () => {
  expect(outcomes('mythras/check', { skill: 60 })).toEqual({
    critical: '3/50',
    success: '27/50',
    failure: '19/50',
    fumble: '1/50',
  });
});

test('grades round up: 65 is 44 at hard and 33 at formidable', () => {
  expect(['hard', 'formidable'].map((grade) => percent('mythras/check', { skill: 65, grade }))).toEqual([
    44, 33,
  ]);
  expect(percent('mythras/check', { skill: 9, grade: 'hard' })).toBe(6);
  expect(explain('mythras/check', { skill: 65, grade: 'hard' }).working).toEqual([
    'Skill 65, hard ×2/3 → 44',
    'd100: critical on 1–5; success on 6–44; failure on 45–98; fumble on 99–100',
  ]);
});

test('a skill of 120 still fails on 96–99, and a skill of 0 succeeds on 1–5', () => {
  expect(outcomes('mythras/check', { skill: 120 })).toMatchObject({ failure: '1/25', fumble: '1/100' });
  expect(percent('mythras/check', { skill: 0 })).toBe(5);
});

test('a cap lowers the skill before the grade', () => {
  expect(percent('mythras/check', { skill: 80, cap: 30, grade: 'easy' })).toBe(45);
});

test('an augment of 33 adds 7, but not to the critical range', () => {
  expect(outcomes('mythras/augment', { skill: 50, augment: 33 })).toMatchObject({
    critical: '1/20',
    success: '13/25',
  });
  expect(outcomes('mythras/augment', { skill: 50, augment: 33, augmentedCriticals: true }).critical).toBe(
    '3/50',
  );
});

test('a Luck Point swaps the digits where that succeeds, and otherwise rolls again', () => {
  // At 10, the failures 20, 30 … 90 swap to successes; the other 82 get a second roll.
  expect(chance('mythras/check', { skill: 10, luck: true })).toBe('131/500');
});

test('in an opposed roll a critical beats a higher success, and excess over 100 comes off both sides', () => {
  expect(outcomes('mythras/opposed', { skill: 60, opponent: 40 })).toEqual({
    win: '5179/10000',
    tie: '19/5000',
    standoff: '6/25',
    lose: '2383/10000',
  });
  expect(outcomes('mythras/opposed', { skill: 130, opponent: 70 })).toEqual(
    outcomes('mythras/opposed', { skill: 100, opponent: 40 }),
  );
});

test('only the rules that bear on a roll are given', () => {
  const sources = (params) => explain('mythras/check', params).rules.map(({ source }) => source);
  expect(sources({ skill: 50 })).not.toContain('ruling');
  expect(sources({ skill: 50, luck: true })).toContain('ruling');
});
