import { expect, test } from 'vitest';
import { chance, outcomes } from '../support/odds.ts';

test('a check takes its modifier, and −50 in combat', () => {
  expect(chance('ffrpg/check', { skill: 70, modifier: 5, combat: true })).toBe('1/4');
  expect([chance('ffrpg/check', { skill: 100 }), chance('ffrpg/check', { skill: 20, combat: true })]).toEqual(
    ['1/1', '0/1'],
  );
});

test('groupwork follows the search for the manuscript: 60, then 65 or on a botch 40', () => {
  expect(chance('ffrpg/groupwork', { skill: 50, helpers: [30, 25, 20] })).toBe('3/5');
  // 94% of 65, and 6% of 40.
  expect(chance('ffrpg/groupwork', { skill: 50, helpers: [30, 25, 20], untrained: [30] })).toBe('127/200');
});

test('a helper too weak to help can still botch', () => {
  expect(chance('ffrpg/groupwork', { skill: 50, untrained: [2] })).toBe('61/125');
});

test('an opposed check', () => {
  // Of 10,000 pairs: 60 × 60 lone successes, and 40 × 20 + 780 higher ones.
  expect(outcomes('ffrpg/opposed', { skill: 60, opponent: 40 })).toEqual({
    win: '259/500',
    tie: '1/250',
    standoff: '6/25',
    lose: '119/500',
  });
  expect(chance('ffrpg/opposed', { skill: 60, opponent: 40, untilDecided: true })).toBe('37/54');
  expect(outcomes('ffrpg/opposed', { skill: 0, opponent: 0, untilDecided: true }).standoff).toBe('1/1');
});
