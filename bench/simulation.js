import assert from 'node:assert/strict';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { dice, methods, odds, simulate } from 'oddsmith';
import { opposedLoop, poolLoop } from './loops.js';
import { rate, report } from './measure.js';

const CHUNK = 16_384;
const OPPOSED = ['mythras/opposed', { skill: 60, opponent: 40 }];

/** One thread, in chunks, as a worker runs it. */
function rateOf(roll, outcomes, trials = 2e7) {
  const simulator = new dice.Simulator(roll, outcomes);
  let chunk = 0;
  return rate(Math.ceil(trials / CHUNK) * CHUNK, (count) => {
    for (let done = 0; done < count; done += CHUNK) simulator.run(CHUNK, 1, chunk++);
  });
}

function methodRate(method) {
  const { params, outcomes } = odds(method.id, method.example);
  return rateOf(
    method.roll(params),
    outcomes.map(({ outcome }) => outcome),
  );
}

const hits = dice.sum(
  10,
  dice.d(10).map((face) => Number(face >= 8)),
);
const hitOdds = dice.ascending(dice.exact(hits));
assert.ok(
  dice.agrees(
    opposedLoop(1e6),
    odds(...OPPOSED).outcomes.map(({ probability }) => probability),
  ),
  'The opposed loop is wrong.',
);
assert.ok(
  dice.agrees(
    poolLoop(1e6),
    hitOdds.weights.map((weight) => Number(weight) / 1e10),
  ),
  'The pool loop is wrong.',
);

const limit = await rate(5e7, opposedLoop);
const rates = new Map();
for (const method of methods) rates.set(method.id, await methodRate(method));
const counting = await rateOf(hits, hitOdds.values);
const inWorkers = (workers) => rate(3e8, (trials) => simulate(...OPPOSED, { trials, workers }));
const byLibrary = await rate(1e4, (trials) => {
  for (let trial = 0; trial < trials; trial++) assert.ok(new DiceRoll('10d10>=8').total <= 10);
});

const against = (label, ours, theirs) => [label, ours, theirs, ours / theirs];
report(
  'Simulation, in millions of trials a second',
  ['Work, and what it is held against', 'Oddsmith', 'Baseline', 'Ratio'],
  [
    against('Mythras opposed; its hand-written loop', rates.get(OPPOSED[0]), limit),
    against('8 or more on 10d10; its hand-written loop', counting, await rate(1e7, poolLoop)),
    against('8 or more on 10d10; rpg-dice-roller', counting, byLibrary),
    against('Two workers; one worker', await inWorkers(2), await inWorkers(1)),
  ],
);
report(
  'Every method’s example, on one thread',
  ['Method', 'Million a second', 'Of the opposed loop'],
  [...rates].map(([id, own]) => [id, ...(own > 10 * limit ? ['no dice', '—'] : [own, own / limit])]),
);
