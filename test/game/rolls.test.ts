import { describe, expect, test } from 'vitest';
import { odds as outcomeOdds } from '../../src/analysis/odds.ts';
import { balance, findMethod, odds } from '../../src/index.ts';

/** A game of one roll, which succeeds `when`. */
const gameOf = (lines, when, roll = {}, game = {}) => ({
  ...game,
  rolls: {
    check: {
      lines,
      outcomes: [
        { name: 'Yes', when, counts: 'success' },
        { name: 'No', counts: 'failure' },
      ],
      ...roll,
    },
  },
});

const buying = (...sets) => ({ luck: sets.map((set, i) => ({ name: `Purchase ${i + 1}`, set })) });

test('a contest of exploding dice is solved with luck, though they cannot be followed as far as usual', () => {
  const lines = { own: 'd8!!', wild: 'd6!!', top: 'max(own, wild)' };
  const game = gameOf(lines, 'top >= 4', buying({ own: 'd8!!' }), { contest: { by: ['top'] } });
  const found = outcomeOdds(findMethod({ game, method: 'opposed' }), { luck: true });

  const over = (sides, total) => (1 - (total % sides) / sides) / sides ** Math.floor(total / sides);
  const topOver = (total) => 1 - (1 - over(8, total)) * (1 - over(6, total));
  // Whatever their top is, we fail to beat it only where the wild die and two of our own do.
  let win = 0;
  for (let top = 1; top < 200; top++)
    win += (topOver(top - 1) - topOver(top)) * (1 - (1 - over(6, top)) * (1 - over(8, top)) ** 2);
  expect(found.success.probability).toBeCloseTo(win, 12);
  expect(found.cut).toBeLessThan(1e-12);
});

test.each(['die / 0', 'mod(die, 0)'])('%s is refused, though nothing uses its line', (idle) => {
  expect(() => odds(gameOf({ die: 'd6', idle }, 'die > 3'))).toThrow(/line “idle”.*divide by zero/);
});

test('a contest has an opponent where only its by uses the skill', () => {
  const game = gameOf({ die: 'd6' }, 'die > 3', undefined, {
    values: { might: { min: 0, max: 4 } },
    skill: { value: 'might', ladder: [0, 1, 2, 3, 4] },
    contest: { by: ['die + might'] },
  });
  expect(odds({ game, method: 'opposed' }, { might: 3, opponent: 0 }).success.fraction).toBe('5/6');
});

describe('a value in a contest', () => {
  const contest = (own, values = {}) => ({
    method: 'opposed',
    game: gameOf({ die: 'if fortune then 2d20kh1 else d20' }, 'die > 10', undefined, {
      values: { fortune: { default: false }, ...values },
      contest: { by: ['die'], own },
    }),
  });

  test('is each side’s own where it is listed', () => {
    // The other die is as high as both of ours in 1² + 2² + … + 20² = 2,870 throws of 8,000.
    expect(odds(contest(['Fortune']), { fortune: true }).success.fraction).toBe('513/800');
    expect(odds(contest(['Fortune']), { opponentFortune: true }).outcomes.at(-1).fraction).toBe('513/800');
  });

  test('is otherwise shared, and the method says so', () => {
    const [win, , lose] = odds(contest([]), { fortune: true }).outcomes;
    expect(win.fraction).toBe(lose.fraction);
    expect(findMethod(contest([])).summary).toContain('with the same fortune');
  });

  test('makes the sides unequal in a balance report, where theirs differ', () => {
    const detailAt = (params) => balance('vampire/opposed', params).measurements.undecided.detail;
    expect(detailAt({})).toBe('between proficient equals');
    expect(detailAt({ hunger: 3, opponentHunger: 3 })).toBe('between proficient equals');
    expect(detailAt({ hunger: 3 })).toContain('whose other values differ');
  });

  test('must exist, and leave a name for the other side’s', () => {
    expect(() => odds(contest(['fortun']))).toThrow('Did you mean fortune?');
    expect(() => odds(contest(['fortune'], { opponent_fortune: { default: false } }))).toThrow(
      'rename that value',
    );
  });
});

test.each([
  ['edge = edge', 'edge = 1'],
  ['edge = Very bad', 'edge = -2'],
  ['edge != very', 'edge != 3'],
  ['if edge >= d8 then 1 else 0', 'if edge >= 8 then 1 else 0'],
  ['edge => 1', 'edge >= 1'],
])('%s is refused, and mended to %s', (line, mended) => {
  const values = { edge: { choices: { very: 3, 'very bad': -2, edge: 1, d8: 8 } } };
  expect(() => odds(gameOf({ line }, 'line', {}, { values }))).toThrow(`Did you mean: ${mended}`);
});

test('a condition of 10+ is not mended to 10, which would always hold', () => {
  expect(() => odds(gameOf({ total: '2d6' }, '10+'))).toThrow(/as in total >= 10\.$/);
});

test('a game that is changed in place gives its new odds', () => {
  const game = gameOf({ die: 'd6' }, 'die > 4');
  expect(odds(game).success.fraction).toBe('1/3');
  game.rolls.check.lines.die = 'd8';
  expect(odds(game).success.fraction).toBe('1/2');
});

test.each([`${'('.repeat(990)}d6${')'.repeat(990)}`, `${'-'.repeat(1990)}d6`])(
  'an expression that is nested too deeply is refused: %#',
  (die) => expect(() => odds(gameOf({ die }, 'die > 3'))).toThrow('at most 100 deep'),
);

test.each([
  // Each 1 fails, whatever is added.
  ['d20 + 3', 'total >= 15 and natural(total) > 1', 'total + 20', '19/20'],
  // Nine throws succeed at once, and the four just below them with 4, 3, 2 and 1 of the d4's faces.
  ['d20 + 3', 'total >= 15 and natural(total) > 4', 'total + d4', '23/40'],
  ['2d6', 'total >= 10 and doubles(total)', '2 + total', '1/12'],
  ['2d6', 'doubles(total)', '8', '1/6'],
  ['d20 + 3', 'natural(total) = 20', '20', '1/1'],
])('%s succeeds when %s, and luck sets it to %s', (total, when, bought, fraction) => {
  expect(odds(gameOf({ total }, when, buying({ total: bought })), { luck: true }).success.fraction).toBe(
    fraction,
  );
});

test('an outcome that lies beyond where an explosion is stopped is not called impossible outright', () => {
  expect(odds(gameOf({ die: 'd2!' }, 'die > 200')).notes).toEqual([
    '“Yes” can never occur, as far as the dice were followed.',
  ]);
});

test('explosions that have to be stopped far sooner than usual are warned of', () => {
  const found = odds(gameOf({ a: 'd10!!', b: 'd10!!', c: 'd10!!' }, 'a != b and b != c and c != a'));
  // Two such dice are alike in 1 throw in 11, and three in 1 in 111.
  expect(found.success.probability).toBeCloseTo(1 - 3 / 11 + 2 / 111, 9);
  expect(found.warnings).toEqual([expect.stringContaining('too big to follow its explosions in full')]);
});
