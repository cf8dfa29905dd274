// Random rolls, and a reader for them that shares no algorithm with the engine.
import fc from 'fast-check';
import {
  always,
  combine,
  d,
  exact,
  Fraction,
  highest,
  keepHighest,
  lowest,
  pool,
  sum,
  versus,
} from '../../src/dice/index.ts';

export const chances = (roll) => {
  const { values, weights, total } = exact(roll);
  return Object.fromEntries(
    values.map((value, i) => [JSON.stringify(value), Fraction.of(weights[i], total).toString()]),
  );
};

const certain = (value) => [[value, Fraction.ONE]];
const follow = (ways, next) =>
  ways.flatMap(([value, chance]) => next(value).map(([after, own]) => [after, chance.times(own)]));
const throwsOf = (count, die) =>
  count === 0
    ? certain([])
    : follow(throwsOf(count - 1, die), (faces) => follow(everyWay(die), (face) => certain([...faces, face])));

function everyWay({ node }) {
  const both = (read) =>
    follow(everyWay(node.first), (a) => follow(everyWay(node.second), (b) => certain(read(a, b))));
  switch (node.kind) {
    case 'always':
      return certain(node.value);
    case 'die':
      return Array.from({ length: node.sides }, (_, i) => [i + 1, Fraction.of(1, node.sides)]);
    case 'map':
      return follow(everyWay(node.source), (value) => certain(node.read(value)));
    case 'chain':
      return follow(everyWay(node.source), (value) => everyWay(node.next(value)));
    case 'combine':
      return both(node.join);
    case 'higher':
      return both(Math.max);
    case 'versus':
      return both((a, b) =>
        a === b ? node.verdicts.equal(a) : a > b ? node.verdicts.higher : node.verdicts.lower,
      );
    case 'sum':
      return follow(throwsOf(node.count, node.die), (faces) => certain(faces.reduce((a, b) => a + b, 0)));
    case 'keep':
      return follow(throwsOf(node.count, node.die), (faces) =>
        certain(
          faces
            .toSorted((a, b) => b - a)
            .slice(0, node.kept)
            .reduce((a, b) => a + b, 0),
        ),
      );
    case 'pool':
      return follow(throwsOf(node.count, node.die), (faces) =>
        certain(
          [...new Set<number>(faces)]
            .sort((a, b) => b - a)
            .reduce(
              (state, face) => node.reading.add(state, face, faces.filter((other) => other === face).length),
              node.reading.start,
            ),
        ),
      );
    default:
      throw new Error(`No brute force for ${node.kind}`);
  }
}

export function bruteForce(roll) {
  const found = {};
  for (const [value, chance] of everyWay(roll))
    found[JSON.stringify(value)] = chance.plus(found[JSON.stringify(value)] ?? Fraction.ZERO);
  return Object.fromEntries(Object.entries(found).map(([value, chance]) => [value, String(chance)]));
}

export const oddDie = fc
  .array(fc.integer({ min: -3, max: 7 }), { minLength: 1, maxLength: 5 })
  .map((faces) => d(faces.length).map((face) => faces[face - 1]));

const count = fc.integer({ min: 0, max: 3 });

const simpleRoll = fc.oneof(
  fc.integer({ min: -2, max: 5 }).map(always),
  fc.integer({ min: 1, max: 8 }).map(d),
  oddDie,
  fc.tuple(count, oddDie).map(([dice, die]) => sum(dice, die)),
  fc.tuple(count, oddDie, count).map(([dice, die, kept]) => keepHighest(dice, die, kept)),
  fc
    .tuple(count, oddDie)
    .map(([dice, die]) =>
      pool(dice, die, { start: 0, add: (soFar, face, showing) => (soFar * 3 + face * showing) % 7 }),
    ),
);

const paired = (first, second) =>
  fc.oneof(
    first,
    fc.tuple(first, second).map((rolls) => highest(rolls)),
    fc.tuple(first, second).map((rolls) => lowest(rolls)),
    fc.tuple(first, second).map(([a, b]) => combine(a, b, (x: number, y: number) => 2 * x - y)),
    fc.tuple(first, second).map(([a, b]) => versus(a, b, { higher: 20, lower: -20, equal: (rank) => rank })),
    fc.tuple(first, second).map(([a, b]) => a.chain((x) => (x % 2 ? b.map((y) => x + y) : always(x)))),
  );

export const anyRoll = paired(paired(simpleRoll, simpleRoll), oddDie);
