import { ascending, type Distribution } from '../distribution.ts';
import type { Node, Roll } from '../roll.ts';
import { keepOf } from './keep.ts';
import { exploreLoop, solveLoop } from './loop.ts';
import { mapOf, mixOf, pairsOf } from './pairs.ts';
import { readPool } from './pool.ts';
import { sumOf } from './sum.ts';
import { higherOf, versusOf } from './versus.ts';

/** Every result of a roll, with its exact weight. */
export function exact<T>(roll: Roll<T>): Distribution<T> {
  return (roll.answer ??= read(roll.node)) as Distribution<T>;
}

function read(node: Node): Distribution<unknown> {
  switch (node.kind) {
    case 'always':
      return { values: [node.value], weights: [1n], total: 1n };
    case 'die': {
      const values = Array.from({ length: node.sides }, (_, i) => i + 1);
      return { values, weights: values.map(() => 1n), total: BigInt(node.sides) };
    }
    case 'known':
      return node.distribution;
    case 'map':
      return mapOf(exact(node.source), (value) => node.read(value));
    case 'chain': {
      const source = exact(node.source);
      return mixOf({ ...source, values: source.values.map((value) => exact(node.next(value))) });
    }
    case 'combine':
      return pairsOf(exact(node.first), exact(node.second), (a, b) => node.join(a, b));
    case 'versus':
      return versusOf(ascending(exact(node.first)), ascending(exact(node.second)), node.verdicts);
    case 'higher':
      return higherOf(ascending(exact(node.first)), ascending(exact(node.second)));
    case 'keep':
      return keepOf(
        ascending(exact(node.die)),
        Array.from({ length: node.count }, (_, place) => Number(place < node.kept)),
      );
    case 'sum':
      return sumOf(node.count, ascending(exact(node.die)));
    case 'pool':
      return readPool(node.count, ascending(exact(node.die)), node.reading);
    case 'repeat':
      return solveLoop(exploreLoop(node.loop, exact));
  }
}
