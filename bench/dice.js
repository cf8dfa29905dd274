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

// Ten rounds are exact, and twenty have to be rounded.
const fedBack = (rounds) => () =>
  runAnyDice(`loop A over {1..20} { loop B over {1..12} {
    X: d20 > A
    loop I over {1..${rounds}} { X: (X + X + (d12 > B)) >= 2 }
    output X
  } }`);
const [few, many] = [await milliseconds(fedBack(10)), await milliseconds(fedBack(20))];
report(
  'A die fed back into itself, 240 times over',
  ['10 rounds, ms', '20 rounds, ms', 'Ratio'],
  [[few, many, many / few]],
);
