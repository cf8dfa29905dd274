// Every game offers a file to copy. Where the game is written in TypeScript, the two must agree on all that the file keeps.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memberParams } from '../../src/analysis/group-plan.ts';
import { rateMembersIn } from '../../src/analysis/members.ts';
import { findMethod, findSystem } from '../../src/catalogue/catalogue.ts';
import { gameText } from '../../src/game/file.ts';
import { odds, readGame, readParty, systems } from '../../src/index.ts';
import { applySetting, resolveParams, span, without, type System } from '../../src/method/index.ts';
import { skillNames } from '../../src/party/party.ts';
import { games } from '../../src/systems/index.ts';
import { anyParams } from '../support/params.ts';

test.each(systems.map(({ id, file }) => [id, file!] as const))(
  '%s offers a sound file, which comes back from its text unchanged',
  async (_id, file) => expect(await readGame(gameText(file))).toEqual(file),
);

/** The choices that stand for two of the original's parameters. The second is added to the value of that name. */
const COMPOUNDS = {
  'taxing-less-10': ['taxing', 'modifier', -10],
  'taxing-less-20': ['taxing', 'modifier', -20],
  'taxing-less-40': ['taxing', 'modifier', -40],
  'two-bonus-dice': ['regular', 'dice', 2],
  'one-bonus-die': ['regular', 'dice', 1],
  'extreme-with-penalty': ['extreme', 'dice', -1],
};

function inOriginal(params) {
  const name = Object.keys(params).find((one) => params[one] in COMPOUNDS);
  if (!name) return params;
  const [choice, other, amount] = COMPOUNDS[params[name]];
  return { ...params, [name]: choice, [other]: (params[other] ?? 0) + amount };
}

function isLegal(method, params) {
  try {
    return Boolean(resolveParams(method, params));
  } catch {
    return false;
  }
}

/** A copy follows an explosion only so far. Where it says that it is exact, the fractions have to be equal. */
function expectSame(copied, original) {
  if (copied.outcomes.some(({ isApproximate }) => isApproximate)) {
    copied.outcomes.forEach(({ probability }, i) =>
      expect(probability).toBeCloseTo(original.outcomes[i].probability, 9),
    );
  } else expect(copied.outcomes, JSON.stringify(copied.params)).toEqual(original.outcomes);
}

const copied = systems.filter(({ file }) => file!.copyOf);
const fileOf = (id) => findSystem(id).file!;

test('each game in TypeScript has a copy, which names it', () =>
  expect(copied.map(({ file }) => file!.copyOf)).toEqual([
    ...games.map(({ id }) => id),
    'cthulhu',
    'savage',
  ]));

describe.each(copied.map((system) => [system.id, system] as const))('the copy of %s', (_id, system) => {
  const { check, file } = system;
  const copy = findMethod(file!);

  test('has the same outcomes', () => {
    const described = (method) =>
      method.outcomes(resolveParams(method, method.example)).map((one) => without(one, ['tone']));
    expect(described(copy)).toEqual(described(check));
  });

  test('has the same ladders', () => {
    for (const kind of ['skill', 'difficulty'] as const)
      expect(check[kind]!.ladder).toEqual(
        copy[kind]!.ladder.map((rung, i) => ({
          ...Object.fromEntries(Object.keys(check[kind]!.ladder[i]).map((name) => [name, 0])),
          ...inOriginal(rung),
        })),
      );
  });

  test('has the same odds on every pair of rungs', () => {
    for (const skill of copy.skill!.ladder)
      for (const difficulty of copy.difficulty!.ladder) {
        const params = applySetting(skill, difficulty);
        expectSame(odds(copy, params), odds(check, inOriginal(params)));
      }
  });

  test('has the same odds with any values', () => {
    const legal = anyParams(copy)
      .map((params) => without(params, 'luck' in check.parameters ? [] : ['luck']))
      .filter((params) => isLegal(check, inOriginal(params)));
    fc.assert(
      fc.property(legal, (params) => expectSame(odds(copy, params), odds(check, inOriginal(params)))),
      { numRuns: 400 },
    );
  });
});

