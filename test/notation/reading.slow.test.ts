import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, NotationError, runDice } from '../../src/index.ts';
import { namesIn } from '../../src/notation/lines.ts';
import { defaultSliders, slidersWith } from '../../src/questions/dice/sliders.ts';
import { faultOf, meansOf, plainLines } from '../support/notation.ts';

const ALL = 'roll20,foundry,plain';

test.each([
  ['2d6+1', { [ALL]: 8 }],
  ['/r 1D20 + 5 [Strength]', { [ALL]: 15.5 }],
  ['[[2 d 6 − 1]]', { [ALL]: 6 }],
  ['4DF', { [ALL]: 0 }],
  ['4D6KH3', { [ALL]: 12.245 }],
  ['1d6r1', { roll20: 4, foundry: 3.917 }],
  ['1d6ro1', { 'roll20,plain': 3.917 }],
  ['d6rr<3', { 'foundry,plain': 4.5 }],
  ['10d10>7', { roll20: 4 }],
  ['3d6>10', { plain: 0.5 }],
  ['3d6 > 5', { plain: 0.954 }],
  ['d20>10', { roll20: 0.55, plain: 0.5 }],
  ['d20>=10', { 'roll20,plain': 0.55 }],
  ['3d6x10', { plain: 105 }],
  ['3d6x5', { foundry: 12.6, plain: 52.5 }],
  ['2d4kh1!', { roll20: 3.125, plain: 4.583 }],
  ['d6>7', { plain: 0 }],
  ['10d10>7f1', { roll20: 3 }],
  ['{d6, d8}>5', { roll20: 0.833, plain: 0.792 }],
  ['4d6, drop the lowest', { plain: 12.245 }],
  ['4d6 + 2 drop lowest', { plain: 14.245 }],
  ['4d6 keep highest three', { plain: 12.245 }],
  ['BEST 3 OF 4D6 plus 1', { plain: 13.245 }],
  ['lowest of 2d20 + 5', { plain: 12.175 }],
  ['highest of d2 and d4', { plain: 2.625 }],
  ['d20 + 5 + d4 with advantage', { plain: 21.325 }],
  ['(d20)d3 with advantage', { plain: 27.65 }],
  ['d100 <= 50 with advantage', { plain: 0.75 }],
  ['d20 vs d20 with disadvantage', { plain: 0.333 }],
])('%s is read as %j', (text, means) => expect(meansOf(text)).toEqual(means));

test.each([
  ['4d6kh3', 'Roll four d6 and add the highest three'],
  ['d20+5', 'Roll a d20, then add 5'],
  ['2d20kl', 'Roll two d20 and take the lowest'],
  ['4d6d1', 'Roll four d6, drop the lowest and add the rest'],
  ['10d10cs>6df=1', 'Roll ten d10 and count each 7 or more as a success, less one for each 1'],
  ['3d6!', 'Roll three d6, roll another die for every 6 and add them all'],
  ['2d6 + 1 >= 8', 'Roll two d6 and add them, then add 1: 1 if that is at least 8, and otherwise 0'],
  ['floor(d% / 10) - 2d4', 'Roll a d100, then divide by 10, then round down, then subtract two d4'],
])('%s is put in words', (text, words) => expect(runDice(text).readings[0].words).toBe(words));

test('each line, and each value of a range, is a roll of its own', () => {
  const { readings } = runDice('2d6\r\n\n d12 + BONUS; d4', { variables: { bonus: '1..2' } });
  expect(readings.map(({ text, variables, mean }) => [text, variables, mean])).toEqual([
    ['2d6', undefined, 7],
    ['d12 + BONUS', { BONUS: 1 }, 7.5],
    ['d12 + BONUS', { BONUS: 2 }, 8.5],
    ['d4', undefined, 2.5],
  ]);
});

