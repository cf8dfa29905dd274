import { expect, test } from 'vitest';
import { fit, odds } from '../../src/index.ts';
import { RUNGS } from '../../src/method/index.ts';
import { json, output, refusal } from '../support/cli.ts';

const faces = (sides) => Array.from({ length: sides }, (_, i) => i + 1);
const throws = (count, sides) =>
  count ? throws(count - 1, sides).flatMap((rest) => faces(sides).map((face) => [face, ...rest])) : [[]];
const share = (all, holds) => all.filter(holds).length / all.length;
const total = (dice) => dice.reduce((sum, face) => sum + face, 0);
const along = (ladder, chanceAt, difficulty = 'standard') =>
  Object.fromEntries(RUNGS.skill.map((rung, i) => [`${rung}/${difficulty}`, chanceAt(ladder[i])]));

/** Each candidate's error, found again from its mechanic alone. */
function widestGap(mechanic, wishes) {
  const gaps = wishes.map(({ measure, skill, difficulty, chance }) => {
    const { outcomes, success } = odds(mechanic, {
      [mechanic.skill.variable]: mechanic.skill.ladder[RUNGS.skill.indexOf(skill)],
      [mechanic.difficulty.variable]: mechanic.difficulty.ladder[RUNGS.difficulty.indexOf(difficulty)],
    });
    const { name } = mechanic.bands.find(({ counts }) => counts === measure);
    return Math.abs(
      chance -
        (measure === 'success' ? success : outcomes.find(({ outcome }) => outcome === name)).probability,
    );
  });
  return Math.max(...gaps);
}

// Every wish is counted from the dice themselves.
test.each([
  [
    'added',
    '2d6 + SKILL - TARGET',
    {
      dice: ['d6'],
      success: along([-1, 0, 1, 2, 4], (stat) => share(throws(2, 6), (dice) => total(dice) + stat >= 7)),
      partial: along([-1, 0, 1, 2, 4], (stat) =>
        share(throws(2, 6), (dice) => total(dice) + stat >= 7 && total(dice) + stat <= 9),
      ),
    },
  ],
  [
    'added',
    '2d10 + SKILL - TARGET',
    {
      dice: ['d10', 'd20'],
      most: 3,
      success: {
        ...along([0, 2, 3, 5, 8], (bonus) => share(throws(2, 10), (dice) => total(dice) + bonus >= 13)),
        ...along(
          [0, 2, 3, 5, 8],
          (bonus) => share(throws(2, 10), (dice) => total(dice) + bonus >= 18),
          'very-hard',
        ),
      },
      critical: along([0, 2, 3, 5, 8], (bonus) =>
        share(throws(2, 10), ([a, b]) => a === b && a + b + bonus >= 13),
      ),
    },
  ],
  [
    'under',
    'SKILL + MODIFIER - d100',
    { most: 1, success: along([23, 37, 58, 71, 94], (skill) => skill / 100), fumble: { novice: 0.02 } },
  ],
  [
    'keep',
    '2d20kh1 + SKILL - TARGET',
    {
      most: 2,
      success: along([0, 2, 4, 7, 9], (bonus) =>
        share(throws(2, 20), (dice) => Math.max(...dice) + bonus >= 17),
      ),
      critical: { expert: 39 / 400 },
    },
  ],
  [
    'pool',
    '(DICE)d6cs>=5 - NEEDED',
    {
      success: along([2, 3, 4, 5, 7], (count) =>
        share(throws(count, 3), (dice) => dice.filter((face) => face === 3).length >= 2),
      ),
    },
  ],
  [
    'step',
    'd(DIE) - TARGET',
    {
      success: along([4, 6, 8, 10, 12], (sides) => (sides - 3) / sides),
      fumble: along([4, 6, 8, 10, 12], (sides) => 1 / sides),
      most: 1,
    },
  ],
])('a wish made from a rule of the %s family gets back %s', (family, program, wish) => {
  const { candidates, wishes } = fit(wish);
  expect(candidates.find((one) => one.family === family)).toMatchObject({ error: 0, mechanic: { program } });
  for (const { mechanic, error } of candidates) expect(error).toBeCloseTo(widestGap(mechanic, wishes), 11);
});

test('there is one of each family, the nearest first and the simpler among equals, on ladders that never step back', () => {
  const { candidates } = json('fit novice=35% master=90% --critical proficient=5%');
  expect(candidates.map(({ family }) => family).sort()).toEqual(['added', 'keep', 'pool', 'step', 'under']);
  expect(candidates.map(({ error }) => error)).toEqual(
    candidates.map(({ error }) => error).sort((a, b) => a - b),
  );
  // 14 or more on a d20 is 35%, and with +11 it is 90%.
  expect(candidates[0]).toMatchObject({
    error: 0,
    mechanic: { program: 'd20 + SKILL - TARGET', skill: { ladder: [0, 3, 5, 8, 11] } },
  });
  expect(candidates[0].mechanic.difficulty.ladder[2]).toBe(14);
  for (const {
    mechanic: { skill },
  } of candidates)
    expect(skill.ladder).toEqual(skill.ladder.toSorted((a, b) => a - b));
});

