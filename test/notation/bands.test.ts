import { expect, test } from 'vitest';
import { balance, compare, odds, simulate, verdict } from '../../src/index.ts';
import { reconciled } from '../../src/study/settings.ts';
import { readStudy } from '../../src/study/study.ts';
import { viewPart } from '../../src/study/view-part.ts';
import { output } from '../support/cli.ts';

const faces = (sides) => Array.from({ length: sides }, (_, i) => i + 1);
const throws = (count, sides) =>
  count
    ? throws(count - 1, sides).flatMap((rest) =>
        faces(sides).map((face) => [face, ...rest].sort((a, b) => b - a)),
      )
    : [[]];
const share = (all, holds) => all.filter(holds).length / all.length;
const hasPair = (dice) => new Set(dice).size < dice.length;

const REST = [
  { name: 'Hit', from: 0, counts: 'success' },
  { name: 'Miss', counts: 'failure' },
];
const withBand = (program, band, notation = 'plain') => ({
  name: 'Mine',
  program,
  ...(notation && { notation }),
  bands: [{ name: 'Crit', counts: 'critical', ...band }, ...REST],
});

test.each([
  ['2d10 + 3 - 14', { doubles: true, from: 0 }, throws(2, 10), ([a, b]) => a === b && a + b >= 11],
  ['3d6 - 10', { doubles: true }, throws(3, 6), hasPair],
  ['4d6kh2 - 9', { doubles: true }, throws(4, 6), ([a, b]) => a === b],
  ['4d6dl1 - 9', { natural: [17, 18] }, throws(4, 6), ([a, b, c]) => a + b + c >= 17],
  ['3d6kl2 - 9', { doubles: true, natural: [2, 4] }, throws(3, 6), ([, b, c]) => b === c && b <= 2],
  ['3d6cs>=5 - 1', { doubles: true, from: 0 }, throws(3, 6), (dice) => hasPair(dice) && dice[0] >= 5],
  ['60 - d100', { doubles: true, from: 0 }, throws(1, 100), ([face]) => face % 11 === 0 && face <= 60],
  ['2d20kh1 + d4 - 30', { natural: 20 }, throws(2, 20), ([best]) => best === 20],
])('%s has a band on %j, exactly and by simulation', async (program, band, all, holds) => {
  const mechanic = withBand(program, band);
  const exact = odds(mechanic);
  expect(exact.outcomes[0].probability).toBeCloseTo(share(all, holds), 12);
  expect(verdict(exact, await simulate(mechanic, {}, { trials: 1e5, workers: 1 })).agrees).toBe(true);
});

test('a program of one plain output has them too, and any other is told what it needs', () => {
  expect(
    odds(withBand('\\ mine \\ output 2d6 + 1 - 7 named "roll"', { doubles: true }, null)).outcomes[0]
      .fraction,
  ).toBe('1/6');
  expect(() => odds(withBand('output [highest 2 of 3d6]', { doubles: true }, null))).toThrow(
    'needs a line of dice',
  );
  // Six throws are doubles at once. Ten more hold one 6, whose further die matches one time in three.
  expect(odds(withBand('2d6xo', { doubles: true })).outcomes[0].fraction).toBe('7/27');
  expect(() => odds(withBand('5d10cs>=8', { natural: 1 }))).toThrow('count no successes');
});

test.each([
  ['output 2d6>7', { doubles: true, from: 1 }, '1/12'],
  ['output 10 − 2d6', { natural: 12 }, '1/36'],
  ['output -2d6 + 9', { natural: [2, 3], from: 7 }, '1/36'],
  ['output 1 + 2 * (d20 \\ the die \\ + d4) - 44', { natural: 20, from: 0 }, '3/80'],
  ['output (1 + 1) d (2 * 3)', { doubles: true }, '1/6'],
])('%s keeps its AnyDice meaning under a band on %j', (program, band, fraction) => {
  expect(odds(withBand(program, band, null)).outcomes[0].fraction).toBe(fraction);
  const never = odds(withBand(program, { natural: 1000 }, null));
  const plain = odds({ name: 'Mine', program, bands: REST });
  expect(never.outcomes.slice(1)).toEqual(plain.outcomes);
});

test.each(['output 2d6 / 2', 'output 2d(d6)', 'output 2d{1, 2}', 'X: 1 output 2d6 + X', 'output !2d6'])(
  '%s is no plain output',
  (program) => expect(() => odds(withBand(program, { doubles: true }, null))).toThrow('one plain output'),
);

const mine = {
  id: 'mechanic/1',
  name: 'Mine',
  program: 'd6 + SKILL - 5',
  notation: 'plain',
  sliders: { SKILL: { min: 0, max: 4, value: 2 } },
  bands: [
    { name: 'Six', natural: 6, counts: 'critical' },
    { name: 'Just', from: 0, to: 0, counts: 'partial' },
    ...REST,
  ],
  skill: { variable: 'SKILL', ladder: [0, 1, 2, 3, 4] },
};
const PAIRS = faces(6).flatMap((own) => faces(6).map((other) => [own, other]));

test('partial successes are measured for a mechanic, PbtA and Blades', () => {
  const { figures } = compare([mine, 'pbta', 'blades'], { measure: 'partial' });
  // A proficient character: a 3 on the die; 6 to 8 on 2d6; a best of 4 or 5 on two dice.
  expect([2, 7, 12].map((cell) => figures[cell].fraction)).toEqual(['1/6', '4/9', '4/9']);
  expect(output('compare pbta mythras --measure partial')).toContain('Mythras never has a partial success.');
});

test('a contest goes to the better band and then the better result, or to the result alone', () => {
  const rank = (face, skill) => (face === 6 ? 100 : 0) + (face === 6 || face + skill >= 5 ? face + skill : 0);
  const upset = share(PAIRS, ([own, other]) => rank(own, 0) > rank(other, 3));
  expect(odds({ contestOf: mine }, { SKILL: 0, opponent: 3 }).success.probability).toBeCloseTo(upset, 12);
  expect(balance(mine).measurements.upset.probability).toBeCloseTo(upset, 12);
  expect(compare([mine], { contest: true, opponent: 'expert' }).figures[0].probability).toBeCloseTo(
    upset,
    12,
  );
  const byResult = odds({ contestOf: { ...mine, contest: 'result' } }, { SKILL: 0, opponent: 3 });
  expect(byResult.outcomes.map(({ fraction }) => fraction)).toEqual(['1/12', '1/12', '5/6']);
});

test('where the bands make a low result the better, it wins a contest', () => {
  const under = {
    ...mine,
    program: 'd6 - SKILL',
    contest: 'result',
    bands: [{ name: 'Hit', to: 0, counts: 'success' }, REST[1]],
  };
  expect(odds({ contestOf: under }, { SKILL: 3, opponent: 0 }).success.fraction).toBe('5/6');
});

test('a view of its contest links with the mechanic, and turns to its check once that has none', () => {
  const study = readStudy({
    version: 1,
    view: 'odds',
    mechanics: [mine],
    odds: { method: 'mechanic/1/opposed' },
  });
  expect(viewPart(study).games).toEqual(study.games);
  expect(study.games).toHaveLength(1);
  expect(reconciled({ ...study, games: [{ ...study.games[0], contest: undefined }] }).odds.method).toBe(
    'mechanic/1',
  );
  expect(reconciled({ ...study, games: [] }).odds.method).toBe('mythras/check');
});