describe('a fault', () => {
  test.each([
    ['d1!', {}, '!', 'can never end'],
    ['d6r<6', { dialect: 'roll20' }, 'r<6', 'can never end'],
    ['d6r<5!', { dialect: 'roll20' }, '!', 'can never end'],
    ['d6rr<7', {}, 'rr<7', 'can never end'],
    ['d6r1', { dialect: 'plain' }, 'r', 'Write ro'],
    ['3d6x', { dialect: 'roll20' }, 'x', 'can be read as Foundry'],
    ['3d6 > 5', { dialect: 'roll20' }, '>', 'can be read as plain words'],
    ['d6/(d6-1)', {}, '/(d6-1)', 'divide by zero'],
    ['2d6\n2d6+SKILL', {}, 'SKILL', 'Line 2, column 5: SKILL has no value'],
    ['(d4/2)d6', {}, '(d4/2)d6', 'not 0.5'],
    ['10001d6', {}, '10001d6', 'from 0 to 10,000'],
    ['d0', {}, 'd0', 'from 1 to 1,000,000'],
    ['2d6dl2', {}, '2d6dl2', 'drops every die'],
    ['2d6 + d8 with advantage', {}, 'with advantage', 'put brackets'],
    ['highest of 2d6 and d8', {}, '2d6', 'write (2d6)'],
    ['4d6 reroll 1s', {}, ' reroll', 'say how often'],
    ['d9 * 9999999 * 9999999', {}, '* 9999999', 'passes the limit'],
  ])('in %s %j is at “%s”', (text, options, marked, message) => {
    const fault = faultOf(text, options);
    expect(fault).toBeInstanceOf(NotationError);
    expect(fault.message).toContain(message);
    expect(text.slice(fault.span.from, fault.span.to)).toBe(marked);
    expect(fault.suggestion).toBeUndefined();
  });

  test.each([
    ['4d6 kh3', '4d6kh3'],
    ['d4\n2d6 +', 'd4\n2d6'],
    ['(2d6 + skill', '(2d6 + SKILL)'],
    ['3k6', '3d6'],
    ['POOLd6', '(POOL)d6'],
    ['2d6, 1d12', '2d6\n1d12'],
    ['2d6!>=10', '2d6! >= 10'],
    ['2d20 with advantage', 'd20 with advantage'],
  ])('in %j is mended as %j', (text, mended) => expect(faultOf(text).suggestion).toBe(mended));

  test('in one reading leaves the others, with a note where it could never end', () => {
    expect(runDice('d6r<6')).toMatchObject({
      readings: [{ dialects: ['foundry'] }],
      notes: ['In Roll20, d6r<6 can never end.'],
    });
  });

  test.each([
    ['2d6', { variables: { DC: 3 } }, 'no name in these dice called “DC”'],
    ['2d6 + DC', { variables: { DC: 3, dc: 4 } }, 'DC is given twice'],
    ['2d6', { seed: 3 }, 'seed cannot act'],
    ['2d6', { dialect: 'roll21' }, 'Did you mean roll20?'],
    [' \n', {}, 'no dice yet'],
    ['d6;'.repeat(41), {}, 'At most 40 rolls'],
    ['d6+'.repeat(200), {}, 'at most 500 characters'],
    ['100d6', { trials: 1e9 }, '100,000,000 trials of this roll'],
  ])('in what is asked of %j %j is named', (text, options, message) =>
    expect(faultOf(text, options).message).toContain(message),
  );
});

test('a slider starts where its name makes a difference', () => {
  expect(
    slidersWith(defaultSliders('2d10 + SKILL vs DC\n(POOL)d10>TN\n2d6 +', undefined), {
      SKILL: { min: 0, max: 5, value: 2 },
    }),
  ).toEqual({
    SKILL: { min: 0, max: 5, value: 2 },
    DC: { min: 7, max: 25, value: 16 },
    POOL: { min: 1, max: 10, value: 4 },
    TN: { min: 2, max: 10, value: 8 },
  });
});

describe('no text crashes or hangs the reader', () => {
  const PIECES = [
    ...'d d d D 6 6 2 1 0 10 F % ! !! p r o rr x k h l f cs df min max > < = >= + - * / ( ) { } [ ] , . ; × DC vs'.split(
      ' ',
    ),
    ' ',
    ' ',
    '\n',
    '3d6',
    'd4',
    ' drop ',
    'lowest',
    'best ',
    ' of ',
    ' and ',
    ' with advantage',
    'floor(',
    '/r ',
    ...'[[ ]] @{a} ?{b|2} @c # cf max( d{ x2= r1='.split(' '),
    '\u0000',
    '😀',
    '99999999999999999999999',
  ];
  const survives = (text) => {
    try {
      const { readings } = runDice(text, {
        variables: Object.fromEntries(namesIn(text).map((name) => [name, 2])),
      });
      expect(
        readings.every(({ mean, words }) => Number.isFinite(mean) && !/undefined|NaN|\[object/.test(words)),
        text,
      ).toBe(true);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof NotationError)
        expect(error.span.from <= error.span.to && error.span.to <= text.length, text).toBe(true);
    }
  };
  const pieces = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((all) => all.join(''));

  test('made of pieces of notation', () =>
    fc.assert(
      fc.property(fc.constantFrom('', 'd6', '2d4', '{d4,2}'), pieces, (start, rest) =>
        survives(start + rest),
      ),
      { numRuns: 6000 },
    ));

  test('damaged', () => {
    const damage = fc.tuple(
      plainLines,
      fc.nat(),
      fc.nat(2),
      fc.constantFrom('', ...PIECES.filter((piece) => !/\d/.test(piece))),
    );
    fc.assert(
      fc.property(damage, ([{ text }, place, lost, piece]) =>
        survives(text.slice(0, place % text.length) + piece + text.slice((place % text.length) + lost)),
      ),
      { numRuns: 300 },
    );
  });

  test('or nested as deep as a line allows', () => {
    const nested = (open, close, times) => `${open.repeat(times)}d2${close.repeat(times)}`;
    for (const text of [
      nested('(', ')', 249),
      nested('-', '', 498),
      nested('(', ')d2', 120),
      nested('(', ')adv', 99),
      nested('{', ',1}kh', 80),
      nested('best ', '', 99),
      ' '.repeat(499),
      `d6${' '.repeat(490)}?`,
      nested('d(', ')', 160),
    ])
      survives(text);
  });
});
