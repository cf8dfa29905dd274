import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agrees, Simulator } from '../../src/dice/index.ts';
import { findMethod, InputError, odds, readGame, runDice } from '../../src/index.ts';
import { byBruteForce, randomGames, suitsLuck, written } from '../support/random-games.ts';

const possible = (rows) =>
  Object.fromEntries(
    rows.filter(({ probability }) => probability > 0).map(({ outcome, fraction }) => [outcome, fraction]),
  );

const RUNS = Number(process.env.GAME_RUNS ?? 40);

test.each([
  { isContest: false, luck: false },
  { isContest: false, luck: true },
  { isContest: true, luck: false },
  { isContest: true, luck: true },
])(
  'a random game’s odds are those of brute force, and its simulation agrees: %j',
  (asked) => {
    const { isContest, luck } = asked;
    let telling = 0;
    fc.assert(
      fc.property(luck ? randomGames.filter(suitsLuck) : randomGames, (random) => {
        const game = written(random);
        const method = findMethod(isContest ? { game, method: 'opposed' } : game);
        const found = odds(method, {
          skill: random.skill,
          luck,
          ...(isContest && { opponent: random.opponent }),
        });
        const [amount] = Object.values(found.amounts!);
        expect(
          { outcomes: possible(found.outcomes), amount: possible(amount.outcomes) },
          JSON.stringify(game),
        ).toEqual(byBruteForce(random, asked));
        const counts = new Simulator(
          method.roll(found.params),
          found.outcomes.map(({ outcome }) => outcome),
        ).run(4000, 1, 0);
        expect(
          agrees(
            counts,
            found.outcomes.map(({ probability }) => probability),
          ),
        ).toBe(true);
        telling += Number(amount.outcomes.length > 1);
      }),
      { numRuns: RUNS },
    );
    // Games whose dice decide nothing would prove little.
    expect(telling).toBeGreaterThan(RUNS / 4);
  },
  600_000,
);

const PIECES = [
  ...'if then else and or not IF x vs a b skill SKILL nobody d d6 2d6 4dF d% d{ d( ! !! kh1 cs> with advantage drop lowest of'.split(
    ' ',
  ),
  ...'count( best( worst( highest( lowest( matches( throw( draw( mod( min( floor( natural( doubles( runes sun'.split(
    ' ',
  ),
  ...'( ) ) ) , , { } [ ] : = != < >= + - * / 0 1 2 0.5 999999999999 é _'.split(' '),
];
const scraps = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom('', ' ', ' ')), { minLength: 1, maxLength: 10 })
  .map((pieces) => pieces.flat().join(''));
/** A sound expression with a scrap put in, or a part cut out. */
const damaged = fc
  .tuple(randomGames, fc.nat(), fc.nat(4), fc.constantFrom('', ...PIECES))
  .map(([{ whens }, at, cut, piece]) => {
    const { text } = whens[0];
    return text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut);
  });

async function isAnsweredOrRefused(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

test('any scrap of text, as a line in the box or in a game, is answered or refused', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(scraps, damaged), async (text) => {
      const outcomes = [
        { name: 'Yes', when: 'last > 0', counts: 'success' },
        { name: 'No', counts: 'failure' },
      ];
      const lines = { a: '2d3', b: 'throw(2, runes)', c: 'd2', last: text };
      await isAnsweredOrRefused(() => runDice(`a: 2d3\nb: d2\nc: a - b\nskill: 1\nlast: ${text}`));
      await isAnsweredOrRefused(() =>
        odds({
          values: { skill: { min: 0, max: 1 } },
          faces: { runes: ['sun', '1'] },
          rolls: { check: { lines, outcomes, amounts: ['last'] } },
        }),
      );
    }),
    { numRuns: 15 * RUNS },
  );
}, 600_000);

test('a game with any part replaced by anything is read or refused', async () => {
  const placesIn = (part, place = []) =>
    typeof part === 'object'
      ? Object.keys(part).flatMap((key) => [[...place, key], ...placesIn(part[key], [...place, key])])
      : [];
  const anything = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(
      'constructor',
      '__proto__',
      { constructor: 1 },
      { choices: { a: 'b' } },
      { program: 'output' },
      { dice: '@{a}', dialect: 'roll20' },
    ),
  );
  await fc.assert(
    fc.asyncProperty(randomGames, fc.nat(), anything, async (random, index, value) => {
      const game = structuredClone(written(random));
      const places = placesIn(game);
      const place = places[index % places.length];
      place.slice(0, -1).reduce((part, key) => part[key], game)[place.at(-1)] = value;
      await isAnsweredOrRefused(async () => odds(await readGame(JSON.stringify(game)), { luck: true }));
      await isAnsweredOrRefused(() => odds({ game, method: 'opposed' }));
    }),
    { numRuns: 5 * RUNS },
  );
}, 600_000);
