import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  agrees,
  always,
  d,
  exact,
  exploding,
  Fraction,
  repeat,
  Simulator,
  sum,
  until,
  wilsonInterval,
} from '../../src/dice/index.ts';
import { Generator } from '../../src/dice/simulate/generator.ts';
import { anyRoll } from '../support/rolls.ts';

const SMALL = { entries: 200_000, steps: 100_000 };

function fits(roll, trials = 20_000) {
  const { values, weights, total } = exact(roll);
  const counts = new Simulator(roll, values, SMALL).run(trials, 7, 0);
  return agrees(
    counts,
    weights.map((weight) => Fraction.of(weight, total).toNumber()),
  );
}

test('thrown dice agree with the exact odds of any roll', () => {
  fc.assert(fc.property(anyRoll, (roll) => fits(roll)));
  expect(
    [sum(30, d(6)), exploding(4, 15), d(100_000).map((face) => face % 7)].map((roll) => fits(roll)),
  ).toEqual([true, true, true]);
});

test('the counts are the same with full tables, cramped ones and none', () => {
  fc.assert(
    fc.property(fc.oneof(anyRoll, fc.constant(sum(12, exploding(6, 14)))), (roll) => {
      const run = (budget) => new Simulator(roll, exact(roll).values, budget).run(1500, 3, 9);
      const counts = run(SMALL);
      expect(run({ entries: 9000, steps: 20 })).toEqual(counts);
      expect(run({ entries: 0, steps: 0 })).toEqual(counts);
    }),
    { numRuns: 60 },
  );
});

test('a chunk’s counts do not depend on the chunks run before it', () => {
  const roll = sum(7, d(10));
  const [fresh, used] = [0, 1].map(() => new Simulator(roll, exact(roll).values, SMALL));
  used.run(5000, 1, 0);
  expect(used.run(5000, 1, 1)).toEqual(fresh.run(5000, 1, 1));
});

test('a loop ends even when it has, or can fall into, no way out', () => {
  expect(
    new Simulator(
      until(d(6), () => false, 0),
      [0],
    ).run(10, 1, 0),
  ).toEqual([10]);
  const step = (state) =>
    state ? always({ again: 1 }) : d(4).map((face) => (face === 1 ? { done: 'out' } : { again: face % 2 }));
  expect(fits(repeat({ start: 0, step, stuck: 'stuck' }))).toBe(true);
});

test('a die is unbiased even where a plain multiplication would favour some faces by half', () => {
  const generator = new Generator().seed(1, 0);
  const counts = [0, 0, 0];
  for (let i = 0; i < 60_000; i++) counts[generator.below(3 * 2 ** 29) % 3]++;
  expect(agrees(counts, [1 / 3, 1 / 3, 1 / 3])).toBe(true);
});

test('Wilson’s interval matches a worked value, and stays within 0 and 1', () => {
  expect(wilsonInterval(81, 263).map((end) => end.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect([wilsonInterval(0, 10)[0], wilsonInterval(10, 10)[1]]).toEqual([0, 1]);
});

test.each([
  [10, 0.5],
  [1000, 0.5],
  [1000, 0.0001],
  [5000, 0.02],
])('over %i trials of chance %f, the verdict’s false alarms are under 1 in 1000', (trials, chance) => {
  let [logChance, alarms] = [trials * Math.log1p(-chance), 0];
  for (let count = 0; count <= trials; count++) {
    if (!agrees([count, trials - count], [chance, 1 - chance])) alarms += Math.exp(logChance);
    logChance += Math.log(((trials - count) * chance) / ((count + 1) * (1 - chance)));
  }
  expect(alarms).toBeLessThan(0.001);
});

test('the verdict notices a die that is a little off, and one impossible result', () => {
  expect(agrees([503_000, 497_000], [0.5, 0.5])).toBe(false);
  expect(agrees([999_999, 1], [1, 0])).toBe(false);
});
