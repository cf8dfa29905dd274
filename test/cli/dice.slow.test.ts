import { expect, test } from 'vitest';
import { runAnyDice, runDice } from '../../src/index.ts';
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

test('the counts are the same with any number of workers, and in the library', () => {
  const { readings } = runDice('3d6!; d20 >= 8', { trials: 70_001, seed: 5 });
  for (const workers of [1, 3]) {
    const words = ['dice', '3d6!', 'd20 >= 8', '--trials', '70001', '--seed', '5', '--workers', `${workers}`];
    expect(json(words).readings).toEqual(readings);
  }
});

test('a run to a precision stops once each result and the chance of passing are that tight', () => {
  const { simulation } = json(['dice', 'd4 vs 3', '--precision', '0.1%', '--workers', '2']).readings[0];
  // Falling short has a chance of a half: 1.96² × 0.5 × 0.5 / 0.001² trials, up to the next whole chunk.
  expect(simulation).toMatchObject({ trials: 59 * 16_384, agrees: true });
  for (const { interval } of simulation.outcomes)
    expect(interval[1] - interval[0]).toBeLessThanOrEqual(0.002);
  expect(runDice('d4 vs 3', { precision: 0.001 }).readings[0].simulation).toEqual(simulation);
});

test('workers are refused where they could not act, and a fault that one meets is placed', () => {
  expect(refusal('dice 2d6 --workers 2')).toContain('--workers cannot act, since nothing is simulated');
  expect(() => runDice('2d6', { trials: 10, workers: 2 } as never)).toThrow('workers');
  expect(refusal(['dice', 'd6; 1000d100 / (d2 - 1)'])).toMatch(/Line 1, column \d+: this can divide by zero/);
});

test('a few rolls share a table, and many get one each, in either language', () => {
  const tables = (text) => text.match(/^Chance of each result/gm).length;
  const program = { input: 'output dSIDES' };
  expect(tables(output('dice d(SIDES) SIDES=1..6'))).toBe(1);
  expect(tables(output('anydice - SIDES=1..6', program))).toBe(1);
  expect(tables(output('dice d(SIDES) SIDES=1..7'))).toBe(7);
  expect(tables(output('anydice - SIDES=1..7', program))).toBe(7);
  const longNames =
    'loop N over {1..3} { output [highest 3 of (N+2)d6] named "the best three of [N] plus two six-sided dice" }';
  const lines = output('anydice -', { input: longNames }).split('\n');
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(120);
});

test('a value for a variable that a program does not leave unset is refused, in the library too', () => {
  const message = 'There is no unset variable called “SKIL”. Did you mean SKILL?';
  expect(refusal('anydice - SKIL=2', { input: 'output d6 + SKILL' })).toContain(message);
  expect(() => runAnyDice('output d6 + SKILL', { SKILL: 1, SKIL: 2 })).toThrow(message);
  expect(() => runAnyDice('X: 1 output X', { X: 2 })).toThrow('no unset variable');
  expect(() => runAnyDice('output X', { X: 2, x: 3 })).toThrow('X is given twice');
  expect(runAnyDice('output A - A_', { a_: 1, A: 3 }).outputs[0].outcomes[0].outcome).toBe(2);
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

test('dice takes a program, and gives what anydice does', () => {
  const program = '\\ two; sizes \\\nloop S over {4, 6} {\n  output NdS named "d[S]"\n}';
  const result = json(['dice', program, 'N=2']);
  expect(result.outputs.map(({ name, summary }) => [name, summary.mean.probability])).toEqual([
    ['d4', 5],
    ['d6', 7],
  ]);
  expect(result).toEqual(runAnyDice(program, { N: 2 }));
  expect(output('dice output 2d6')).toMatch(/^Mean 7, deviation 2\.42\.[^]*^7 +16\.7%/m);
  expect(
    json(['dice', 'output [explode d6]', '--depths', 'anydice']).outputs[0].outcomes.at(-1).outcome,
  ).toBe(18);
  expect(refusal(['dice', 'Output 3D6'])).toContain('Did you mean this?\n\noutput 3d6');
  expect(refusal(['dice', 'output d6', 'N=2'])).toContain('no unset variable');
});

test('an option of the other language is refused', () => {
  for (const flag of ['--dialect roll20', '--trials 10', '--precision 1%', '--seed 2', '--workers 2'])
    expect(refusal(`dice output 2d6 ${flag}`)).toContain(`${flag.split(' ')[0]} cannot act`);
  expect(refusal('dice 2d6 --depths anydice')).toContain('--depths goes with an AnyDice program');
});

test.each([
  ['d20+5 >= 15', 'Chance 55%'],
  ['d20+5 vs 15', 'Meets or beats it 55%'],
  ['output d20+5 >= 15', 'Chance of a 1: 55%'],
])('%s says its chance, and no more', (roll, gist) => {
  const text = output(['dice', roll]);
  expect(text).toContain(gist);
  expect(text).not.toMatch(/quartile|Mean|each result|Chances/);
});

test('yes-or-no rolls share a table of chances, and keep their results for whoever asks', () => {
  expect(output(['dice', 'd20 >= DC', 'DC=11,16'])).toMatch(/\(DC=11\) +50%.*\n.*\(DC=16\) +25%/);
  expect(output(['dice', 'd20 >= 11', '--trials', '1e4'])).toMatch(/^Exact +50.*\nSimulated +(49|50)/m);
  expect(output(['dice', 'd6 vs d6', '--show', 'at-least'])).toMatch(/^0 +58\.3%/m);
  expect(output(['dice', 'd20 >= 11; d4'])).toMatch(/^d20 >= 11 +0\.50[ —–]*\nd4 +2\.50 +1\.12/m);
  expect(output('anydice -', { input: 'output d20 >= 11' })).toMatch(/^output 1 +50%.*\n$/m);
  expect(json(['dice', 'd20 >= 11']).readings).toMatchObject([{ mean: 0.5, deviation: 0.5 }]);
});
