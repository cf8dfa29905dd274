import { describe, expect, test } from 'vitest';
import { character, explain, growth, spread } from '../../src/index.ts';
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

test('a second attempt follows a failure, a grade harder, but not a fumble', () => {
  // 60%, and then 38% of 40%.
  expect(chance('mythras/reattempt', { skill: 60 })).toBe('94/125');
  expect(percent('mythras/reattempt', { skill: 60, grade: 'herculean' })).toBe(12);
});

test('a success against a fumble is two levels of advantage', () => {
  // Success against fumble is 45 × 2, and critical against failure 5 × 48.
  expect(outcomes('mythras/differential', { skill: 50, opponent: 50 })).toMatchObject({
    3: '1/1000',
    2: '33/1000',
    1: '477/2000',
  });
  expect(outcomes('mythras/differential', { skill: 50, opponent: 50, everyStep: true })[1]).toBe(
    '2481/10000',
  );
});

test('a team rolls against its best, or inversely its worst', () => {
  expect([false, true].map((inverse) => percent('mythras/team', { skills: [30, 65, 45], inverse }))).toEqual([
    65, 30,
  ]);
});

test('a sorting roll is one throw, read against everyone', () => {
  expect(outcomes('mythras/sorting', { skills: [30, 70, 70] })).toEqual({
    3: '3/10',
    2: '2/5',
    1: '0/1',
    0: '3/10',
  });
});

describe('characters', () => {
  const traits = { STR: 12, CON: 10, SIZ: 13, DEX: 14, INT: 15, POW: 9, CHA: 11 };

  test('standard skills start at their base, and professional ones need training', () => {
    const { skills, details } = character('mythras', {
      traits,
      skills: { Stealth: 30, 'lore: Sea': 10, Gambling: 0 },
    });
    expect(skills).toMatchObject({
      Athletics: 26,
      Brawn: 25,
      Customs: 70,
      'Native Tongue': 66,
      Stealth: 59,
      'Lore (Sea)': 40,
      Gambling: 24,
    });
    expect(Object.keys(skills)).toHaveLength(22 + 2);
    expect(details.find(({ name }) => name === 'Craft')).toMatchObject({ base: '29', rating: null });
  });

  test('Literacy never exceeds its Language', () => {
    const { skills, problems } = character('mythras', {
      traits,
      skills: { 'Language (Elvish)': 10, 'Literacy (elvish)': 20, Literacy: 20 },
    });
    expect(skills).toMatchObject({ 'Literacy (elvish)': 36, Literacy: 50 });
    expect(problems).toEqual(['Literacy (elvish): 50 exceeds Language (Elvish), so it counts as 36.']);
  });

  test('a user can change a formula and add a skill, and a broken formula spoils only its own', () => {
    const { skills, problems } = character('mythras', {
      traits,
      skills: {
        Evade: { base: 'DEX x3' },
        Haggle: { base: '(int + cha) / 4', points: 5 },
        Swim: { base: 'STR + CONN' },
      },
    });
    expect(skills).toMatchObject({ Evade: 42, Haggle: 12, Athletics: 26 });
    expect(problems).toEqual([expect.stringMatching(/^Swim: .*Did you mean CON\?$/)]);
    expect(() => character('mythras', { skills: { Stelth: 5 } })).toThrow(/Did you mean Stealth\?/);
  });

  test('growth is a median with a band, and stops at 100', () => {
    const { kind, slice } = growth('mythras', { traits, skills: { Stealth: 36 } }, 'Stealth');
    // From 65, 51 rolls in 100 gain 2 to 5, and the rest gain 1.
    expect([kind, slice.cells[1].map((cell) => cell!.probability)]).toEqual(['band', [0.67, 0.66, 0.7]]);
    expect(slice.details!.at(-1)).toEqual(['Skill 100', 'Skill 100', 'Skill 100']);
  });

  test('a base spreads as its characteristics are rolled, each thrown once', () => {
    const figures = (skill) => {
      const { rows, cells } = spread('mythras', {}, skill).slice;
      return [rows.values[0], rows.values.at(-1), rows.values.length, cells[0][0]!.fraction];
    };
    expect(figures('Brawn')).toEqual([11, 36, 26, '1/7776']);
    expect(figures('Evade')).toEqual([6, 36, 16, '1/216']);
  });
});
