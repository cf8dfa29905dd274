import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromChance } from '../../src/dice/index.ts';
import { dice, methods, odds, scene, simulate, verdict } from '../../src/index.ts';
import { readRequest } from '../../src/questions/declare/request.ts';
import { plannedFor } from '../../src/questions/scene/answer.ts';
import { scene as sceneQuestion } from '../../src/questions/scene/question.ts';
import { scenePlayer } from '../../src/scene/play/player.ts';
import { stepParams } from '../../src/questions/scene/templates.ts';
import { bruteForce, scenes } from '../support/scenes.ts';

const SPENDS = ['never', 'always', 'best'];
const alone = (game, skill, luck, step = {}, more = {}) => ({
  game,
  party: [{ name: 'Ash', luck, skills: { Climbing: skill } }],
  steps: [{ name: 'Wall', skill: 'Climbing', ...step }],
  ...more,
});

test.each(SPENDS)('spending %s, the solver agrees with brute force, and its endings add up to 1', (spend) => {
  fc.assert(
    fc.property(scenes, (definition) => {
      const { success, outcomes } = odds(definition, { spend });
      expect(success.probability).toBeCloseTo(bruteForce(definition, spend), 6);
      expect(String(dice.Fraction.sum(outcomes.map(fromChance)))).toBe('1/1');
    }),
    { numRuns: 60 },
  );
});

test('thrown dice agree with the solver, and so does the report with itself', async () => {
  await fc.assert(
    fc.asyncProperty(scenes, fc.constantFrom(...SPENDS), async (definition, spend) => {
      const report = scene(definition, { spend });
      const { mean, distribution, longer } = report.length;
      fc.pre((mean ?? 0) < 50);
      expect(
        verdict(report, await simulate(definition, { spend }, { trials: 20_000, workers: 1 })).agrees,
      ).toBe(true);
      expect(distribution.reduce((sum, chance) => sum + chance, longer)).toBeCloseTo(1, 9);
      if (longer === 0)
        expect(distribution.reduce((sum, chance, i) => sum + (i + 1) * chance, 0)).toBeCloseTo(mean!, 9);
      expect(report.steps.reduce((sum, { sunk }) => sum + sunk.probability, 0)).toBeCloseTo(
        report.outcomes[1].probability,
        9,
      );
      // A step is reached as often as the scene would be won, were that step a sure win.
      const last = definition.steps.length - 1;
      if (spend === 'best' || last === 0) return;
      const text = JSON.stringify({
        ...definition,
        steps: definition.steps.slice(0, last).with(last - 1, {
          ...definition.steps[last - 1],
          on: Object.fromEntries(
            Object.entries(definition.steps[last - 1].on).map(([name, effect]) => [
              name,
              { ...effect, go: effect.go ?? `S${last}` },
            ]),
          ),
        }),
      });
      const reaching = {
        ...JSON.parse(text),
        endings: { [`S${last}`]: 'win', Success: 'lose', Failure: 'lose' },
      };
      expect(report.steps[last].reached!.probability).toBeCloseTo(
        odds(reaching, { spend }).success.probability,
        9,
      );
    }),
    { numRuns: 40 },
  );
});

test.each(methods.filter(({ skill }) => skill).map((method) => [method.id, method] as const))(
  '%s is a step, where luck never hurts',
  async (id, method) => {
    const rating = method.skill!.ladder[1][method.skill!.parameter];
    const definition = alone(id.split('/')[0], rating, 1, { method: id, params: stepParams(method, 'hard') });
    const [never, always, best] = SPENDS.map((spend) => odds(definition, { spend }));
    const own = method.parameters[method.skill!.parameter].type === 'list' ? [rating] : rating;
    expect(never.success).toEqual(
      odds(id, { ...stepParams(method, 'hard'), [method.skill!.parameter]: own }).success,
    );
    expect(always.success.probability).toBeGreaterThanOrEqual(never.success.probability);
    expect(best.success.probability).toBeGreaterThanOrEqual(always.success.probability);
    expect(verdict(best, await simulate(definition, {}, { trials: 20_000, workers: 1 })).agrees).toBe(true);
  },
);

