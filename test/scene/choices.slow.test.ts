import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromChance } from '../../src/dice/index.ts';
import { ask, convert, dice, methods, odds, scene, simulate, verdict } from '../../src/index.ts';
import { stepParams } from '../../src/questions/scene/templates.ts';
import { parseScene } from '../../src/scene/file.ts';
import { bruteForceChoices, choiceScenes } from '../support/choice-scenes.ts';

const PLAYS = ['never', 'always', 'best'].flatMap((spend) =>
  ['first', 'best'].map((choices) => ({ spend, choices })),
);

test.each(PLAYS)('with choices that loop, the solver agrees with brute force: %j', (play) => {
  fc.assert(
    fc.property(choiceScenes, (drawn) => {
      const definition = { ...drawn, ...play };
      const { success, outcomes } = odds(definition);
      expect(success.probability).toBeCloseTo(bruteForceChoices(definition), 7);
      expect(String(dice.Fraction.sum(outcomes.map(fromChance)))).toBe('1/1');
      const inFloats = odds(definition, { exact: false });
      expect(inFloats.outcomes.map((one) => one.probability)).toEqual(
        outcomes.map((one) => expect.closeTo(one.probability, 9)),
      );
    }),
    { numRuns: 60 },
  );
});

test('thrown dice agree, the advice lies between a habit and the best, and no luck is no luck', async () => {
  await fc.assert(
    fc.asyncProperty(choiceScenes, async (definition) => {
      const report = scene(definition, { exact: false });
      const habits = ['never', 'always'].map(
        (spend) => odds(definition, { spend, choices: 'first' }).success.probability,
      );
      expect(report.advised.probability).toBeGreaterThan(Math.max(...habits) - 1e-9);
      expect(report.advised.probability).toBeLessThan(report.success.probability + 1e-9);
      if (report.luck)
        expect(report.luck.without.probability).toBeCloseTo(
          odds(definition, { spend: 'never' }).success.probability,
          9,
        );
      fc.pre((report.length.mean ?? 0) < 50);
      expect(verdict(report, await simulate(definition, {}, { trials: 10_000, workers: 1 })).agrees).toBe(
        true,
      );
    }),
    { numRuns: 40 },
  );
});

test.each([
  [20, 9],
  [11, 40],
  [11, 120],
])('a free try at DC %i that must succeed %i times in a row is worth more than a gamble', (dc, times) => {
  const check = (name, params, on) => ({ name, params: { bonus: 0, ...params }, on });
  const definition = {
    game: 'd20',
    tracks: { run: { max: times, atMax: 'Success' } },
    steps: [
      { name: 'Door', choose: ['Other', 'Turn'] },
      check('Other', { dc: 7 }, { success: 'Success' }),
      { name: 'Turn', choose: ['Gamble', 'Try'] },
      check(
        'Try',
        { dc },
        { success: { add: { run: 1 }, go: 'Try' }, failure: { set: { run: 0 }, go: 'Turn' } },
      ),
      check('Gamble', { dc: 11 }, { success: 'Success' }),
    ],
  };
  expect([odds(definition).success.fraction, odds(definition, { exact: false }).success.probability]).toEqual(
    ['1/1', 1],
  );
});

test('dice that go by two long tracks are worked out once for each way that they differ, and too many are refused', () => {
  const race = (ours) => ({
    game: 'd20',
    tracks: { a: { max: 200, atMax: 'Success' }, b: { max: 200, atMax: 'Failure' } },
    steps: [
      {
        name: 'Go',
        params: { bonus: 0, dc: 11 },
        on: { success: { add: { a: ours }, go: 'Go' }, failure: { add: { b: 'd6 + (a > b)' }, go: 'Go' } },
      },
    ],
  });
  expect(odds(race('d6 + (b > a)'), { exact: false }).success.probability).toBeCloseTo(0.5, 9);
  expect(() => odds(race('50d100 / 500 + a / 1000'), { exact: false })).toThrow('is too much to work out');
});

test('Risk at ten against ten is one step, with no party', async () => {
  const risk = parseScene(readFileSync('test/fixtures/risk.yaml', 'utf8'));
  const found = odds(risk);
  expect((100 * found.success.probability).toFixed(3)).toBe('56.759');
  expect(verdict(found, await simulate(risk, {}, { trials: 20_000, workers: 1 })).agrees).toBe(true);
});

