import assert from 'node:assert/strict';
import { dice, odds, simulate } from 'oddsmith';
import { milliseconds, rate, report } from './measure.js';
import { contestLoop, longScene, OPPONENTS, sceneLoop, setsLoop } from './plain-loops.js';

const TRIALS = 5e6;
const sizes = Array.from({ length: 31 }, (_, size) => size);
const sets = dice.pool(30, dice.d(10), {
  start: 0,
  add: (largest, _face, count) => Math.max(largest, count),
});
let simulator;

const inOneWorker = (subject, params) => ({
  chances: odds(subject, params).outcomes.map(({ probability }) => probability),
  run: (trials) => simulate(subject, params, { trials, workers: 1 }),
});
const CASES = [
  ['A contest of 17', contestLoop, inOneWorker('ffrpg/contest', { skill: 70, opponents: OPPONENTS })],
  [
    'Largest set in 30d10',
    setsLoop,
    {
      chances: sizes.map((size) => dice.chanceOf(dice.exact(sets), (largest) => largest === size).toNumber()),
      run: (trials) => (simulator ??= new dice.Simulator(sets, sizes)).run(trials, 1, 0),
    },
  ],
  ['A scene of 40 steps, with luck', sceneLoop, inOneWorker(longScene, { spend: 'always' })],
];

const rows = [];
for (const [label, loop, { chances, run }] of CASES) {
  const counts = loop(1e6);
  assert.ok(dice.agrees(counts, chances.slice(0, counts.length)), `${loop.name} is wrong.`);
  const first = await milliseconds(() => run(1e6));
  const [ours, theirs] = [await rate(TRIALS, run), await rate(TRIALS, loop)];
  rows.push([label, first, ours, theirs, ours / theirs]);
}
report(
  'Big rolls, on one thread',
  ['Roll', 'First million, ms', 'Then, million a second', 'Plain loop', 'Ratio'],
  rows,
);
