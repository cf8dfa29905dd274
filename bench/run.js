// Simulates mythras/opposed beside a loop written by hand for that one rule.
import { dice, findMethod, odds } from 'oddsmith';
import { opposedLoop } from './loops.js';

const TRIALS = 1e8;

function rate(work) {
  work(TRIALS / 10);
  const started = performance.now();
  work(TRIALS);
  return TRIALS / (performance.now() - started) / 1000;
}

const { params, outcomes } = odds('mythras/opposed', { skill: 60, opponent: 40 });
const simulator = new dice.Simulator(
  findMethod('mythras/opposed').roll(params),
  outcomes.map(({ outcome }) => outcome),
);
const [ours, loop] = [rate((trials) => simulator.run(trials, 1, 0)), rate(opposedLoop)];
console.log(
  `mythras/opposed: ${ours.toFixed(0)} million trials a second, ${(ours / loop).toFixed(2)} of the loop's ${loop.toFixed(0)}`,
);