const alone = (step, more = {}) => ({
  game: 'mythras',
  party: [{ name: 'Ash', luck: 1, skills: { Stealth: 60 } }],
  tracks: { 'spare rope': { start: 1, max: 3 }, strain: { max: 9 } },
  steps: [{ name: 'Try', ...step }],
  ...more,
});
const moving = (add, step = {}) => alone({ skill: 'Stealth', on: { success: { add } }, ...step });

test.each([
  [moving({ strain: '1-3' }), '“1-3” could be a range or a subtraction'],
  [moving({ strain: 'levels' }), 'There is no track or amount called “levels” here'],
  [moving({ strain: 'strian + 1' }), 'Did you mean strain?'],
  [moving({ strain: '1 / strain' }), 'Step “Try”: In “1 / strain”, this can divide by zero'],
  [
    moving({ strain: 'levels' }, { method: 'differential', params: { opponent: 5 }, who: 'each' }),
    'Where each member rolls, there is no one “levels”',
  ],
  [
    {
      ...moving({ levels: 'levels' }, { method: 'differential', params: { opponent: 5 } }),
      tracks: { levels: { max: 3 } },
    },
    'could be the track “levels” or an amount',
  ],
  [{ ...moving({ d6: 'd6' }), tracks: { d6: { max: 3 } } }, 'could be the track “d6” or dice'],
  [alone({ effect: { add: { strain: 1 }, set: { Strain: 2 } } }), '“strain” is both added to and set'],
  [alone({ effect: {}, if: 'd6 > 2' }), 'Its condition: “d6 > 2” cannot throw dice here'],
  [alone({ choose: ['Success'], skill: 'Stealth' }), 'cannot have both choose and skill'],
  [alone({ choose: [] }), 'needs a step or an ending to choose'],
  [alone({ choose: ['Sucess'] }), 'Did you mean Success?'],
  [alone({ skill: 'Stealth', params: { modifier: '10-20' } }), 'could be a range'],
  [
    alone({ params: { skill: '2 - strain' }, on: { failure: { add: { strain: 1 }, go: 'Try' } } }),
    'Step “Try”: Play can come here while “strain” is 3: skill must be',
  ],
])('a fault is refused by name: %#', (definition, message) => {
  expect(() => odds(definition)).toThrow(message);
});

test('a value is text that reads as one before it is an expression, and a default follows it', () => {
  const spycraft = (params) => ({
    game: 'spycraft',
    tracks: { rank: { start: 12, max: 20 } },
    steps: [{ name: 'Try', params }],
  });
  expect(odds(spycraft({ ranks: 'rank', dc: '5 * 5', threat: '19-20' })).success).toEqual(
    odds('spycraft', { ranks: 12, dc: 25, threat: 19 }).success,
  );
  expect(odds(alone({ params: { skill: '65%', modifier: '-10 * spare_rope' } })).success.fraction).toBe(
    '11/20',
  );
});

test('a value that is out of range only where the step is passed over is no fault', () => {
  expect(odds(alone({ if: 'strain', params: { skill: 'strain - 1' } })).success.fraction).toBe('1/1');
});

test('a roll on no skill spends luck only for a member who is named', () => {
  const chance = (step) => odds(alone({ params: { skill: 60 }, ...step })).success;
  expect([chance({}), chance({ who: 'each' }), chance({ who: 'Ash' })]).toEqual(
    [false, false, true].map((luck) => odds('mythras', { skill: 60, luck }).success),
  );
});

test('a win that comes of passing over the last step is pointed out, where a track is meant to give it', () => {
  const definition = alone(
    { if: 'strain > 0', effect: { add: { strain: 1 }, go: 'Try' } },
    { tracks: { strain: { max: 3, atMax: 'Success' } } },
  );
  expect(scene(definition).notes).toContain(
    'Where “Try” is passed over, play runs on into “Success”, which is a win.',
  );
});

test('an explosion that a track’s end cuts off is exact', () => {
  const step = { effect: { add: { strain: 'd6!' }, go: 'Failure' } };
  expect(odds(alone(step, { tracks: { strain: { max: 9, atMax: 'Success' } } })).success).toEqual({
    probability: 1 / 9,
    fraction: '1/9',
  });
});

