import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fraction } from '../../src/dice/index.ts';
import {
  BestPlay,
  ExactPlay,
  FLOATS,
  flowOf,
  Graph,
  limitedFractions,
  PackedStates,
  reachable,
  statesThatCanEnd,
  Tree,
  weightOf,
  worthsOf,
} from '../../src/dice/solver/index.ts';
import { Iteration } from '../../src/dice/solver/iteration.ts';

const WIN = ~0;
const LOSS = ~1;
const isWin = (ending) => ending === ~WIN;

/** `states` has each state's actions, and an action has a target for each of its equally likely faces. */
function graphOf(states, chanceOfFace = (_face, faces) => Fraction.of(1, faces)) {
  return new Graph(states.length, 2, (state, targets) => {
    const actions = states[state];
    let results = 0;
    const throws = actions.map((faces) => ({
      next: faces.map(() => ~results++),
      weights: faces.map((_, face) => weightOf(chanceOfFace(face, faces.length))),
    }));
    for (const target of actions.flat()) targets.push(target);
    return new Tree([...throws, { next: [...actions.keys()] }], results);
  });
}

function solve(states, chanceOfFace?) {
  const graph = graphOf(states, chanceOfFace);
  const inFloats = new BestPlay(graph, isWin);
  const fractions = limitedFractions(Infinity);
  const exactly = new ExactPlay(inFloats, fractions);
  return {
    inFloats,
    exactly,
    floatFlow: flowOf(FLOATS, graph, inFloats.policy),
    exactFlow: flowOf(fractions, graph, exactly.policy),
  };
}

const pickAt = ({ policy }, state) => policy(state).picks.at(-1);

/** With one action in each state: each state's chance of an ending, by squaring the table of chances. */
function chancesOf(ending, policy) {
  const targets = [...policy.keys(), WIN, LOSS];
  let table = targets.map((from) => {
    const faces = from < 0 ? [from] : policy[from];
    return targets.map((to) => faces.filter((face) => face === to).length / faces.length);
  });
  for (let i = 0; i < 18; i++)
    table = table.map((row) =>
      targets.map((_, to) => row.reduce((sum, chance, via) => sum + chance * table[via][to], 0)),
    );
  return policy.map((_, state) => table[state][targets.indexOf(ending)]);
}

const everyPolicy = (states) =>
  states.reduce(
    (policies, actions) => policies.flatMap((policy) => actions.map((action) => [...policy, action])),
    [[]],
  );

const graphs = fc.integer({ min: 1, max: 5 }).chain((size) => {
  const target = fc.oneof(
    { weight: 3, arbitrary: fc.nat(size - 1) },
    { weight: 1, arbitrary: fc.constantFrom(WIN, LOSS) },
  );
  const action = fc.array(target, { minLength: 1, maxLength: 3 });
  return fc.array(fc.array(action, { minLength: 1, maxLength: 3 }), { minLength: size, maxLength: size });
});

test('where actions loop, best play wins as often as the best of all policies, from every state', () => {
  fc.assert(
    fc.property(graphs, (states) => {
      const { inFloats, exactly, floatFlow, exactFlow } = solve(states);
      const tried = everyPolicy(states).map((policy) => chancesOf(WIN, policy));
      const best = states.map((_, state) => expect.closeTo(Math.max(...tried.map((wins) => wins[state])), 9));
      expect(states.map((_, state) => inFloats.worths[state])).toEqual(best);
      const policyOf = (strategy) => states.map((actions, state) => actions[pickAt(strategy, state)]);
      expect(chancesOf(WIN, policyOf(inFloats))).toEqual(best);
      expect(policyOf(exactly)).toEqual(policyOf(inFloats));

      const endings = [best[0], expect.closeTo(chancesOf(LOSS, policyOf(inFloats))[0], 9)];
      expect(floatFlow.endings).toEqual(endings);
      expect(exactFlow.endings.map((chance) => chance.toNumber())).toEqual(endings);
      expect(String(Fraction.sum([...exactFlow.endings, exactFlow.endless]))).toBe('1/1');
    }),
    { numRuns: 300 },
  );
});

