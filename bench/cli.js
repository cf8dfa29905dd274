import { execFileSync } from 'node:child_process';
import { median, milliseconds, report } from './measure.js';

const COMMANDS = [
  ['-e', '0'],
  ['dist/cli.js', 'odds', 'mythras/opposed', 'skill=60', 'opponent=40'],
];
const times = COMMANDS.map(() => []);
for (let run = 0; run < 21; run++) {
  for (const [i, words] of COMMANDS.entries())
    times[i].push(await milliseconds(() => execFileSync(process.execPath, words)));
}
const [bare, ours] = times.map(median);
report('The command line', ['`oddsmith odds`, ms', '`node -e 0`, ms', 'Ratio'], [[ours, bare, ours / bare]]);