test.each([
  ['mythras', 45, {}, 1, { luck: true }],
  [
    'mythras',
    45,
    { method: 'mythras/opposed', params: { opponent: 60, untilDecided: true } },
    1,
    { luck: true },
  ],
  ['spycraft', 4, { params: { dc: 22 } }, 3, { actionDie: 3 }],
])('in %s, spending on one roll is that roll’s own option', (game, rating, step, luck, option) => {
  const { method = game, params = {} } = step as never as { method?: string; params?: object };
  expect(odds(alone(game, rating, luck, step), { spend: 'always' }).success).toEqual(
    odds(method, { ...params, ...option, [game === 'mythras' ? 'skill' : 'ranks']: rating }).success,
  );
});

describe('a loop', () => {
  const wall = { params: { dc: 30 }, on: { failure: 'Wall' } };

  test('with no way out is endless, and has no mean length', async () => {
    const definition = alone('spycraft', 1, 0, wall);
    expect(scene(definition)).toMatchObject({
      outcomes: [{}, {}, { outcome: 'endless', fraction: '1/1' }],
      length: { mean: null },
    });
    expect((await simulate(definition, {}, { trials: 100 })).outcomes[2].count).toBe(100);
  });

  test('that only spending can pass is not waited in for ever', () => {
    expect(odds(alone('spycraft', 1, 1, wall)).success.probability).toBeGreaterThan(0.04);
  });

  test('that is lost only very slowly is not waited in either, in floating point', () => {
    const hold = { success: { add: { slip: -12 }, go: 'Wall' }, failure: { add: { slip: 1 }, go: 'Hold' } };
    const steps = [
      { name: 'Wall', skill: 'Climbing', params: { dc: 30 }, on: { success: 'Success', failure: 'Hold' } },
      { name: 'Hold', skill: 'Climbing', params: { dc: 3 }, on: hold },
    ];
    const definition = alone(
      'spycraft',
      1,
      1,
      {},
      { steps, tracks: { slip: { max: 12, atMax: 'Failure' } } },
    );
    expect(odds(definition).success.probability).toBeCloseTo(1 / 16, 9);
    expect(odds(definition, { exact: false }).success.probability).toBeCloseTo(1 / 16, 9);
  });

  test('that costs nothing is gone round, and the point is kept', () => {
    expect(scene(alone('mythras', 30, 2, { on: { failure: 'Wall' } }))).toMatchObject({
      success: { fraction: '1/1' },
      luck: { members: [{ spent: 0 }] },
    });
  });

  test('of a thousand ticks is solved', () => {
    const on = { success: { add: { clock: 1 }, go: 'Wall' } };
    const { fraction } = odds(
      alone('pbta', 3, 0, { on }, { tracks: { clock: { max: 1000, atMax: 'Success' } } }),
    ).success;
    expect(fraction).toBe(`${11n ** 1000n}/${12n ** 1000n}`);
  });

  test('that is too big to solve can still be thrown', () => {
    const walk = dice.repeat({
      start: 0,
      step: (at) =>
        dice.d(4).map((face) => (face === 1 ? { done: at > 0 } : { again: at + (face === 2 ? -1 : 1) })),
    });
    expect(() => dice.exact(walk)).toThrow('at most 200000 states');
    const [ahead, behind] = new dice.Simulator(walk, [true, false]).run(1000, 1, 0);
    expect([ahead + behind, ahead > 300 && behind > 300]).toEqual([1000, true]);
  });
});

test('a designer’s mechanic is a game like any other', () => {
  const mechanic = {
    name: 'Mine',
    program: 'output d10 <= SKILL',
    bands: [
      { name: 'Hit', from: 1, counts: 'success' },
      { name: 'Miss', counts: 'failure' },
    ],
    skill: { variable: 'SKILL', ladder: [1, 3, 5, 7, 9] },
  };
  expect(odds(alone(mechanic, 5, 1)).success.fraction).toBe('3/4');
});

test('following the rules throws the same dice as following the listed states', () => {
  const definition = {
    game: 'mythras',
    spend: 'always',
    party: [{ name: 'Ash', luck: 1, skills: { Stealth: 35 } }],
    tracks: { alarm: { max: 3, atMax: 'Failure' } },
    steps: ['A', 'B', 'C', 'D'].map((name) => ({
      name,
      skill: 'Stealth',
      on: { failure: { add: { alarm: 1 } } },
    })),
  };
  const planned = plannedFor(readRequest(sceneQuestion, { scene: definition }));
  const counts = scenePlayer(planned, false)(3000, 1, 0);
  expect(Math.min(counts[0], counts[1])).toBeGreaterThan(500);
  expect(scenePlayer(planned, true)(3000, 1, 0)).toEqual(counts);
});
