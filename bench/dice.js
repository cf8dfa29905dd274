import { runAnyDice, runDice } from '../dist/index.js';
import { median, milliseconds, report } from './measure.js';

const CASES = [
  ['100d10kh50', 'output [highest 50 of 100d10]'],
  [
    '40d10!>9>7',
    `function: hits N:n { if N >= 9 { result: 1 + [hits d10] } result: N >= 7 }
     set "maximum function depth" to 20
     output 40d[hits d10]`,
  ],
];

async function timed(work) {
  const times = [];
  for (let run = 0; run < 9; run++) times.push(await milliseconds(work));
  return median(times);
}

const rows = [];
for (const [notation, program] of CASES) {
  const [typed, programmed] = [
    await timed(() => runDice(notation, { dialect: 'roll20' })),
    await timed(() => runAnyDice(program)),
  ];
  rows.push([`\`${notation}\``, typed, programmed, typed / programmed]);
}
report('Dice notation', ['Roll', 'As notation, ms', 'As a program, ms', 'Ratio'], rows);