describe.each(
  methods.flatMap((method) =>
    (method.skill ? (method.amounts ?? []) : []).map((amount) => [method.id, amount, method] as const),
  ),
)('%s, %s', (id, amount, method) => {
  const rating = method.skill!.ladder[1][method.skill!.parameter];
  const params = { ...stepParams(method), [method.skill!.parameter]: rating };
  const effect = { set: { score: amount }, go: 'Judge' };
  const definition = (luck) => ({
    game: method.system.id,
    party: [{ name: 'Ash', luck }],
    tracks: { score: { min: -9, max: 9 } },
    steps: [
      { name: 'Roll', method: id, who: 'Ash', params, on: { success: effect, failure: effect } },
      { name: 'Judge', if: 'score < 1', effect: 'Failure' },
    ],
  });

  test('moves a track as its own odds say, and luck is spent on it as thrown dice say', async () => {
    const atLeastOne = odds(id, params).amounts![amount].outcomes.filter(({ outcome }) => outcome >= 1);
    const plain = odds(definition(0)).success.probability;
    expect(plain).toBeCloseTo(
      atLeastOne.reduce((sum, { probability }) => sum + probability, 0),
      9,
    );
    const lucky = odds(definition(1));
    expect(lucky.success.probability).toBeGreaterThan(plain - 1e-12);
    expect(verdict(lucky, await simulate(definition(1), {}, { trials: 10_000, workers: 1 })).agrees).toBe(
      true,
    );
  });
});

test('the built-in amounts are what their games say', () => {
  const chanceOf = (id, params, amount, value) =>
    odds(id, params).amounts![amount].outcomes.find(({ outcome }) => outcome === value)!.probability;
  expect(chanceOf('spycraft', { ranks: 4, dc: 15 }, 'margin', 9)).toBe(1 / 20);
  expect(chanceOf('spycraft/opposed', { ranks: 6, opponentRanks: 4 }, 'margin', 2)).toBe(1 / 20);
  // 12 to 15 on an exploding d6.
  expect(chanceOf('savage', { die: 6, wild: false }, 'raises', 2)).toBeCloseTo(1 / 72, 12);
  expect(chanceOf('year-zero', { dice: 2 }, 'sixes', 2)).toBe(1 / 36);
});

test('a loop through thousands of states in every direction is solved by going round it', () => {
  const names = ['a', 'b', 'c', 'd'];
  const definition = {
    game: 'mythras',
    tracks: Object.fromEntries(
      names.map((name) => [name, { min: -4, max: 4, atMin: 'Failure', atMax: 'Success' }]),
    ),
    steps: [
      {
        name: 'Drift',
        effect: { add: Object.fromEntries(names.map((name) => [name, 'd3 - 2'])), go: 'Drift' },
      },
    ],
  };
  expect(odds(definition, { exact: false }).success.probability).toBeCloseTo(0.5, 11);
  expect(() => odds(definition)).toThrow('too big to solve exactly');
});

test('a scene is converted with its choices and its foes, and refused where an expression is in the game’s units', async () => {
  const steps = [
    { name: 'Turn', choose: ['Sneak', 'Guard'] },
    {
      name: 'Sneak',
      skill: 'Stealth',
      if: 'strain < 2',
      on: { success: 'Success', failure: { add: { strain: 'd2' }, go: 'Turn' } },
    },
    { name: 'Guard', params: { skill: 60 }, on: { success: 'Failure', failure: 'Success' } },
  ];
  const { scene: converted, through } = convert('mythras', {}, { to: 'd20', scene: alone({}, { steps }) });
  expect(converted.steps).toMatchObject([
    steps[0],
    { if: 'strain < 2' },
    { params: { bonus: expect.any(Number) } },
  ]);
  expect(odds(converted).success.probability).toBeCloseTo(through!.after.probability, 9);
  await expect(
    ask('convert', {
      method: 'mythras',
      to: 'd20',
      scene: alone({ skill: 'Stealth', params: { modifier: 'strain' } }),
    }),
  ).rejects.toThrow('Step “Try” cannot be converted, since its value “strain” goes by a track');
});
