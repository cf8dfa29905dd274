import { expect, test } from 'vitest';
import { json, output, refusal } from '../support/cli.ts';

const meansOf = (words) => json(words).readings.map(({ text, mean }) => [text, mean]);

test('words that make one roll are one, and otherwise each is a roll', () => {
  expect(meansOf('dice 2d4 drop lowest + 1')).toEqual([['2d4 drop lowest + 1', 4.125]]);
  expect(meansOf('dice 2d6 d12')).toEqual([
    ['2d6', 7],
    ['d12', 6.5],
  ]);
});

test('odds does what was meant with dice, and a game’s id still names the game', () => {
  expect(output('odds --show at-least 2d6+1')).toMatch(/^8 +58\.3%/m);
  expect(meansOf('odds d20+BONUS bonus=2')).toEqual([['d20+BONUS', 12.5]]);
  expect(json('odds d20 bonus=3 dc=14')).toMatchObject({ method: 'd20/check', success: { fraction: '1/2' } });
  expect(refusal('odds d20/chek')).toContain('Did you mean d20/check?');
  expect(refusal('fair 2d6')).toContain('oddsmith dice');
});

test('a simulation stands beside the exact odds, and an endless tail is said to be left off', () => {
  const text = output('dice d6! --trials 1e5');
  expect(text).toMatch(/^7 +2\.78% +2\.\d\d%/m);
  expect(text).toContain('Results over 34 are not listed.');
  expect(text).toContain('100,000 trials of d6! agree with the exact odds.');
});

test('a fault is underlined, and a program’s mend is printed', () => {
  expect(refusal(['dice', '2d6 + skill'])).toContain(
    '\n  2d6 + skill\n        ^^^^^\nDid you mean: 2d6 + SKILL',
  );
  expect(refusal('anydice -', { input: 'Output 3D6' })).toContain('Did you mean this?\n\noutput 3d6');
  expect(output('anydice -', { input: 'output 4d6d1' })).toContain('Hint: In AnyDice, 4d6d1');
});

test('whole percentages lose their decimal only where they all are', () => {
  expect(output('dice d4')).toMatch(/^1 +25% /m);
  expect(output('dice d4 2d2 d8')).toMatch(/^1 +25\.0% +0% +12\.5%/m);
  expect(output('dice d4 --digits 1')).toMatch(/^1 +25\.0% /m);
});
