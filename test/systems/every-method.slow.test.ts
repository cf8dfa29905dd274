import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agrees, Fraction, fromChance, Simulator } from '../../src/dice/index.ts';
import { explain, methods, odds } from '../../src/index.ts';
import { applySetting, forOpponent, RUNGS } from '../../src/method/index.ts';
import { anyParams } from '../support/params.ts';

describe.each(methods.map((method) => [method.id, method] as const))('%s', (id, method) => {
  test('chances are never negative and sum to exactly 1, and simulation agrees', () => {
    fc.assert(
      fc.property(anyParams(method), (params) => {
        const { outcomes } = odds(id, params);
        expect(outcomes.filter(({ fraction }) => fraction.startsWith('-'))).toEqual([]);
        expect(Fraction.sum(outcomes.map(fromChance))).toEqual(Fraction.ONE);
        const simulator = new Simulator(
          method.roll(params),
          outcomes.map(({ outcome }) => outcome),
        );
        expect(
          agrees(
            simulator.run(10_000, 1, 0),
            outcomes.map(({ probability }) => probability),
          ),
        ).toBe(true);
        expect(explain(id, params).working.join()).toMatch(/^(?!.*(undefined|NaN|Infinity)).+/);
      }),
      { numRuns: 20 },
    );
  });

  // In a file's contest both sides face the difficulty, unless each has its own. It then favours neither.
  const sharesDifficulty =
    method.name === 'opposed' &&
    !(forOpponent(method.difficulty?.parameter ?? 'difficulty') in method.parameters);

  if (sharesDifficulty)
    test('equals win as often as they lose, at any difficulty', () => {
      for (const setting of method.difficulty?.ladder ?? [{}]) {
        const { outcomes } = odds(id, setting);
        expect(outcomes[0].fraction).toBe(outcomes.at(-1)!.fraction);
      }
    });

  test('its example can succeed, and moves the right way along each ladder', () => {
    expect(odds(id, method.example).success.probability).toBeGreaterThan(0);
    for (const kind of ['skill', 'difficulty'] as const) {
      if (!method[kind] || (kind === 'difficulty' && sharesDifficulty)) continue;
      const chances = method[kind].ladder.map(
        (setting) => odds(id, applySetting(method.example, setting)).success.probability,
      );
      const rising = kind === 'skill' ? chances : chances.toReversed();
      expect(rising).toHaveLength(RUNGS[kind].length);
      expect(rising, kind).toEqual(rising.toSorted((a, b) => a - b));
      expect(rising.at(-1), kind).toBeGreaterThan(rising[0]);
    }
  });
});
