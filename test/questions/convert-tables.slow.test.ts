// Whatever is converted, between whichever games, the answers come from the same two tables, and those keep order.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMethod } from '../../src/catalogue/catalogue.ts';
import { convert, fair, odds, systems, withHouseRule } from '../../src/index.ts';
import { shelf } from '../../src/systems/index.ts';

/** Rolling under, so its skill is weakest at the top; and 9 is unlucky, so that it does worse than 10. */
const mechanic = {
  name: 'Over',
  program: 'output 2d6 + MOD - TARGET - 2 * (TARGET = 9)',
  sliders: { TARGET: { min: 2, max: 12, value: 7 }, MOD: { min: -5, max: 5, value: 0 } },
  bands: [
    { name: 'Hit', from: 0, counts: 'success' },
    { name: 'Miss', counts: 'failure' },
  ],
  skill: { variable: 'TARGET', ladder: [10, 8, 7, 6, 4] },
  difficulty: { variable: 'MOD', ladder: [3, 2, 0, -1, -2, -4] },
};
const grim = withHouseRule('mythras', { name: 'Grim', options: { grades: 'flat' } });

const sides = [
  ...systems.map(({ id }) => ({ name: id, game: id, values: {} })),
  { name: 'a mechanic', game: mechanic, values: {} },
  { name: 'a house rule', game: grim, values: {} },
  { name: 'attribute 18', game: 'spycraft', values: { attribute: 18 } },
].map((side) => ({ ...side, method: findMethod(side.game) }));

/** 1 where a greater number is the stronger rating. */
const direction = ({ skill }) =>
  Math.sign(skill.ladder[4][skill.parameter] - skill.ladder[0][skill.parameter]);
/** The number in a rating as it is printed: "65", "−1" or "d8". */
const ratingIn = (label) => Number(label.replace('−', '-').replace(/^d/, ''));
const isRising = (numbers) => numbers.every((number, i) => i === 0 || number >= numbers[i - 1] - 1e-12);

/** There are too many pairs to try, so a game on the shelf goes to and from Mythras alone. */
const isTried = (...names: string[]) =>
  names.includes('mythras') || !shelf.some(({ id }) => names.includes(id));

test.each(sides)('from $name, ratings and difficulties keep their order in other games', (from) => {
  for (const to of sides.filter(({ name }) => isTried(from.name, name))) {
    const options = { to: to.game, toParams: to.values, table: true };
    const { checks, difficulties } = convert(from.game, from.values, options);
    const ratings = checks.map((check) => direction(to.method) * ratingIn(check.to));
    const weakestFirst = checks.map((check) => direction(from.method) * ratingIn(check.from));
    expect([to.name, isRising(weakestFirst), isRising(ratings)]).toEqual([to.name, true, true]);

    // The same character never finds a harder task easier.
    for (const rating of to.method.skill.ladder) {
      const chances = difficulties.map(
        ({ setting }) => odds(to.game, { ...to.values, ...rating, ...setting }).success.probability,
      );
      expect([to.name, rating, isRising(chances.toReversed())]).toEqual([to.name, rating, true]);
    }
  }
});

test.each(sides)('in $name, every match for a very high rating is one that a party can hold', (to) => {
  const { best, runnersUp } = convert('mythras', { skill: 200 }, { to: to.game, toParams: to.values });
  const ratings = [best, ...runnersUp].map(({ setting }) => setting[to.method.skill.parameter]);
  expect(ratings.filter((rating) => !Number.isInteger(rating))).toEqual([]);
});

test('a rating past d12 becomes d12 in a party and a scene, and d12+2 can still be converted', () => {
  const party = [{ name: 'Ash', skills: { Perception: 110 } }];
  const scene = { game: 'mythras', party, steps: [{ name: 'Trap', skill: 'Perception' }] };
  for (const whole of [{ party: { characters: party } }, { scene }]) {
    const { characters } = convert('mythras', {}, { to: 'savage', ...whole }).party;
    expect(characters[0].skills).toEqual({ Perception: 12 });
  }
  const skillFor = (die) => convert('savage', { die }, { to: 'mythras' }).best.setting.skill;
  expect(skillFor('d12+2')).toBeGreaterThan(skillFor(12));
});

const cases = fc.record({
  from: fc.constantFrom(...sides),
  to: fc.constantFrom(...sides),
  row: fc.nat(),
  rung: fc.nat(5),
});

test('a skill, a difficulty, a check, a party, a scene and the table agree, and play as promised', () => {
  fc.assert(
    fc.property(cases, ({ from, to, row, rung }) => {
      // Within one game the first side's values carry over, and a scene's steps hold their own.
      fc.pre(!(from.values.attribute && to.name === 'spycraft'));
      const options = { to: to.game, toParams: to.values };
      const table = convert(from.game, from.values, { ...options, table: true });
      const trained = table.checks.filter((check) => check.from !== '0');
      const check = trained[row % trained.length];
      const [was, becomes] = [check.from, check.to].map(ratingIn);
      const skill = { [from.method.skill.parameter]: was };
      const newSkill = { [to.method.skill.parameter]: becomes };
      const single = (values) => convert(from.game, { ...from.values, ...values }, options).best.setting;
      expect(single(skill)).toEqual(newSkill);

      const hasDifficulty = table.difficulties.length > 0;
      const difficulty = from.method.difficulty?.ladder[rung] ?? {};
      const newDifficulty = table.difficulties[rung]?.setting ?? to.method.difficulty?.ladder[2] ?? {};
      if (hasDifficulty) expect(single(difficulty)).toEqual(newDifficulty);
      if (from.method.difficulty)
        expect(single({ ...skill, ...difficulty })).toEqual({ ...newSkill, ...newDifficulty });

      // The member brings the attribute, as on a real sheet.
      const traits = from.values.attribute && { STR: 18, DEX: 18 };
      const characters = [{ name: 'Ash', skills: { Acrobatics: was }, traits }];
      const kept = convert(from.game, from.values, { ...options, party: { characters } });
      expect(kept.checks).toEqual([{ ...check, label: 'Ash: Acrobatics' }]);
      expect(kept.difficulties).toEqual(table.difficulties);
      const rolled = (game, party, params) =>
        odds({ game, party, steps: [{ name: 'Try', skill: 'Acrobatics', params }] }).success.probability;
      const standard = table.difficulties[2]?.setting ?? to.method.difficulty?.ladder[2];
      expect(rolled(to.game, kept.party.characters, standard)).toBeCloseTo(check.after.probability, 9);
      if (to.method.difficulty) {
        const { best } = fair(to.game, {}, { party: kept.party, target: check.after.probability });
        expect(best.fraction).toBe(check.after.fraction);
      }

      const steps = [{ name: 'Try', skill: 'Acrobatics', params: difficulty }];
      const { scene, checks } = convert(
        from.game,
        {},
        { ...options, scene: { game: from.game, party: characters, steps } },
      );
      expect(scene.party[0].skills).toEqual({ Acrobatics: becomes });
      if (!traits) expect(scene.steps[0].params).toEqual(newDifficulty);
      const played = odds(to.game === grim ? { ...scene, game: grim } : scene);
      expect(played.success.probability).toBeCloseTo(checks[0].after.probability, 9);
    }),
    { numRuns: 20 },
  );
});
