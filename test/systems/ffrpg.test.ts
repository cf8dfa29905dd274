import { describe, expect, test } from 'vitest';
import { Fraction } from '../../src/dice/index.ts';
import { character, growth } from '../../src/index.ts';
import { afterLevel } from '../../src/systems/ffrpg/sheet.ts';
import { chance, outcomes, percent } from '../support/odds.ts';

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

test('a card sharp needs Gambling 50, and no roll', () => {
  expect([49, 50].map((skill) => chance('ffrpg/threshold', { skill, required: 50 }))).toEqual(['0/1', '1/1']);
});

test('an attribute of 5 passes a normal check half the time, and one of 30 always', () => {
  expect([5, 30].map((attribute) => chance('ffrpg/attribute', { attribute }))).toEqual(['1/2', '1/1']);
  expect(chance('ffrpg/attribute', { attribute: 12, difficulty: 'nearly-impossible' })).toBe(
    chance('ffrpg/untrained', { attribute: 12 }),
  );
  expect(chance('ffrpg/untrained', { attribute: 15 })).toBe('3/10');
});

test('complex tasks match the skill challenges at rpgmechanics.blogspot.com', () => {
  expect(
    [4, 6, 8, 10].map((successes) => percent('ffrpg/complex', { skill: 75, failures: 3, successes })),
  ).toEqual([83, 68, 53, 39]);
});

test('when everyone checks, the chances multiply', () => {
  expect(chance('ffrpg/everyone', { skills: [40, 70, 90], modifier: 10 })).toBe('2/5');
});

test('a contest of three matches a count of all million throws', () => {
  const counts = { win: 0, tie: 0, standoff: 0, lose: 0 };
  for (let dice = 0; dice < 1e6; dice++) {
    const [own, ...others] = [60, 50, 75].map((skill, i) => {
      const roll = (Math.floor(dice / 100 ** i) % 100) + 1;
      return roll <= skill ? roll : 0;
    });
    const best = Math.max(...others);
    counts[own > best ? 'win' : own < best ? 'lose' : own ? 'tie' : 'standoff']++;
  }
  expect(Object.values(outcomes('ffrpg/contest', { skill: 60, opponents: [50, 75] }))).toEqual(
    Object.values(counts).map((count) => String(Fraction.of(count, 1e6))),
  );
});

test('among twenty equals, each wins a twentieth of the contests that anyone wins alone', () => {
  const alone = Array.from({ length: 100 }, (_, below) => BigInt(below) ** 19n).reduce((a, b) => a + b);
  expect(chance('ffrpg/contest', { skill: 100, opponents: Array.from({ length: 19 }, () => 100) })).toBe(
    String(Fraction.of(alone, 100n ** 20n)),
  );
});

describe('characters', () => {
  const problems = (traits, skills) => character('ffrpg', { traits, skills }).problems;
  const ratings = (entered, skill) =>
    growth('ffrpg', entered, skill).slice.cells.map(([cell]) => Math.round(cell!.probability * 100));

  test('all 57 skills default to twice their attribute', () => {
    const { skills, details } = character('ffrpg', { traits: { MAG: 15, AGI: 7 }, skills: { stealth: 45 } });
    expect(details).toHaveLength(57);
    expect(skills).toMatchObject({ Inquiry: 30, Bows: 14, Polearms: 14, Stealth: 45 });
    expect(details.find(({ name }) => name === 'Teaching')).toMatchObject({
      group: 'Scholastic, Social',
      training: { cost: 'double' },
    });
  });

  test('Perception goes from 40 to 45, 50 and 52', () => {
    expect([afterLevel(40, 'normal', 5), afterLevel(45, 'normal'), afterLevel(50, 'normal')]).toEqual([
      45, 50, 52,
    ]);
    expect(afterLevel(40, 'normal')).toBe(50);
  });

  test('past 50, a level’s 2 takes 1 point in a half-cost skill and 4 in a double-cost one', () => {
    expect([
      afterLevel(60, 'half', 1),
      afterLevel(60, 'half'),
      afterLevel(60, 'double', 3),
      afterLevel(60, 'double', 4),
    ]).toEqual([62, 62, 61, 62]);
  });

  test('a new skill costs gil by level, starts at 20 or its default, and grows to 100', () => {
    const entered = { traits: { SPR: 4, AGI: 16, level: 11 } };
    expect(ratings(entered, 'Teaching').slice(0, 8)).toEqual([20, 25, 30, 35, 40, 45, 50, 52]);
    expect(ratings(entered, 'Stealth').slice(0, 4)).toEqual([32, 42, 50, 52]);
    expect(growth('ffrpg', entered, 'Stealth').slice.notes).toEqual([
      expect.stringContaining('750 gil'),
      expect.stringContaining('100 at level 38'),
    ]);
  });

  test('an illegal build is told why', () => {
    expect(problems({}, { Stealth: 51, Art: 19 })).toEqual([
      'Art: a trained rating is at least 20, not 19.',
      'Stealth: a rating can be at most 50 at level 1, not 51.',
    ]);
    expect(problems({ level: 2 }, { Teaching: 52, Invent: 52, Art: 52 })).toEqual([]);
    expect(problems({ level: 2 }, { Teaching: 52, Invent: 52, Art: 52, Axes: 51 })).toEqual([
      expect.stringContaining('take 11 points'),
    ]);
  });
});
