import { ascending, Tally, type Distribution } from '../distribution.ts';
import { lcm } from '../fraction.ts';
import type { Node, Roll, Verdicts } from '../roll.ts';
import { exploreLoop, solveLoop } from './loop.ts';
import { readPool } from './pool.ts';
import { sumOf } from './sum.ts';

// Rolls are immutable, so an answer holds for as long as its roll is in use.
const known = new WeakMap<Roll<unknown>, Distribution<unknown>>();

/** Every result of a roll, with its exact weight. */
export function exact<T>(roll: Roll<T>): Distribution<T> {
  let distribution = known.get(roll);
  if (!distribution) known.set(roll, (distribution = read(roll.node)));
  return distribution as Distribution<T>;
}

function read(node: Node): Distribution<unknown> {
  switch (node.kind) {
    case 'always':
      return { values: [node.value], weights: [1n], total: 1n };
    case 'die': {
      const values = Array.from({ length: node.sides }, (_, i) => i + 1);
      return { values, weights: values.map(() => 1n), total: BigInt(node.sides) };
    }
    case 'map': {
      const { values, weights, total } = exact(node.source);
      const tally = new Tally();
      values.forEach((value, i) => tally.add(node.read(value), weights[i]!));
      return tally.over(total);
    }
    case 'chain':
      return mix(exact(node.source), (value) => exact(node.next(value)));
    case 'combine': {
      const [first, second] = [exact(node.first), exact(node.second)];
      const tally = new Tally();
      first.values.forEach((a, i) => {
        second.values.forEach((b, j) => tally.add(node.join(a, b), first.weights[i]! * second.weights[j]!));
      });
      return tally.over(first.total * second.total);
    }
    case 'versus':
      return sweepRanks(ascending(exact(node.first)), ascending(exact(node.second)), node.verdicts);
    case 'sum':
      return sumOf(node.count, ascending(exact(node.die)));
    case 'pool':
      return readPool(node.count, ascending(exact(node.die)), node.reading);
    case 'repeat':
      return solveLoop(exploreLoop(node.loop, exact));
  }
}

function mix<T, U>(source: Distribution<T>, branch: (value: T) => Distribution<U>): Distribution<U> {
  const branches = source.values.map(branch);
  const common = branches.reduce((soFar, { total }) => lcm(soFar, total), 1n);
  const tally = new Tally<U>();
  branches.forEach(({ values, weights, total }, i) => {
    const scale = source.weights[i]! * (common / total);
    values.forEach((value, j) => tally.add(value, scale * weights[j]!));
  });
  return tally.over(source.total * common);
}

/** One pass up both lists of ranks, instead of a look at every pair. */
function sweepRanks<T>(
  first: Distribution<number>,
  second: Distribution<number>,
  verdicts: Verdicts<T>,
): Distribution<T> {
  const total = first.total * second.total;
  const tally = new Tally<T>();
  let [higher, equal, below, next] = [0n, 0n, 0n, 0];
  first.values.forEach((rank, i) => {
    while (next < second.values.length && second.values[next]! < rank) below += second.weights[next++]!;
    higher += first.weights[i]! * below;
    if (second.values[next] !== rank) return;
    const weight = first.weights[i]! * second.weights[next]!;
    tally.add(verdicts.equal(rank), weight);
    equal += weight;
  });
  tally.add(verdicts.higher, higher);
  tally.add(verdicts.lower, total - higher - equal);
  return tally.over(total);
}
