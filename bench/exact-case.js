// Times one case in a fresh process, and prints its answer. exact_case.py is its twin for Icepool.
import { dice, sweep } from 'oddsmith';

const { always, d, exact, Fraction, keepHighest, pool, repeat, sum } = dice;
const skills = Array.from({ length: 20 }, (_, i) => 5 + 5 * i);

const explodingTen = (depth) =>
  depth === 0
    ? d(10)
    : d(10).chain((face) => (face === 10 ? explodingTen(depth - 1).map((more) => 10 + more) : always(face)));

const CASES = {
  '100d6': () => exact(sum(100, d(6))),
  '1000d6': () => exact(sum(1000, d(6))),
  keep: () => exact(keepHighest(100, d(10), 50)),
  explode: () => exact(keepHighest(10, explodingTen(9), 5)),
  sets: () => exact(pool(30, d(10), { start: 0, add: (largest, _face, count) => Math.max(largest, count) })),
  opposed: () => sweep('mythras/opposed', {}, { skill: skills, opponent: skills }),
  task: () => {
    const step = (score) =>
      d(4)
        .map((face) => score + face - 2)
        .map((next) => (Math.abs(next) >= 50 ? { done: next } : { again: next }));
    return exact(repeat({ start: 0, step }));
  },
};

const started = performance.now();
const result = CASES[process.argv[2]]();
const time = performance.now() - started;

const answer = result.cells
  ? result.cells.map(({ success }) => success.fraction)
  : dice
      .ascending(result)
      .values.map(
        (value, i) => `${value}:${String(Fraction.of(dice.ascending(result).weights[i], result.total))}`,
      );
console.log(JSON.stringify({ time, answer }));
