import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { balance, dice, formatFigure, odds, runAnyDice } from '../../src/index.ts';
import { json, output } from '../support/cli.ts';

const ANYDICE = { depths: 'anydice' } as const;
const chances = ({ outputs }) => outputs[0].outcomes.map(({ outcome, fraction }) => [outcome, fraction]);
const HIGH = 'output [explode d6] + 2 >= 21';

describe('where a program sets no depth', () => {
  test('an explosion is followed to its end, and says what remains', () => {
    const result = runAnyDice(HIGH);
    expect(chances(result)).toContainEqual([1, '1/216']);
    expect(result).toMatchObject({
      differsFromAnyDice: true,
      warnings: [expect.stringContaining('under 0.0000001%')],
    });
  });

  test('so is a recursion, by chance or by counting', () => {
    const again =
      'function: again N:n { if N = 1 { result: 0 } result: 1 + [again d2] } output [again d2] >= 15';
    expect(runAnyDice(again).outputs[0].outcomes[1].probability).toBeCloseTo(2 ** -15, 9);
    const counted = runAnyDice(
      'function: up N:n { if N = 0 { result: 0 } result: N + [up N - 1] } output [up 100]',
    );
    expect([chances(counted), counted.warnings]).toEqual([[[5050, '1/1']], []]);
  });

  test('what has no end, or is too dear to follow, still runs', () => {
    for (const endless of ['output [explode d1]', 'function: f { result: 1 + [f] } output [f]'])
      expect(runAnyDice(endless)).toEqual(runAnyDice(endless, {}, ANYDICE));
    const dear = runAnyDice('function: top R:s { result: R > 5 } output [top 6d[explode d6]]');
    expect(dear.warnings).toEqual([expect.stringMatching(/cut short .* in about/)]);
  });
});

test('a depth that the program sets is kept', () => {
  const set = `set "explode depth" to 2 ${HIGH}`;
  expect(runAnyDice(set)).toEqual(runAnyDice(HIGH, {}, ANYDICE));
});

test('AnyDice’s own figures are there for the asking, and never print as exact', () => {
  const result = runAnyDice(HIGH, {}, ANYDICE);
  expect(chances(result)).toEqual([[0, '1/1']]);
  expect(json('anydice - --depths anydice', { input: HIGH })).toEqual(result);

  const bands = [
    { name: 'Hit', from: 1, counts: 'success' },
    { name: 'Miss', counts: 'failure' },
  ] as const;
  const [cut, followed] = [ANYDICE, {}].map(
    (depths) => odds({ name: 'Mine', program: HIGH, bands, ...depths }).success,
  );
  const styles = ['percent', 'fraction', 'one-in'] as const;
  expect(styles.map((style) => formatFigure(cut, { style }))).toEqual(['≈0%', '≈0', 'almost never']);
  expect(styles.map((style) => formatFigure(followed, { style }))).toEqual(['0.5%', '≈1/216', '1 in 216.0']);
  expect(output('anydice -', { input: HIGH })).toContain('AnyDice gives other figures');
});

test('a recursive function’s calls are remembered', () => {
  const doubling = 'function: f N:n { if N < 2 { result: N } result: [f N - 1] + [f N - 2] } output [f 70]';
  expect(chances(runAnyDice(doubling))).toEqual([[190392490709135, '1/1']]);
});

test('what is remembered is what would have been worked out, whatever outer variables a call reads', () => {
  const body = (next: string, step: number) =>
    `{ if N < 1 { result: T + BONUS } T: T + R * ${step} result: [${next} N - 1 and d2] + [helper] }`;
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 0, max: 2 }),
      fc.integer({ min: 0, max: 3 }),
      (depth, step, bonus) => {
        const calls = (name: string) =>
          `T: 0 BONUS: 0 X: [${name} ${depth} and d2] BONUS: ${bonus} output X + [${name} ${depth} and d2]`;
        const helper = 'function: helper { result: R }';
        const recursive = `${helper} function: f N:n and R:n ${body('f', step)} ${calls('f')}`;
        // A copy of the function for each level never calls itself, so nothing of it is remembered.
        const copies = ['a', 'b', 'c', 'e', 'g'].map(
          (name, i, all) => `function: ${name} N:n and R:n ${body(all[i + 1] ?? 'z', step)}`,
        );
        expect(chances(runAnyDice(recursive))).toEqual(
          chances(runAnyDice(`${helper} ${copies.join(' ')} ${calls('a')}`)),
        );
      },
    ),
    { numRuns: 25 },
  );
});

test('the best of some dice whose faces are not whole', () => {
  const half = dice.d(4).map((face) => face / 2);
  for (const kept of [0, 1, 2, 3]) {
    const halved = dice.exact(dice.keepHighest(3, dice.d(4), kept).map((total) => total / 2));
    const found = dice.exact(dice.keepHighest(3, half, kept));
    for (const value of halved.values)
      expect(dice.chanceOf(found, (one) => one === value)).toEqual(
        dice.chanceOf(halved, (one) => one === value),
      );
  }
});

describe('where going deeper is dear', () => {
  const best = 'function: best S:s { result: 1@S } ';

  test('one dear output holds no other back', () => {
    const { outputs } = runAnyDice(`${best} output [best 6d[explode d6]] ${HIGH}`);
    expect(outputs[1].outcomes[1].fraction).toBe('1/216');
  });

  test('a run’s figures do not depend on its place in a range', () => {
    const program = `${best} output [best 3d[explode d6]] >= TN`;
    expect(runAnyDice(program, { TN: '1..20' }).outputs[18].outcomes).toEqual(
      runAnyDice(program, { TN: 19 }).outputs[0].outcomes,
    );
  });

  test('no finding rests on what was cut, and the warning is of the worst cut', () => {
    const mechanic = {
      name: 'Pool',
      program: `${best} output [best SKILLd[explode d6]] >= 20`,
      sliders: { SKILL: { min: 2, max: 7, value: 3 } },
      bands: [
        { name: 'Hit', from: 1, counts: 'success' },
        { name: 'Miss', counts: 'failure' },
      ],
      skill: { variable: 'SKILL', ladder: [2, 3, 4, 6, 7] },
    } as const;
    const { findings, warnings } = balance(mechanic);
    expect(findings).toEqual([]);
    expect(warnings).toEqual([`At worst: ${odds(mechanic, { SKILL: 7 }).warnings![0]}`]);
  });
});
