import { expect, test } from 'vitest';
import { character, compare, fair, InputError, odds, sweep } from '../../src/index.ts';

test('values are read as people type them', () => {
  expect(odds('Mythras/Check', { Skill: ' 65 %', grade: 'Very Easy', luck: 'yes' }).params).toMatchObject({
    skill: 65,
    grade: 'very-easy',
    luck: true,
  });
  expect(
    odds('ffrpg/opposed', { skill: '50', opponent: 40, modifier: '+10', 'opponent-modifier': '−20' }).params,
  ).toMatchObject({ modifier: 10, opponentModifier: -20 });
  expect(odds('ffrpg/groupwork', { skill: 50, helpers: '30%, 25;20', untrained: 30 }).params).toMatchObject({
    helpers: [30, 25, 20],
    untrained: [30],
  });
});

test.each([
  ['mythras/oposed', {}, /Did you mean mythras\/opposed\?/],
  ['mythras/check', { skil: 60 }, /“skil”\. Did you mean skill\?/],
  ['mythras/check', { skill: 60, grade: 'hrad' }, /grade must be .*herculean.*Did you mean hard\?/],
  ['mythras/check', {}, /needs skill: a whole number from 0 to 500/],
  ['mythras/check', { skill: 501 }, /skill must be a whole number from 0 to 500, not “501”/],
  ['mythras/check', { skill: 0.65 }, /skill must be a whole number/],
  ['mythras/check', { skill: '' }, /skill must be/],
  ['mythras/check', { skill: '1.000' }, /skill must be/],
  ['mythras/check', { skill: 1, SKILL: 2 }, /skill is given twice/],
  ['mythras/check', { skill: 1, constructor: 2 }, /no parameter/],
  [
    'ffrpg/groupwork',
    { skill: 50, helpers: Array.from({ length: 51 }, () => 1) },
    /helpers can have at most 50/,
  ],
  ['spycraft/check', { ranks: 6, dc: 10, level: 2 }, /ranks can be at most 5 at level 2/],
])('%s refuses %j by name', (method, params, message) => {
  expect(() => odds(method, params)).toThrow(message);
  expect(() => odds(method, params)).toThrow(InputError);
});

test('a sweep varies its last axis fastest, and derives defaults for each cell', () => {
  const { axes, cells } = sweep('spycraft/check', { attribute: 14 }, { ranks: [2, 12], dc: [10, '20'] });
  expect(axes.map(({ name, values }) => [name, values])).toEqual([
    ['ranks', [2, 12]],
    ['dc', [10, 20]],
  ]);
  expect(cells.map(({ params }) => [params.ranks, params.dc, params.level])).toEqual([
    [2, 10, 1],
    [2, 20, 1],
    [12, 10, 9],
    [12, 20, 9],
  ]);
  expect(cells[3]).toEqual(odds('spycraft/check', { attribute: 14, ranks: 12, dc: 20 }));
});

test('a sweep past the limit is refused before any work', () => {
  const hundred = Array.from({ length: 100 }, (_, i) => i);
  expect(() => sweep('ffrpg/opposed', {}, { skill: hundred, opponent: hundred, modifier: hundred })).toThrow(
    /1000000 cells/,
  );
});

test.each([
  [() => fair('mythras', { skill: 65 }, { traget: 0.4 } as never), 'Did you mean target?'],
  [() => fair('mythras', { skill: 65 }, 0.4 as never), 'fair takes an object'],
  [() => fair('mythras', { skill: 65 }, { target: '1' }), '1% or 100%'],
  [() => character('mythras', { STR: 12 } as never), 'name, traits and skills'],
  [() => compare([{ method: 'mythras', param: {} }] as never), 'Did you mean params?'],
])('a mistyped option is refused (%#)', (call, message) => {
  expect(call).toThrow(message);
});
