// Tables whose cells have work in common, and the terminal's way of showing large answers.
import { execFileSync } from 'node:child_process';
import { odds, sweep } from 'oddsmith';
import { median, milliseconds, report } from './measure.js';

const span = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const bands = [
  { name: 'Hit', from: 0, counts: 'success' },
  { name: 'Miss', counts: 'failure' },
];
const mechanic = (program, name) => ({
  name,
  program,
  bands,
  sliders: { N: { min: 1, max: 14, value: 5 }, TARGET: { min: 0, max: 100, value: 15 } },
});

const CASES = [
  [
    'Best 3 of Nd10, through a function',
    'function: best ROLL:s { result: {1..3}@ROLL } output [best Nd10] - TARGET',
    span(3, 10),
    span(1, 84),
  ],
  [
    'The same, with the target in the function',
    'function: best ROLL:s less T:n { result: {1..3}@ROLL - T } output [best Nd10 less TARGET]',
    span(3, 10),
    span(1, 84),
  ],
  ['Best 3 of N exploding d10', 'output [highest 3 of Nd[explode d10]] - TARGET', span(3, 10), span(1, 84)],
];
const rows = [];
for (const [label, program, N, TARGET] of CASES) {
  const whole = await milliseconds(() => sweep(mechanic(program, 'Together'), {}, { N, TARGET }));
  const column = await milliseconds(() =>
    N.map((dice) => odds(mechanic(program, `Alone ${dice}`), { N: dice, TARGET: 15 })),
  );
  rows.push([label, N.length * TARGET.length, whole, whole / column / TARGET.length]);
}
const complex = await milliseconds(() =>
  sweep('ffrpg/complex', { skill: 53 }, { successes: span(1, 50), failures: span(1, 50) }),
);
report(
  'Large tables',
  ['Table', 'Cells', 'ms', 'Ratio to each cell alone'],
  [...rows, ['`ffrpg/complex`, 50×50', 2500, complex, '']],
);

async function timed(words, input) {
  const times = [];
  for (let run = 0; run < 3; run++)
    times.push(
      await milliseconds(() =>
        execFileSync(process.execPath, ['dist/cli.js', ...words], { input, maxBuffer: 1e9, stdio: 'pipe' }),
      ),
    );
  return median(times);
}
const against = async (label, words, input) => {
  const [text, csv] = [await timed(words, input), await timed([...words, '--format', 'csv'], input)];
  return [label, text, csv, text / csv];
};
report(
  'The command line’s text',
  ['Answer', 'As text, ms', 'As CSV, ms', 'Ratio'],
  [
    await against('`output d1000*d100`', ['anydice', '-'], 'output d1000*d100'),
    await against('A 316×316 table', ['table', 'mythras/opposed', 'skill=1..316', 'opponent=1..316']),
  ],
);
