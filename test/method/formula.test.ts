import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/index.ts';
import { readFormula } from '../../src/method/formula.ts';

const value = (text) => String(readFormula(text, ['STR', 'skill']).evaluate({ STR: 9, skill: 65 }));

test.each([
  ['str + 2 * Skill', '139/1'],
  ['ceil(STR * (1 - 1/3))', '6/1'],
  ['0.1 + 0.2', '3/10'],
  ['STR x2', '18/1'],
  ['STR×2÷4', '9/2'],
  ['skill − 20%', '45/1'],
  ['-STR + max(1, skill / 2, 3) - floor(-0.5)', '49/2'],
  ['2^3', '8/1'],
])('%s is %s', (text, fraction) => {
  expect(value(text)).toBe(fraction);
});

test.each([
  '',
  'STR +',
  'DEX',
  '1/0',
  'STR * 50%',
  '50% STR',
  'STR % 2',
  'STR = 3',
  'STR > 3',
  '"a"',
  '[1]',
  'true',
  'STR.constructor',
  'import(1)',
  '1; 2',
  '1 # 2',
  '99^99^99',
  '99^99',
  '1e999',
  '2^0.5',
  '5!',
  'max()',
  '1+'.repeat(200),
])('%j is refused', (text) => {
  expect(() => value(text)).toThrow(InputError);
});

test('any text gives a number or a clear error', () => {
  const pieces = fc.constantFrom(
    ...'STR skill 1 0 2.5 1e9 + - * / ^ ( ) , % x ceil min . [ ] " = ! ? : _'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        fc.array(pieces, { maxLength: 9 }).map((parts) => parts.join('')),
      ),
      (text) => {
        try {
          return /^-?\d+\/\d+$/.test(value(text));
        } catch (error) {
          return (
            error instanceof InputError &&
            !/undefined|is not a function/.test(error.message.replace(text, ''))
          );
        }
      },
    ),
    { numRuns: 3000 },
  );
});
