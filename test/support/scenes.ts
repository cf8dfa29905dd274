// Random scenes, and a slow solver that shares nothing with the real one: it restates the rules of play and of luck
// over raw dice, and improves its guesses until they stop moving.
import fc from 'fast-check';
import { odds } from '../../src/index.ts';

export const scenes = fc
  .record({
    game: fc.constantFrom('mythras', 'pbta'),
    members: fc.array(fc.tuple(fc.integer({ min: 0, max: 2 }), fc.integer({ min: 0, max: 3 })), {
      minLength: 1,
      maxLength: 2,
    }),
    steps: fc.array(
      fc.record({
        need: fc.constantFrom(undefined, undefined, 'any', 'all'),
        moves: fc.array(fc.tuple(fc.integer({ min: -1, max: 1 }), fc.nat(6)), { minLength: 3, maxLength: 3 }),
      }),
      { minLength: 1, maxLength: 3 },
    ),
    ends: fc.tuple(fc.nat(6), fc.nat(6)),
  })
  .map(({ game, members, steps, ends }) => {
    const places = [...steps.map((_, i) => `S${i}`), 'Success', 'Failure'];
    const effect = ([by, to]) => ({ add: { lead: by }, go: places[to] });
    return {
      game,
      party: members.map(([luck, rank], i) => ({
        name: `M${i}`,
        luck,
        skills: { Athletics: game === 'mythras' ? 20 + 17 * rank : rank - 1 },
      })),
      tracks: { lead: { min: -1, max: 2, atMin: places[ends[0]], atMax: places[ends[1]] } },
      steps: steps.map(({ need, moves }, i) => ({
        name: `S${i}`,
        skill: 'Athletics',
        ...(need && { who: 'each', need }),
        on: {
          success: effect(moves[0]),
          failure: effect(moves[1]),
          ...(game === 'mythras' && !need && { fumble: effect(moves[2]) }),
        },
      })),
    };
  });

/** Each way that the dice can fall: its chance, what it is, and what swapping would make it. */
function fallsOf(game, rating) {
  if (game === 'pbta') {
    const { probability } = odds('pbta', { stat: rating }).success;
    return [
      { chance: probability, is: 'success' },
      { chance: 1 - probability, is: 'failure' },
    ];
  }
  const read = (roll) => (roll >= 99 ? 'fumble' : roll <= rating ? 'success' : 'failure');
  return Array.from({ length: 100 }, (_, i) => ({
    chance: 0.01,
    is: read(i + 1),
    swapped: read(
      Number(
        String(i + 1)
          .padStart(2, '0')
          .split('')
          .reverse()
          .join(''),
      ) + (i === 99 ? 99 : 0),
    ),
  }));
}

export function bruteForce({ game, party, steps, tracks }, spend) {
  const ratings = party.map(({ skills }) => skills.Athletics);
  const falls = ratings.map((rating) => fallsOf(game, rating));
  const guesses = new Map<string, number>();
  const worth = (place, lead, luck) => {
    if (!place.match(/^S\d/)) return Number(place === 'Success');
    const key = JSON.stringify([place, lead, luck]);
    if (!guesses.has(key)) guesses.set(key, 0);
    return guesses.get(key)!;
  };
  const after = (i, outcome, lead, luck) => {
    const { add, go } = steps[i].on[outcome] ?? steps[i].on.failure;
    const moved = Math.max(-1, Math.min(2, lead + add.lead));
    const byTrack = moved === lead ? undefined : { [-1]: tracks.lead.atMin, 2: tracks.lead.atMax }[moved];
    return worth(byTrack ?? go ?? steps[i + 1]?.name ?? 'Success', moved, luck);
  };
  const roll = (member, luck, then) => {
    const kinds = ['success', 'failure', 'fumble'];
    const kept = Object.fromEntries(kinds.map((kind) => [kind, then(kind, luck)]));
    const canSpend = spend !== 'never' && luck[member] > 0;
    const spent = canSpend
      ? Object.fromEntries(kinds.map((kind) => [kind, then(kind, luck.with(member, luck[member] - 1))]))
      : kept;
    const again = falls[member].reduce((sum, { chance, is }) => sum + chance * spent[is], 0);
    return falls[member].reduce((sum, { chance, is, swapped }) => {
      if (!canSpend || (spend === 'always' && is === 'success')) return sum + chance * kept[is];
      if (spend === 'always') return sum + chance * (swapped === 'success' ? spent.success : again);
      return sum + chance * Math.max(kept[is], again, swapped ? spent[swapped] : 0);
    }, 0);
  };
  const play = (i, lead, luck) => {
    const { need } = steps[i];
    if (!need)
      return roll(ratings.indexOf(Math.max(...ratings)), luck, (outcome, left) =>
        after(i, outcome, lead, left),
      );
    const inTurn = (member, points) =>
      roll(member, points, (outcome, left) => {
        const isSettled = (outcome === 'success') === (need === 'any') || member === party.length - 1;
        return isSettled
          ? after(i, outcome === 'success' ? 'success' : 'failure', lead, left)
          : inTurn(member + 1, left);
      });
    return inTurn(0, luck);
  };

  const start = () =>
    worth(
      'S0',
      0,
      party.map(({ luck }) => luck),
    );
  start();
  for (let round = 0, moved = 1; moved > 1e-13 && round < 100_000; round++) {
    moved = round < 3 ? 1 : 0;
    for (const [key, before] of guesses) {
      const [place, lead, luck] = JSON.parse(key);
      guesses.set(key, play(Number(place.slice(1)), lead, luck));
      moved = Math.max(moved, guesses.get(key)! - before);
    }
  }
  return start();
}
