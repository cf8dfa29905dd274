// Random rolls, and a reader for them that shares no algorithm with the engine.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import {
  add,
  always,
  combine,
  d,
  exact,
  Fraction,
  highest,
  keepHighest,
  lowest,
  pool,
  repeat,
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

/** Solves a loop's equations, x = (I − A)⁻¹ b, by Gauss-Jordan elimination in fractions. */
function everyEnding({ start, step, stuck }) {
  const [states, endings] = [[start], [] as unknown[]];
  const placeIn = (list, value) => {
    const place = list.findIndex((other) => isDeepStrictEqual(other, value));
    return place < 0 ? list.push(value) - 1 : place;
  };
  const rounds: any[] = [];
  for (const state of states) {
    const ways = everyWay(step(state));
    rounds.push(
      ways.map(([turn, chance]) =>
        'again' in turn
          ? { to: placeIn(states, turn.again), chance }
          : { ending: placeIn(endings, turn.done), chance },
      ),
    );
  }
  const sumWhere = (ways, matches) => Fraction.sum(ways.filter(matches).map(({ chance }) => chance));
  const rows = rounds.map((ways, from) => [
    ...states.map((_, to) => Fraction.of(+(from === to)).minus(sumWhere(ways, (way) => way.to === to))),
    ...endings.map((_, ending) => sumWhere(ways, (way) => way.ending === ending)),
  ]);
  // A state that never ends has no pivot, and gives no ending any chance.
  for (const column of states.keys()) {
    const pivot = rows[column][column];
    rows[column] = rows[column].map((value, i) =>
      pivot.numerator ? value.over(pivot) : Fraction.of(+(i === column)),
    );
    for (const row of rows.keys()) {
      const times = rows[row][column];
      if (row !== column) rows[row] = rows[row].map((value, i) => value.minus(times.times(rows[column][i])));
    }
  }
  const ended = rows[0].slice(states.length);
  return [
    ...endings.map((ending, i) => [ending, ended[i]]),
    [stuck, Fraction.ONE.minus(Fraction.sum(ended))],
  ].filter(([, chance]) => (chance as Fraction).numerator > 0n);
}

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
    case 'add':
      return both((a, b) => a + b);
    case 'versus':
      return both((a, b) =>
        a === b ? node.verdicts.equal(a) : a > b ? node.verdicts.higher : node.verdicts.lower,
      );
    case 'sum':
      return follow(throwsOf(node.count, node.die), (faces) =>
        certain(
          Math.min(
            node.enough,
            faces.reduce((a, b) => a + b, 0),
          ),
        ),
      );
    case 'keep':
      return follow(throwsOf(node.count, node.die), (faces) =>
        certain(
          faces
            .toSorted((a, b) => b - a)
            .slice(node.skipped, node.skipped + node.kept)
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
    case 'repeat':
      return everyEnding(node.loop);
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

/** Up to four states, each with a die whose faces end the loop or lead to any state. Some can never end. */
const loop = fc
  .array(fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 4,
  })
  .map((states) =>
    repeat({
      start: 0,
      stuck: 9,
      step: (state) =>
        d(states[state].length).map((face) => {
          const next = states[state][face - 1];
          return next < 0 ? { done: state + next } : { again: next % states.length };
        }),
    }),
  );

const simpleRoll = fc.oneof(
  loop,
  fc.integer({ min: -2, max: 5 }).map(always),
  fc.integer({ min: 1, max: 8 }).map(d),
  oddDie,
  fc.tuple(count, oddDie).map(([dice, die]) => sum(dice, die)),
  fc.tuple(count, oddDie, count).map(([dice, die, kept]) => keepHighest(dice, die, kept)),
  fc
    .tuple(count, oddDie, fc.integer({ min: -4, max: 12 }))
    .map(([dice, die, enough]) => sum(dice, die, enough)),
  fc
    .tuple(count, oddDie, count, count)
    .map(([dice, die, kept, skipped]) => keepHighest(dice, die, kept, skipped)),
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
    fc.tuple(first, second).map(([a, b]) => add(a, b)),
    fc.tuple(first, second).map((rolls) => lowest(rolls)),
    fc.tuple(first, second).map(([a, b]) => combine(a, b, (x: number, y: number) => 2 * x - y)),
    fc.tuple(first, second).map(([a, b]) => versus(a, b, { higher: 20, lower: -20, equal: (rank) => rank })),
    fc.tuple(first, second).map(([a, b]) => a.chain((x) => (x % 2 ? b.map((y) => x + y) : always(x)))),
  );

export const anyRoll = paired(paired(simpleRoll, simpleRoll), oddDie);
