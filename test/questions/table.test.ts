import { parseHTML } from 'linkedom';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readValues } from '../../src/analysis/typed-values.ts';
import { InputError, figure, findMethod, odds, simulate, table, writeTable } from '../../src/index.ts';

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

test.each([
  ['mythras', { skill: '44,0' }, 'all', ['01–05', '06–44', '45–98', '99–00']],
  ['mythras', { skill: '44,0', criticals: 'doubles' }, 'critical', ['11, 22, 33, 44']],
  ['spycraft', { ranks: '4,5', dc: 15 }, undefined, ['11+']],
  ['spycraft', { ranks: '4,5', dc: '5,24,40' }, undefined, ['Any', '20', '—']],
  ['forgotten-futures', { skill: '5,6', difficulty: 5 }, 'all', ['2–7', '8–11', '12']],
  ['bfrp', { skill: '50,1', task: 'normal' }, undefined, ['No roll']],
])('%s with %j needs these rolls for %s outcomes', async (method, terms, outcomes, rolls) => {
  const chart = await table(method, terms, { outcomes, cells: 'roll' });
  expect(JSON.parse(String(await writeTable(chart, 'json'))).cells[0].map(({ text }) => text)).toEqual(rolls);
});

test('a mechanic has a roll needed and a mean, and a roll that has neither says so', async () => {
  const bands = [
    { name: 'Hit', from: 0, counts: 'success' },
    { name: 'Miss', counts: 'failure' },
  ];
  const mine = { name: 'Mine', program: '2d6 + SKILL - 9', notation: 'plain', bands };
  expect(await writeTable(await table(mine, { SKILL: '1,2' }, { cells: 'roll' }), 'csv')).toBe(
    'SKILL,Roll needed\r\n1,8+\r\n2,7+\r\n',
  );
  expect(await writeTable(await table(mine, { SKILL: '1,2' }, { cells: 'mean' }), 'csv')).toBe(
    'SKILL,Mean result\r\n1,-1\r\n2,0\r\n',
  );
  // Two characters who each succeed 30% of the time.
  expect(
    (await table('mythras/sorting', { skills: [[30, 30]] }, { cells: 'mean' })).slice.cells[0][0].fraction,
  ).toBe('3/5');
  await expect(table('mythras/opposed', { skill: '1,2', opponent: 5 }, { cells: 'roll' })).rejects.toThrow(
    'not read off one roll',
  );
  await expect(table('blades', { dice: '2,3' }, { cells: 'roll', outcomes: 'critical' })).rejects.toThrow(
    'not read off one roll',
  );
  await expect(table('mythras', { skill: '1,2' }, { cells: 'mean' })).rejects.toThrow('not numbers');
});

test('a long title wraps in a figure, with or without spaces, and loses nothing', async () => {
  for (const title of [
    'Donaudampfschifffahrt'.repeat(9),
    '成功率'.repeat(40),
    'A long title '.repeat(15).trim(),
  ]) {
    const svg = await figure(
      await table('ffrpg', { skill: '1..9' }, { title }),
      {},
      parseHTML('<html></html>').document,
    );
    const lines = [...svg.querySelectorAll('text[font-weight="600"][font-size="17"]')].map(
      ({ textContent }) => textContent,
    );
    expect([lines.length > 2, lines.join('').replaceAll(' ', '')]).toEqual([true, title.replaceAll(' ', '')]);
  }
});
