import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXAMPLE_MECHANICS } from '../support/example-mechanics.ts';
import { freeVariables } from '../../src/anydice/syntax.ts';
import { Fraction, fromChance } from '../../src/dice/index.ts';
import { ProgramError, runAnyDice } from '../../src/index.ts';

/** The first output, as "result:fraction" for each, or the bare result where it is certain. */
function shown(program) {
  const { outcomes } = runAnyDice(program.includes('output') ? program : `output ${program}`).outputs[0];
  return outcomes
    .map(({ outcome, fraction }) => (fraction === '1/1' ? outcome : `${outcome}:${fraction}`))
    .join(' ');
}

test.each([
  ['2 + 3 * 4 ^ 2 - -7 / 2', '53'],
  ['2 ^ 3 ^ 2 + 5 / 0', '64'],
  ['1 | 1 & 0', '0'],
  ['!0 + #-305 + 1@305 + #3d1', '8'],
  ['{5, 1..2:2, d2}', '1:3/7 2:3/7 5:1/7'],
  ['{7, 8, 9} >= 8', '2'],
  ['({1, 9} < {2}) + ({1} = {1, 0})', '1'],
  ['{2, 2, 9}@{4, 6}', '12'],
  ['2d2 - 1', '1:1/4 2:1/2 3:1/4'],
  ['-2d2', '-4:1/4 -3:1/2 -2:1/4'],
  ['d2d2', '1:1/4 2:3/8 3:1/4 4:1/8'],
  ['d{0:3, 5} > d2', '0:3/4 1:1/4'],
  ['1@2d3', '1:1/9 2:1/3 3:5/9'],
  ['set "position order" to "lowest first" output 1@2d3 * 1@31', '1:5/9 2:1/3 3:1/9'],
  ['d{} * 3', ''],
  ['d{} + 3', '3'],
  ['[absolute 1 - d3]', '0:1/3 1:1/3 2:1/3'],
  ['[2d3 contains 3]', '0:4/9 1:5/9'],
  ['[count {2, 2} in 2d2]', '0:1/4 2:1/2 4:1/4'],
  ['set "explode depth" to 2 output [explode d2]', '1:1/2 3:1/4 5:1/8 6:1/8'],
  ['[lowest 2 of 3d2]', '2:1/2 3:3/8 4:1/8'],
  ['[middle 1 of 4d2]', '1:5/16 2:11/16'],
  ['[highest 2 of 2d1 and d{5}] + [lowest of 3 and 9]', '9'],
  ['[lowest of d2 and d3] + [highest of d1 and 4]', '5:2/3 6:1/3'],
  ['[maximum of 3d8] + 1@[sort {2, 9, 4}] + 1@[reverse {2, 9, 4}]', '37'],
  [
    'T: 0 loop N over {1..4} { if N = 1 { T: 100 } else if N < 4 { T: T + N } else { T: -T } } output T',
    '-105',
  ],
  ['function: pair in R:s { result: 1@R = 2@R } output [pair in 2d6]', '0:5/6 1:1/6'],
  [
    'function: set N:n to result { if N > 1 { result: d{} } result: N } output [set d3 - 1 to result]',
    '0:1/2 1:1/2',
  ],
  [
    'function: inner { result: X } function: outer { X: 2 result: [inner] } X: 1 output [outer] * 10 + X',
    '21',
  ],
  ['function: tally N:n { T: T + N result: T } T: 0 output [tally d3]', '1:1/3 3:1/3 6:1/3'],
  ['function: down { result: 1 + [down] } set "maximum function depth" to 4 output [down]', '4'],
])('%s', (program, expected) => {
  expect(shown(program)).toBe(expected);
});

test('names, variables and the summary', () => {
  const { outputs, warnings } = runAnyDice('\\ a remark \\ output Nd6 named "[N] dice" output {}', { N: 2 });
  expect([outputs.map(({ name }) => name), warnings]).toEqual([['2 dice', 'output 2'], []]);
  expect(outputs[0].summary).toEqual({
    mean: { probability: 7, fraction: '7/1' },
    deviation: Math.sqrt(35 / 6),
    quartiles: [2, 5, 7, 9, 12],
  });
});

test('a sum of thousands of terms is no deeper than one of two', () => {
  expect(shown(`${'1+'.repeat(40_000)}1`)).toBe('40001');
});

test('large pools are exact', () => {
  const [many, kept] = runAnyDice('output 1000d6 output [highest 50 of 100d10]').outputs;
  expect([many.outcomes.length, many.outcomes[1].fraction, many.summary!.mean.fraction]).toEqual([
    5001,
    String(Fraction.of(1000n, 6n ** 1000n)),
    '3500/1',
  ]);
  expect([kept.outcomes[1].fraction, Fraction.sum(kept.outcomes.map(fromChance))]).toEqual([
    `1/${10n ** 98n}`,
    Fraction.ONE,
  ]);
});

test('a depth limit warns, with the chance affected', () => {
  expect(
    runAnyDice('output [explode d10] named "one" output d6', {}, { depths: 'anydice' }).warnings,
  ).toEqual(['“one” was cut short by the "explode depth" in about 0.1% of rolls.']);
  const again =
    'function: again N:n { if N = 2 { result: 2 + [again d2] } result: 1 } set "maximum function depth" to 3 output [again d2]';
  expect(runAnyDice(again).warnings).toEqual([
    expect.stringContaining('"maximum function depth" in about 12.5%'),
  ]);
});

