import { expect, test } from 'vitest';
import { chance, outcomes } from '../support/odds.ts';

test('a 20 on a check that still fails is a failure, not a threat', () => {
  expect(outcomes('spycraft/check', { ranks: 1, dc: 30 })).toEqual({
    threat: '0/1',
    success: '0/1',
    failure: '19/20',
    error: '1/20',
  });
});

test('only a threat roll escapes the result cap', () => {
  expect([3, 4].map((ranks) => chance('spycraft/check', { ranks, attribute: 18, dc: 25 }))).toEqual([
    '1/20',
    '1/5',
  ]);
});

test('without the focus, half the ranks count and errors come on 1–3; a forte gives +1', () => {
  expect(outcomes('spycraft/check', { ranks: 7, dc: 20, focus: 'missing' })).toEqual({
    threat: '1/20',
    success: '3/20',
    failure: '13/20',
    error: '3/20',
  });
  expect(chance('spycraft/check', { ranks: 7, dc: 20, focus: 'forte' })).toBe('9/20');
});

test('an action die explodes without limit', () => {
  // A roll is short by 1 to 20; a d4 covers 4k + r with chance (5 − r) / 4^(k + 1), for r from 1 to 4.
  const covered = [0, 1, 2, 3, 4].reduce((sum, k) => sum + 10 * 4 ** (4 - k), 0);
  expect(chance('spycraft/check', { ranks: 4, dc: 25, actionDie: true })).toBe(
    `${covered / 10}/${(20 * 4 ** 5) / 10}`,
  );
});
