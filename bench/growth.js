// Each job runs in a process of its own, so that its peak memory is its own. The heap is held to 128 MB.
import { execFileSync } from 'node:child_process';
import { report } from './measure.js';

const PRELUDE = `
  import { dice, fair, simulate, sweep } from 'oddsmith';
  const upTo = (count) => Array.from({ length: count }, (_, i) => i);
  const party = (size) => ({ characters: upTo(size).map((i) => ({ name: String(i), skills: { Stealth: 20 + ((i * 37) % 70) } })) });`;

function cost(job) {
  const script = `${PRELUDE} const started = performance.now(); await ${job}; console.log(JSON.stringify([performance.now() - started, process.resourceUsage().maxRSS / 1024]));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--max-old-space-size=128', '--input-type=module', '-e', script], {
      encoding: 'utf8',
    }),
  );
}

function growth(label, job, small, large) {
  const [[time, memory], [moreTime, moreMemory]] = [small, large].map((size) => cost(job(size)));
  return [label, time, moreTime, moreTime / time, memory, moreMemory];
}

const opposed = (trials) => `simulate('mythras/opposed', { skill: 60, opponent: 40 }, { trials: ${trials} })`;
const contest = (trials) =>
  `simulate('ffrpg/contest', { skill: 60, opponents: upTo(19).map((i) => 20 + 4 * i) }, { trials: ${trials}, workers: 1 })`;
const sets = (trials) =>
  `new dice.Simulator(dice.pool(30, dice.d(10), { start: 0, add: (most, _, count) => Math.max(most, count) }), upTo(31)).run(${trials}, 1, 0)`;

report(
  'Growth',
  ['Job', 'Small, ms', 'Large, ms', 'Ratio', 'Small, peak MB', 'Large, peak MB'],
  [
    growth('Trials, 10⁸ → 10⁹', opposed, 1e8, 1e9),
    growth('Trials, 10⁶ → 10⁹', opposed, 1e6, 1e9),
    growth('A contest of 20, 10⁶ → 10⁷ trials', contest, 1e6, 1e7),
    growth('Largest set in 30d10, 10⁵ → 10⁶ trials', sets, 1e5, 1e6),
    growth(
      'Cells, 10⁴ → 10⁵',
      (count) =>
        `sweep('ffrpg/opposed', {}, { skill: upTo(100), opponent: upTo(100), modifier: upTo(${count}) })`,
      1,
      10,
    ),
    growth(
      'Party members, 20 → 200',
      (size) => `fair('ffrpg/check', {}, { party: party(${size}) })`,
      20,
      200,
    ),
  ],
);