test('among equals the first action is taken, unless play would then go round for ever', () => {
  const { exactly, exactFlow } = solve([
    [[1], [WIN, LOSS]],
    [[1], [2], [0]],
    [[1], [2], [LOSS], [WIN, LOSS], [LOSS, WIN]],
  ]);
  expect(exactFlow.endings.map(String)).toEqual(['1/2', '1/2']);
  expect(pickAt(exactly, 2)).toBe(3);
  expect(solve([[[0, 0, WIN], [WIN]]]).floatFlow.visits[0]).toBeCloseTo(3, 12);
});

test('fractions tell apart what floats cannot, in a loop and at the end of a long chain', () => {
  const tiny = Fraction.of(1n, 10n ** 30n);
  const chanceOfFace = (face, faces) =>
    faces === 1 ? Fraction.ONE : face === 0 ? tiny : Fraction.ONE.minus(tiny);
  const chain = Array.from({ length: 5000 }, (_, state) => [[LOSS, state + 1], [state + 1]]);
  const { inFloats, exactFlow } = solve([...chain, [[LOSS, WIN], [5000], [WIN]]], chanceOfFace);
  expect(pickAt(inFloats, 0)).toBe(0);
  expect(exactFlow.endings.map(String)).toEqual(['1/1', '0/1']);
});

test('a state can end just where an ending can be reached from it', () => {
  fc.assert(
    fc.property(graphs, (states) => {
      const targetsOf = (state) => states[state]?.[0] ?? [];
      const all = [...states.keys()];
      const expected = all.filter((state) => [...reachable([state], targetsOf)].some((target) => target < 0));
      expect(statesThatCanEnd(all, targetsOf)).toEqual(new Set(expected));
      expect(all.filter((state) => statesThatCanEnd([state], targetsOf).has(state))).toEqual(expected);
    }),
  );
});

test('equal states share a number, and keep their fields, in one word or in several', () => {
  for (const greatest of [
    [4, 0, 8, 8],
    [2000, 2000, 2000, 99, 1],
  ]) {
    const rows = fc.sample(
      fc.tuple(
        ...greatest.map((most) => fc.constantFrom(...new Set([0, most, most >> 1, most >> 2, most >> 3]))),
      ),
      3000,
    );
    const distinct = [...new Set(rows.map(String))];
    const states = new PackedStates(greatest);
    const numbers = rows.map((row) => {
      row.forEach((value, i) => states.set(states.fields[i], value));
      return states.number();
    });
    expect(numbers).toEqual(rows.map((row) => distinct.indexOf(String(row))));
    const read = (state) => (states.load(state), String(states.fields.map((field) => states.get(field))));
    expect(distinct.map((_, state) => read(state))).toEqual(distinct);
  }
});

test('going round a loop finds what eliminating it does, traps and all', () => {
  fc.assert(
    fc.property(graphs, (states) => {
      const graph = graphOf(states);
      const policy = (state) => graph.trees[state].first;
      const loop = graph.loopOf(0);
      fc.pre(loop !== undefined);
      const inside = [...graph.statesIn(loop)];
      const iteration = new Iteration(graph, loop, policy, () => {});
      const eliminated = worthsOf(graph, policy, isWin);
      const worths = eliminated.map((worth, state) => (inside.includes(state) ? NaN : worth));
      iteration.findWorths(worths);
      expect([...worths]).toEqual([...eliminated].map((worth) => expect.closeTo(worth, 12)));

      const visits = Float64Array.from(worths, (_, state) => Number(state === 0));
      const trapped = iteration.findVisits(visits);
      const outside = [...visits.keys()].filter((state) => !inside.includes(state));
      expect(outside.reduce((sum, state) => sum + visits[state], trapped)).toBeCloseTo(1, 12);
      expect(outside.reduce((sum, state) => sum + visits[state] * worths[state], 0)).toBeCloseTo(
        worths[0],
        12,
      );
    }),
    { numRuns: 300 },
  );
});
