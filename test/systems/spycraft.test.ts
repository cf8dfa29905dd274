import { describe, expect, test } from 'vitest';
import { character, growth } from '../../src/index.ts';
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

test('taking 20 is held to the cap', () => {
  expect([3, 4].map((ranks) => chance('spycraft/take', { ranks, dc: 22, take: 20 }))).toEqual(['0/1', '1/1']);
});

test('a Knowledge check adds level, Intelligence and synergy, with no cap', () => {
  expect(chance('spycraft/knowledge', { level: 1, intelligence: 18, synergyRanks: 10, dc: 25 })).toBe('3/20');
});

test('equal results go to the higher bonus, and then to a coin', () => {
  expect(chance('spycraft/opposed', { ranks: 5, opponentRanks: 5 })).toBe('1/2');
  // One ahead: every pair but the 171 where the opponent rolls 2 or more higher.
  expect(chance('spycraft/opposed', { ranks: 6, opponentRanks: 5 })).toBe('229/400');
});

test('help replaces synergy only when it is larger', () => {
  expect(chance('spycraft/cooperative', { ranks: 6, dc: 20, helpers: [4] })).toBe('3/8');
  expect(chance('spycraft/cooperative', { ranks: 6, dc: 20, helpers: [4], synergyRanks: 5 })).toBe('2/5');
  expect(chance('spycraft/cooperative', { ranks: 6, dc: 20, helpers: [14, 14, 14, 14, 14, 14, 14] })).toBe(
    '3/5',
  );
});

test('a complex task needs enough successes in its attempts', () => {
  expect(chance('spycraft/complex', { ranks: 4, dc: 15, challenges: 3, attempts: 4 })).toBe('5/16');
});

describe('characters', () => {
  const skill = (entered, name) => character('spycraft', entered).details.find((one) => one.name === name)!;

  test('level 2 allows 5 ranks, in or out of class', () => {
    const build = (ranks) =>
      character('spycraft', {
        traits: { level: 2 },
        skills: { Drive: { ranks, crossClass: true }, Falsify: 5 },
      });
    expect(build(5)).toMatchObject({ problems: [], notes: ['The ranks cost 15 skill points.'] });
    expect(build(6).problems).toEqual(['Drive: level 2 allows at most 5 ranks, not 6.']);
  });

  test('Strength 14, Dexterity 12 and 2 ranks of Acrobatics make +4/+3', () => {
    expect(
      skill({ traits: { STR: 14, DEX: 12 }, skills: { Acrobatics: 2 } }, 'Acrobatics').rolls.map(
        ({ text }) => text,
      ),
    ).toEqual(['+4', '+3']);
  });

  test('Intelligence 10 and 7 ranks of Cultures give two focuses, and +1 synergy with those', () => {
    const entered = (INT, more) => ({
      traits: { INT, level: 4 },
      skills: { Cultures: { ranks: 7, focuses: 2, ...more } },
    });
    expect(character('spycraft', entered(10, {})).problems).toEqual([]);
    expect(skill(entered(10, {}), 'Cultures').note).toBe(
      'Result cap 40; gives +1 synergy with the right focus',
    );
    expect(character('spycraft', entered(10, { fortes: 1 })).problems).toHaveLength(1);
    expect(character('spycraft', entered(12, { fortes: 1 })).problems).toEqual([]);
    expect(skill(entered(12, { fortes: 1 }), 'Cultures').rolls.map(({ text }) => text)).toEqual([
      '+8',
      '+9',
      '+4',
    ]);
  });

  test('growth keeps the ranks at level + 3', () => {
    const { rows, cells } = growth('spycraft', { traits: { DEX: 14 } }, 'Drive', {
      difficulty: 'extreme',
    }).slice;
    expect([rows.values.length, cells[6][0]!.fraction, cells[19][0]!.fraction]).toEqual([20, '3/20', '4/5']);
  });
});
