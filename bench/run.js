// npm run bench [-- exact dice simulation big-rolls tables scene sliders page cli examples growth]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const PARTS = [
  'exact',
  'dice',
  'simulation',
  'big-rolls',
  'tables',
  'scene',
  'sliders',
  'page',
  'cli',
  'examples',
  'growth',
];
const asked = process.argv.slice(2);

console.log(`Node ${process.versions.node}, ${process.arch}, ${cpus().length} processors`);
for (const part of asked.length > 0 ? asked : PARTS) {
  if (!PARTS.includes(part)) throw new Error(`The parts are ${PARTS.join(', ')}.`);
  // Apart, because Linux counts a parent's size into the peak memory of each process that it starts.
  execFileSync(process.execPath, [`bench/${part}.js`], { stdio: 'inherit' });
}
