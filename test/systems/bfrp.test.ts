import { expect, test } from 'vitest';
import { character } from '../../src/index.ts';
import { chance, outcomes } from '../support/odds.ts';

test('the carpenter of 80 makes bowls unrolled, a ladder 80% of the time, and always with a design', () => {
  expect(outcomes('bfrp/check', { skill: 80, task: 'normal' }).automatic).toBe('1/1');
  expect(chance('bfrp/check', { skill: 80 })).toBe('4/5');
  expect(outcomes('bfrp/check', { skill: 80, modifier: 10 }).automatic).toBe('1/1');
});

test('the category counts towards needing no roll, and a taxing task is always rolled', () => {
  expect(outcomes('bfrp/check', { skill: 15, category: 5, task: 'simple' }).automatic).toBe('1/1');
  expect(outcomes('bfrp/check', { skill: 95, task: 'taxing' })).toEqual({
    automatic: '0/1',
    success: '19/20',
    failure: '1/20',
  });
});

test('a character’s skills include their category modifier', () => {
  const { skills } = character('bfrp', {
    traits: { Knowledge: 10, Combat: -5 },
    skills: { 'Craft: Carpentry': 70, Sword: { base: 'Combat', percent: 45 } },
  });
  expect(skills).toEqual({ 'Craft (Carpentry)': 80, Sword: 40 });
});
