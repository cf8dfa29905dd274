import { expect, test } from 'vitest';
import { Fraction } from '../../src/dice/index.ts';
import { character } from '../../src/index.ts';
import { chance, outcomes } from '../support/odds.ts';

// The target for each skill (rows) against each difficulty (columns).
const TABLE = `
   7  6  5  4  3  2  -  -  -  -  -  -  -  -  -  -  -  -
   8  7  6  5  4  3  2  -  -  -  -  -  -  -  -  -  -  -
   9  8  7  6  5  4  3  2  -  -  -  -  -  -  -  -  -  -
  10  9  8  7  6  5  4  3  2  -  -  -  -  -  -  -  -  -
  11 10  9  8  7  6  5  4  3  2  -  -  -  -  -  -  -  -
  11 11 10  9  8  7  6  5  4  3  2  -  -  -  -  -  -  -
  11 11 11 10  9  8  7  6  5  4  3  2  -  -  -  -  -  -
  11 11 11 11 10  9  8  7  6  5  4  3  2  -  -  -  -  -
  11 11 11 11 11 10  9  8  7  6  5  4  3  2  -  -  -  -
  11 11 11 11 11 11 10  9  8  7  6  5  4  3  2  -  -  -`;
const WAYS_AT_OR_UNDER = { '-': 0, 2: 1, 3: 3, 4: 6, 5: 10, 6: 15, 7: 21, 8: 26, 9: 30, 10: 33, 11: 35 };

test('all 180 cells of the table', () => {
  const cells = TABLE.trim().split(/\s+/);
  expect(cells).toHaveLength(180);
  cells.forEach((target, i) => {
    expect(
      outcomes('forgotten-futures/matrix', { skill: Math.floor(i / 18) + 1, difficulty: (i % 18) + 1 }),
    ).toMatchObject({
      success: String(Fraction.of(WAYS_AT_OR_UNDER[target], 36)),
      fumble: '1/36',
    });
  });
});

test('skill 3 against 7 needs a 3', () => {
  expect(chance('forgotten-futures/matrix', { skill: 3, difficulty: 7 })).toBe('1/12');
});

test('the official table keeps a chance for two more steps', () => {
  expect(
    [7, 8, 9].map((difficulty) =>
      chance('forgotten-futures/matrix', { skill: 1, difficulty, table: 'official' }),
    ),
  ).toEqual(['1/36', '1/36', '0/1']);
});

test('the 21 bases halve where the text says, and round up once', () => {
  const { details, skills } = character('forgotten-futures', {
    traits: { Body: 3, Mind: 5, Soul: 4 },
    skills: { Thief: 2 },
  });
  const bases = Object.fromEntries(details.map(({ name, base }) => [name, Number(base)]));
  expect(details).toHaveLength(21);
  expect(bases).toMatchObject({
    Acting: 5,
    Archery: 4,
    Healing: 3,
    Thief: 3,
    'Martial Arts': 3,
    Mage: 3,
    Riding: 2,
  });
  expect(skills).toEqual({ Brawling: 3, Stealth: 2, Thief: 5 });
});

test('a specialisation needs a point, and Martial Arts needs Melee Weapons', () => {
  const problems = (skills) => character('forgotten-futures', { skills }).problems;
  expect(problems({ Mage: 0, 'Martial Arts': 0 })).toEqual([
    'Martial Arts: it needs Melee Weapons too.',
    'Mage: a specialisation takes at least 1 extra point.',
  ]);
  expect(problems({ Mage: 1, 'Martial Arts': 0, 'Melee Weapons': 0 })).toEqual([]);
});