test('the copy of Mythras has the same odds at every skill and grade, with a Luck Point or without', () => {
  const file = fileOf('mythras');
  for (const skill of span(0, 130))
    for (const { grade } of findMethod(file).difficulty!.ladder)
      for (const luck of [false, true])
        expectSame(odds(file, { skill, grade, luck }), odds('mythras', { skill, grade, luck }));
});

test('luck in the copy of Spycraft is one action die', () => {
  for (const ranks of [0, 3, 9, 14, 23])
    for (const dc of span(5, 45, 10))
      for (const level of [{}, { level: 20 }])
        expectSame(
          odds(fileOf('spycraft'), { ranks, dc, ...level, luck: true }),
          odds('spycraft', { ranks, dc, ...level, actionDie: 1 }),
        );
});

describe('a copy’s contest', () => {
  const opposed = (id, params) => odds({ game: fileOf(id), method: 'opposed' }, params);
  const pairs = (ratings: number[]) =>
    ratings.flatMap((skill) => ratings.map((opponent) => ({ skill, opponent })));
  const percentiles = pairs([0, 3, 11, 35, 49, 50, 77, 96, 100]);

  test('is that of FFRPG', () => {
    for (const pair of percentiles)
      for (const modifier of [-20, 0, 30])
        expectSame(
          opposed('ffrpg', { ...pair, modifier, opponentModifier: 10 }),
          odds('ffrpg/opposed', { ...pair, modifier, opponentModifier: 10 }),
        );
  });

  test('is that of Mythras, up to 100', () => {
    for (const pair of percentiles)
      for (const grade of ['standard', 'hard'])
        expectSame(
          opposed('mythras', { ...pair, grade, opponentGrade: 'hard' }),
          odds('mythras/opposed', { ...pair, grade, opponentGrade: 'hard' }),
        );
  });

  test('is won as often as that of Mythras with a Luck Point', () => {
    for (const pair of pairs([20, 65, 100]))
      expect(opposed('mythras', { ...pair, luck: true }).success).toEqual(
        odds('mythras/opposed', { ...pair, luck: true }).success,
      );
  });

  test('is that of Call of Cthulhu', () => {
    for (const pair of percentiles)
      for (const dice of [-1, 0, 2])
        expectSame(
          opposed('cthulhu', { ...pair, dice, opponentDice: -1 }),
          odds('cthulhu/opposed', { ...pair, dice, opponentDice: -1 }),
        );
  });

  test('is that of Spycraft, once its ties are shared out', () => {
    const sides = { attribute: 14, opponentModifier: 3 };
    for (const { skill: ranks, opponent } of pairs([0, 1, 4, 7, 13, 23])) {
      const [win, tie] = opposed('spycraft', { ranks, opponent, ...sides }).outcomes;
      expect(win.probability + tie.probability / 2).toBeCloseTo(
        odds('spycraft/opposed', { ranks, opponentRanks: opponent, ...sides }).success.probability,
        12,
      );
    }
  });
});

test.each(games.map((game) => [game.id, game] as const))(
  'the copy of %s rolls for its original’s party alike',
  async (id, game) => {
    const party = await readParty(readFileSync(`public/parties/${id}.csv`), { system: id });
    const oddsIn = ({ check }: System) =>
      skillNames(party).flatMap((skill) =>
        rateMembersIn(check.system, party, skill).entrants.map(
          (member) => odds(check, memberParams(check, check.difficulty!.ladder[2], member)).outcomes,
        ),
      );
    const copy = findSystem(game.file!);
    expect(copy.sheet).toBe(game.sheet);
    expect(oddsIn(game).length).toBeGreaterThan(10);
    expect(oddsIn(copy)).toEqual(oddsIn(game));
  },
);
