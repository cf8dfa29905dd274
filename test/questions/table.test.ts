import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readValues } from '../../src/analysis/typed-values.ts';
import { findMethod, InputError, odds, simulate, table } from '../../src/index.ts';

const fractions = ({ slice }) => slice.cells.map((row) => row.map((cell) => cell?.fraction));
const values = (method, name, text) => readValues(name, findMethod(method).parameters[name], text);

test.each([
  ['ffrpg', 'skill', '20..100:40', [20, 60, 100]],
  ['ffrpg', 'skill', '20% .. 30% : 5%', [20, 25, 30]],
  ['ffrpg', 'modifier', '+20..−20:20', [20, 0, -20]],
  ['ffrpg', 'skill', '1..3, 10,20', [1, 2, 3, 10, 20]],
  ['mythras', 'grade', 'Easy..Hard', ['easy', 'standard', 'hard']],
  ['mythras', 'luck', 'all', [false, true]],
  ['ffrpg/groupwork', 'helpers', '10..30:10', [[10], [20], [30]]],
])('%s %s=%s', (method, name, text, expected) => {
  expect(values(method, name, text)).toEqual(expected);
});

test('any range text gives legal values or a clear error', () => {
  const text = fc
    .array(fc.constantFrom('..', ':', ',', '-', '0', '7', '99', '1e9', '%', ' ', 'all', '.'), {
      maxLength: 8,
    })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (typed) => {
      try {
        return values('ffrpg', 'modifier', typed).every(
          (value) => Number.isInteger(value) && Math.abs(Number(value)) <= 200,
        );
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 2000 },
  );
});

test('rows come first, then columns', async () => {
  const chart = await table('ffrpg/check', { skill: '20..60:40', combat: false, modifier: [0, 10] });
  expect(fractions(chart)).toEqual([
    ['1/5', '3/10'],
    ['3/5', '7/10'],
  ]);
});

test('a formula follows the sweep, and leaves a cell empty where it falls out of range', async () => {
  const chart = await table('mythras/opposed', { skill: '10,60', opponent: 'Skill − 20' });
  expect(fractions(chart)).toEqual([
    [undefined],
    [odds('mythras/opposed', { skill: 60, opponent: 40 }).success.fraction],
  ]);
  expect(chart.slice.notes![0]).toContain('opponent must be a whole number from 0 to 500');
});

test('cells hold chosen outcomes, each or together', async () => {
  expect(
    fractions(await table('mythras/check', { skill: [50] }, { outcomes: 'Critical, failure+fumble' })),
  ).toEqual([['1/20', '1/2']]);
  expect((await table('mythras/check', { skill: [50] }, { outcomes: 'success' })).slice.title).toBe(
    'Chance of plain success by skill',
  );
  const both = await table(
    'mythras/check',
    { skill: [50], grade: 'easy,hard' },
    { outcomes: 'critical,fumble' },
  );
  expect(both.slice.columns.labels).toEqual([
    'Easy, critical',
    'Easy, fumble',
    'Hard, critical',
    'Hard, fumble',
  ]);
});

test('a simulated figure stands beside the exact one', async () => {
  const { slice } = await table('ffrpg/check', { skill: [30] }, { trials: 50_000, seed: 3 });
  const { success } = await simulate('ffrpg/check', { skill: 30 }, { trials: 50_000, seed: 3 });
  expect(slice.cells[0].map((cell) => cell!.probability)).toEqual([0.3, success.probability]);
});

test.each([
  [{ skill: 50, opponent: 40 }, 'Sweep one parameter'],
  [{ skill: '20-80', opponent: 40 }, 'skill with two dots: 20..80'],
  [{ skill: '1..9:0', opponent: 40 }, 'The step of skill'],
  [{ skill: '1..3', opponent: 'skill/2' }, 'Wrap it in ceil'],
  [{ skill: '1..3', opponent: 'skil+1' }, 'Did you mean skill?'],
  [{ skill: '0..500', opponent: '0..500' }, 'the limit is 100000'],
])('%j is refused', async (terms, message) => {
  await expect(table('mythras/opposed', terms)).rejects.toThrow(message);
});