const repeatsIn = (ladder) => ladder.filter((value, i) => value === ladder[i - 1]).length;

test.each([
  { success: { novice: 0.35, master: 0.9 } },
  // A d20 could meet this one with only three values.
  { success: { novice: 0.5, master: 0.6 } },
  { success: { novice: 0.9, master: 0.2 } },
  { success: { proficient: 0.6, expert: 0.62, 'proficient/hard': 0.58 } },
  { success: { novice: 0.4 }, critical: { novice: 0.05, master: 0.05 }, dice: [20], most: 1 },
  { success: { 'novice/very-easy': 1 }, dice: [2], most: 1 },
])('every rung differs from the last, for %j', (wish) => {
  const { candidates } = fit(wish);
  expect(candidates.length).toBeGreaterThan(1);
  for (const { mechanic, notes } of candidates)
    expect([repeatsIn(mechanic.skill.ladder), repeatsIn(mechanic.difficulty.ladder), notes]).toEqual([
      0,
      0,
      [],
    ]);
});

test('rungs are the same where equal chances are wished for, and nowhere else', () => {
  const success = { novice: 0.3, competent: 0.34, proficient: 0.6, expert: 0.6 };
  const [{ mechanic, notes }] = fit({ success, dice: [10], most: 1 }).candidates;
  const [novice, competent, proficient, expert, master] = mechanic.skill.ladder;
  expect([novice < competent, proficient === expert, expert < master]).toEqual([true, true, true]);
  expect(notes).toEqual(['Proficient and expert are the same, since equal chances are wished for there.']);
});

test('dice with too few values for a ladder use them all, and say so', () => {
  const words = 'fit novice=50% master=75% --dice d4,d6,d8 --most 1';
  const { mechanic, notes } = json(words).candidates.find(({ family }) => family === 'step');
  expect([...new Set(mechanic.skill.ladder)]).toEqual([4, 6, 8]);
  expect(notes[0]).toMatch(/are the same, since these dice leave no other way/);
  expect(output(words)).toContain(notes[0]);
});

test('a pool that needs one hit at a standard task has no easier one, and says so', () => {
  const success = along([1, 2, 3, 4, 5], (count) => 1 - (2 / 3) ** count);
  const critical = { competent: 1 / 9, proficient: 7 / 27, 'proficient/hard': 1 / 27 };
  const [{ error, mechanic, notes }] = fit({ success, critical, dice: [6] }).candidates;
  expect([error, mechanic.difficulty.ladder]).toEqual([0, [1, 1, 1, 2, 3, 4]]);
  expect(notes).toEqual(['Very easy, easy and standard are the same, since these dice leave no other way.']);
});

test('a game’s curve can be wished for, with the dice limited', () => {
  const { candidates } = fit({ like: 'pbta', dice: 'd6', most: 2 });
  expect(candidates[0]).toMatchObject({
    error: 0,
    mechanic: { program: '2d6 + SKILL - TARGET', skill: { ladder: [0, 1, 2, 3, 4] } },
  });
  expect(candidates.filter(({ mechanic }) => /d(?!6)\d|[3-9]d/.test(mechanic.program))).toEqual([]);
});

test('a wish is read however it is nested', () => {
  const wishesOf = (success) => fit({ success, dice: [4], most: 1 }).wishes;
  const plain = wishesOf({ 'novice/very-hard': 0.25 });
  for (const success of [{ Novice: { 'Very hard': '25%' } }, { 'very-hard': { novice: 25 } }])
    expect(wishesOf(success)).toEqual(plain);
});

test('a wish that no rule could meet is told why', () => {
  const notesOn = (wish) => fit({ ...wish, dice: [4], most: 1 }).notes.join();
  expect(notesOn({ success: { novice: 0.9, master: 0.2 } })).toContain('does worse');
  expect(notesOn({ success: { novice: 0.3 }, critical: { novice: 0.5 } })).toContain('cannot outnumber');
  expect(
    notesOn({
      success: { novice: 0.3, 'master/extreme': 0.2 },
      critical: { novice: 0.3 },
      fumble: { novice: 0.7 },
    }),
  ).toBe('');
});

test.each([
  ['', 'Wish for at least one chance'],
  ['novis=30%', 'Did you mean novice?'],
  ['novice=130%', 'from 0% to 100%'],
  ['novice=30% novice/standard=40%', 'wished for twice'],
  ['novice=30% --dice 2d6', 'takes kinds of dice'],
])('"fit %s" is refused', (words, message) => {
  expect(refusal(`fit ${words}`)).toContain(message);
});