test('odds too long to hold exactly are rounded, and say so', () => {
  const { outputs, warnings } = runAnyDice('X: d1000000 > 1 loop N over {1..20} { X: X * X } output X');
  expect(outputs[0].outcomes[1].probability).toBeCloseTo(Math.exp(2 ** 20 * Math.log1p(-1e-6)), 12);
  expect(warnings).toEqual([expect.stringContaining('not exact')]);
});

test.each(
  [
    ['output (1 +\n  2', 'Line 2, column 4: expected “)” or an operator, but the program ends.'],
    ['output 2d', 'Line 1, column 10: expected a value'],
    ['loop N {1..3} {}', 'Line 1, column 8: expected “over”, but found “{”.'],
    ['output 1 named "a', 'column 16: expected a second "'],
    [
      'SKILL: 1\noutput SKIL',
      'Line 2, column 8: expected SKIL to have a value, but nothing has set it. Did you mean SKILL?',
    ],
    ['output [higest 1 of 2d6]', 'Did you mean [highest ? of ?]?'],
    ['if d6 > 3 { output 1 }', 'column 4: expected a number after “if”, but this is a die'],
    ['output 2 ^ 53', 'passed the limit'],
    ['output {1..9999999}', 'at most 1,000,000 numbers'],
    ['output 9000d9000', 'at most 1,000,000 different results'],
    ['output 3000d100', 'memory limit'],
    ['loop A over {1..99999} { loop B over {1..99999} {} }', 'steps of work'],
    [
      'function: f { result: [f] } set "maximum function depth" to 9999 output [f]',
      'nested at most 500 deep',
    ],
    [`output ${'-'.repeat(40_000)}1`, 'nested too deeply'],
  ].map(([program, message]) => [message, program]),
)('refuses with “%s”', (message, program) => {
  expect(() => runAnyDice(program)).toThrow(message);
});

test('the free variables are those that are read but never set', () => {
  expect(
    freeVariables(
      'function: f P:n { L: P result: L + A } loop I over {1..B} { output [f I] named "[C]" } output A +',
    ),
  ).toEqual(['A', 'B', 'C']);
});

describe('any program gives results that sum to 1, or an error with its place', () => {
  const values = Object.entries({
    N: 2,
    SKILL: 1,
    TARGET: 9,
    DICE: 2,
    NEEDED: 1,
    KEPT: 1,
    ROLLED: 2,
    BONUS: 0,
  });
  const holds = (program) => {
    try {
      const unset = values.filter(([name]) => freeVariables(program).includes(name));
      const { outputs } = runAnyDice(program, Object.fromEntries(unset));
      for (const { outcomes } of outputs.filter((one) => one.outcomes.length > 0)) {
        expect(
          outcomes.every(
            ({ outcome, fraction }, i) =>
              Number.isSafeInteger(outcome) &&
              !Object.is(outcome, -0) &&
              /^[1-9]/.test(fraction) &&
              !(outcomes[i - 1]?.outcome >= outcome),
          ),
        ).toBe(true);
        expect(Fraction.sum(outcomes.map(fromChance))).toEqual(Fraction.ONE);
      }
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      expect(error.message).toMatch(/^Line \d+, column \d+: (?!expected ,)\S.*[.?]$/s);
    }
  };
  const join = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
      .map((words) => words.join(' '));
  const { program } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('0', '1', '3', '-2', 'N', 'X', 'd4', '2d3', 'd{}', '{}', '{1..3}', '0d6'),
      join(
        '(',
        tie('value'),
        fc.constantFrom(...'+ - * / ^ = != < >= & | @ d'.split(' ')),
        tie('value'),
        ')',
      ),
      join(fc.constantFrom('-', '!', '#', 'd'), tie('value')),
      join('{', tie('value'), fc.constantFrom(',', '..', ':'), tie('value'), '}'),
      join('[', fc.constantFrom('highest', 'lowest', 'middle'), tie('value'), 'of', tie('value'), ']'),
      join('[ count', tie('value'), 'in', tie('value'), ']'),
      join('[', fc.constantFrom('explode', 'sort', 'absolute', 'maximum of', 'f'), tie('value'), ']'),
    ),
    program: join(
      'set "maximum function depth" to 2 function: f X',
      fc.constantFrom('', ':n', ':s', ':d'),
      '{ if',
      fc.constantFrom('1', 'N', '#X'),
      '{ result:',
      tie('value'),
      '} } X: 2 X:',
      tie('value'),
      'output',
      tie('value'),
    ),
  }));

  test('generated', () => {
    fc.assert(fc.property(program, holds), { numRuns: 1500 });
  });

  test('damaged', () => {
    const sound = fc.oneof(program, fc.constantFrom(...EXAMPLE_MECHANICS.map((example) => example.program)));
    const damage = fc.oneof(
      fc.constantFrom('', '{', '}', '[', ']', '"', '\\', ':', 'd', ' output ', '😀'),
      fc.string({ maxLength: 2 }),
    );
    fc.assert(
      fc.property(sound, fc.nat(), fc.nat(4), damage, (text, at, cut, put) =>
        holds(text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut)),
      ),
      { numRuns: 1000 },
    );
  });
});
